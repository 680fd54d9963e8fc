// The panel at the end of a game.
import type { Page } from "@playwright/test";
import { Bowling, USUAL_LINE } from "./pages/bowling";
import { visit } from "./pages/games";
import { CORNERS, MinefieldPage } from "./pages/minefield";
import { type Step, TowerPage, shortest } from "./pages/tower";
import { expectInView } from "./support/sight";
import { expect, expectAccessible, expectStatus, test } from "./support/test";

/** Wins three discs, and takes at least so long. Gives the panel's milliseconds. */
async function winTower(page: Page, ms: number, detour: Step[] = []): Promise<number> {
  const [tower, steps] = [new TowerPage(page), [...detour, ...shortest(3)]];
  await tower.type(steps[0]);
  await page.clock.fastForward(ms);
  await tower.type(...steps.slice(1));
  await expect(page.getByTestId("result-comparison")).not.toBeEmpty();
  return Number(await page.getByTestId("result").getAttribute("data-ms"));
}

const seconds = (ms: number): number => Math.round(ms / 10) / 100;
const secondsIn = (text: string): number[] => [...text.matchAll(/(\d+),(\d+)\ss/g)].map(([, whole, part]) => Number(`${whole}.${part}`));

test("a win stands against the minimum, the best and the average, and only a best is celebrated", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await page.clock.install();
  await new TowerPage(page).open();
  const first = await winTower(page, 20_000, [[0, 1], [1, 0]]);
  await expect(get("result")).toHaveAttribute("data-outcome", "won");
  await expect(get("result")).toHaveAttribute("data-best", "true");
  await expect(get("result-moves")).toHaveText("9");
  await expect(get("result-par")).toHaveText("7");

  await get("result-again-button").click();
  const second = await winTower(page, 40_000);
  await expect(get("result")).not.toHaveAttribute("data-best");
  await expect(get("celebration")).toHaveCount(0);

  await get("result-again-button").click();
  const third = await winTower(page, 5000);
  await expect(get("result")).toContainText("Novo recorde!");
  await expect(get("celebration")).toHaveCount(1);
  const mean = (first + second) / 2;
  const said = secondsIn(await get("result-comparison").innerText());
  expect(said).toHaveLength(4);
  [first, first - third, mean, mean - third].forEach((ms, at) => expect(said[at]).toBeCloseTo(seconds(ms), 1));
  await expectAccessible(page);

  await page.clock.fastForward(60_000);
  await page.reload();
  await expect(get("result")).toHaveAttribute("data-ms", String(third));
  await expect(get("result")).toHaveAttribute("data-best", "true");
  await expect(get("celebration")).toHaveCount(0);
});

test("with reduced motion a best is said, and nothing flies", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await (await new TowerPage(page).open()).win();
  await expect(page.getByTestId("result")).toContainText("Novo recorde!");
  expect(await page.getByTestId("celebration").evaluate((confetti) => confetti.getAnimations({ subtree: true }).length)).toBe(0);
});

test("an assisted win is no best, and four pegs have their proven minimum", async ({ page }) => {
  await new TowerPage(page).open();
  await page.getByTestId("tower-pegs").selectOption("4");
  await page.getByTestId("solve-button").click();
  await page.getByTestId("replay-end-button").click();
  await expect(page.getByTestId("result-comparison")).toContainText("Com ajuda");
  await expect(page.getByTestId("result")).not.toHaveAttribute("data-best");
  await expect(page.getByTestId("result-par")).toHaveText("5");
});

test("a loss keeps its figures through Review, and Again deals a new board", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.dig(0, 0);
  await field.dig(0, 2);
  await expect(field.id("result")).toHaveAttribute("data-outcome", "lost");
  await expect(field.id("mine-clicks")).toHaveText("2");
  await field.id("result-review-button").click();
  await field.id("replay-scrubber").fill("0");
  await field.expectPicture("...-...-...");
  await expect(field.id("mine-clicks")).toHaveText("2");
  await field.id("result-again-button").click();
  await expectStatus(page, "playing");
  await expect(field.id("result")).toHaveCount(0);
});

test("a score stands against earlier ones, and follows a correction", async ({ page }) => {
  const keeper = new Bowling(page);
  await keeper.open();
  await visit(page, "bowling/scorekeeper");
  await keeper.type(USUAL_LINE);
  await expect(keeper.get("result-headline")).toHaveText("167 pontos");
  await keeper.get("result-again-button").click();
  await keeper.type("9- 9- 9- 9- 9- 9- 9- 9- 9- 9-");
  await expect(keeper.get("result-comparison")).toHaveText("Seu recorde: 167 (−77) · Sua média: 167 (−77)");
  await keeper.frame(1).getByRole("img").first().click();
  await keeper.keypad(5);
  await expect(keeper.get("result-headline")).toHaveText("86 pontos");
});

test("a shared sheet is headed by its best score, whose row is in view, and a defeat gets no confetti", async ({ page }) => {
  const keeper = new Bowling(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "bowling/scorekeeper");
  for (let added = 0; added < 4; added++) await keeper.get("player-add-button").click();
  for (const total of [10, 20, 30, 170, 50]) {
    await keeper.get("total-input").fill(String(total));
    await keeper.get("total-button").click();
  }
  await expect(keeper.get("result-headline")).toHaveText("Jogador 4: 170");
  await expect(keeper.get("result-comparison")).not.toBeEmpty();
  await expect(keeper.get("celebration")).toHaveCount(0);
  await expectInView(keeper.row(3).getByTestId("bowling-total"));
  await keeper.get("result-again-button").click();
  await expectInView(keeper.row(0));
});
