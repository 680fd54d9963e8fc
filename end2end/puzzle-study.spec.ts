// What Grid and the Tower share for getting better: the review, speed figures and keys. Then the Tower's levels.
import type { Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { challengeLink, expectStandings } from "./pages/challenge";
import { visit } from "./pages/games";
import { DIAGONALS, NEARLY, cell, consoleLines, openBoard, readBoard, shift, start } from "./pages/grid";
import { type Step, TowerPage, shortest } from "./pages/tower";
import { SIZES, expectInView, guardLifted, pressInView } from "./support/sight";
import { expect, expectAccessible, expectStatus, idle, test } from "./support/test";

/** Three discs in ten moves: the second gains nothing, and the fourth takes the third back. */
const ASTRAY: Step[] = [[0, 1], [1, 2], [0, 1], [1, 0], ...shortest(3).slice(1)];

const reviewed = (page: Page, move: number) => page.locator(`[data-testid=review-move][data-move="${move}"]`);

async function expectVerdicts(page: Page, ...verdicts: string[]): Promise<void> {
  await expect.poll(() => page.getByTestId("review-move").evaluateAll((moves) => moves.map((move) => move.dataset.verdict))).toEqual(verdicts);
}

test("a Tower's review judges each move, shows a better one, and tries from there", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.type(...ASTRAY);
  await page.getByTestId("result-review-button").click();
  await expectVerdicts(page, "closer", "level", "closer", "farther", ...Array(6).fill("closer"));
  await expect(page.getByTestId("review-summary")).toHaveText("10 movimentos, com 2 desvios; bastavam 7.");
  await reviewed(page, 4).click();
  await tower.expectStacks([3], [2], [1]);
  await expect(page.getByTestId("review-note")).toHaveText("O 4º movimento (do pino 2 para o 1) afastou: de 5 para 6 até o fim. Melhor: do pino 3 para o 2.");
  await expectAccessible(page);
  await page.getByTestId("review-try-button").click();
  await expectStatus(page, "playing");
  await page.reload();
  await tower.expectStacks([3], [2], [1]);
  await tower.type(...shortest(3).slice(2));
  await expectStatus(page, "won");
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "true");
  await visit(page, "history");
  await expect(page.getByTestId("history-row")).toHaveCount(2);
  await page.locator("[data-testid=history-row][data-moves='10']").getByTestId("history-open").click();
  await page.getByTestId("result-review-button").click();
  await expect(reviewed(page, 4)).toHaveAttribute("data-verdict", "farther");
});

test("a 4×4 review marks the better line, and its chart leads to a move", async ({ page }) => {
  await openBoard(page, NEARLY, "squares");
  await shift(page, "B0", "C0", "D2");
  await page.getByTestId("result-review-button").click();
  await expectVerdicts(page, "farther", "closer", "closer");
  await page.getByTestId("review-chart").locator("div").click({ position: { x: 5, y: 20 } });
  await expect(page.getByTestId("review-note")).toContainText("Melhor: linha 3 para a direita.");
  await expect(page.getByTestId("grid-shift-D2")).toHaveAttribute("data-hint");
  expect(await readBoard(page)).toBe(NEARLY);
});

test("a game that Solve finished is reviewed from the player's own first move", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.type(...ASTRAY.slice(0, 4));
  await page.getByTestId("solve-button").click();
  await page.getByTestId("replay-end-button").click();
  await page.getByTestId("result-review-button").click();
  await expect(page.getByTestId("replay-scrubber")).toHaveAttribute("max", "10");
  await expect(page.getByTestId("review-mark")).toHaveCount(2);
  await expect(page.getByTestId("result-rate")).toHaveCount(0);
});

test("a larger board's review shows progress beside the solver's length, and judges nothing", async ({ page }) => {
  await openBoard(page, ["00011110", ...Array(3).fill("00001111"), ...Array(4).fill("22223333")].join("-"), "squares");
  await shift(page, "B0", "C0", "D0");
  await page.getByTestId("result-review-button").click();
  await expect(page.getByTestId("review-summary")).toHaveText("3 movimentos. O “Resolver” usa 1.");
  await expect(page.getByTestId("review-chart")).toContainText("Casas no lugar");
  await expect(page.getByTestId("review-move")).toHaveCount(0);
});

for (const { name, ...size } of SIZES) {
  test.describe(name, () => {
    test.use(size);
    test("a chosen move's board, note and way to try are in view", async ({ page }) => {
      const tower = await new TowerPage(page).open();
      await tower.play(...ASTRAY);
      await pressInView(page.getByTestId("result-review-button"));
      if (size.isMobile) await pressInView(page.getByTestId("review-brief"));
      await expectInView(page.getByTestId("review-chart"));
      await reviewed(page, 4).click();
      for (const part of [tower.peg(1), page.getByTestId("review-note"), page.getByTestId("review-try-button")]) await expectInView(part);
    });
  });
}

test("touching the board, or Hint, pauses a solution in both games", async ({ page }) => {
  const tower = new TowerPage(page);
  const games: [() => Promise<unknown>, () => Promise<void>][] = [
    [() => tower.open("?board=000000"), () => tower.peg(0).click()],
    [() => start(page, 8), () => cell(page, 3, 3).click({ force: true })],
  ];
  for (const [open, touch] of games) {
    await open();
    await page.getByTestId("solve-button").click();
    for (const interrupt of [touch, () => page.getByTestId("hint-button").click()]) {
      const before = await page.getByTestId("replay-scrubber").inputValue();
      await page.getByTestId("replay-play-button").click();
      await expect(page.getByTestId("replay-scrubber")).not.toHaveValue(before);
      await interrupt();
      const moves = await page.getByTestId("move-count").innerText();
      await page.waitForTimeout(1200);
      await expect(page.getByTestId("move-count")).toHaveText(moves);
    }
  }
});

test("a result has its hundredths, its rate and the trimmed average, which the records keep", async ({ page }) => {
  await page.clock.install();
  const tower = await new TowerPage(page).open();
  await page.clock.pauseAt(Date.now() + 60_000);
  const [first, ...rest] = shortest(3);
  for (const ms of [2000, 125_430, 3000, 7000, 3500]) {
    await page.keyboard.press("n");
    await page.clock.runFor(100);
    await tower.type(first);
    await page.clock.fastForward(ms);
    await tower.type(...rest);
    await expect(page.getByTestId("result")).toHaveAttribute("data-ms", String(ms));
    if (ms > 100_000) await expect(page.getByTestId("result-headline")).toContainText("2:05,43");
  }
  await page.clock.resume();
  await expect(page.getByTestId("result-rate")).toHaveText("2,00");
  await expect(page.getByTestId("result-averages")).toHaveText("Ao5 4,50 s");
  await visit(page, "records");
  await expect(page.getByTestId("record-trimmed-5")).toHaveText("4,50 s");
  await expect(page.getByTestId("record-mean-5")).toHaveText("28,18 s");
});

test("WASD plays as the arrows do, and N deals again except in a dialog", async ({ page }) => {
  const lines = consoleLines(page);
  await openBoard(page, DIAGONALS);
  await page.getByRole("grid").focus();
  for (const key of ["s", "d", "d", "Shift+D", "Shift+W", "Shift+A", "Shift+S"]) await page.keyboard.press(key);
  await expect.poll(() => lines).toEqual(["D1", "C3", "E0", "B2"]);
  await page.keyboard.press("n");
  await expect(page.getByTestId("move-count")).toHaveText("0");
  await idle(page);
  const dealt = await readBoard(page);
  expect(dealt).not.toBe(DIAGONALS);
  await page.keyboard.press("F1");
  await page.getByTestId("shell-dialog").press("n");
  expect(await readBoard(page)).toBe(dealt);

  const tower = await new TowerPage(page).open();
  await tower.peg(0).focus();
  for (const key of "wdds") await page.keyboard.press(key);
  await tower.expectStacks([3, 2], [], [1]);
});

test("the Tower's levels lead on, with stars for each profile's own unassisted wins", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  const level = (variant: string) => page.locator(`[data-testid=tower-level][data-variant="${variant}"]`);
  const expectStars = async (stars: Record<string, number>) => {
    await page.getByTestId("tower-levels-button").click();
    for (const [variant, count] of Object.entries(stars)) await expect(level(variant)).toHaveAttribute("data-stars", String(count));
  };
  await tower.type(...ASTRAY);
  await expect(page.getByTestId("result-stars")).toHaveAttribute("data-stars", "2");
  await page.getByTestId("tower-more-button").click();
  await tower.type(...shortest(4));
  await expect(page.getByTestId("result-stars")).toHaveAttribute("data-stars", "3");
  await expectStars({ "3/3": 2, "4/3": 3, "5/3": 0 });
  await expect(level("5/3")).toHaveAttribute("aria-current", "true");
  await expectAccessible(page);

  await level("3/3").click();
  await guardLifted(page);
  await tower.hint();
  await tower.win();
  await expect(page.getByTestId("result-stars")).toHaveCount(0);
  await expectStars({ "3/3": 2 });
  await level("6/3").click();
  await tower.type(...shortest(6));
  await page.getByTestId("tower-next-level-button").click();
  await expect(page.getByTestId("tower-disc")).toHaveCount(4);
  await expect(page.getByTestId("tower-retry-button")).toBeAttached();

  await signUp(page, "Ana");
  await tower.open();
  await expectStars({ "3/3": 0, "4/3": 0 });
});

test("a teacher's tower gives standings with each pupil's moves against the minimum", async ({ page: teacher, otherBrowser }) => {
  await new TowerPage(teacher).open();
  await teacher.getByTestId("solve-button").click();
  await teacher.getByTestId("replay-end-button").click();
  const link = await challengeLink(teacher, "Prof");
  const answers = [];
  for (const [name, [first, ...rest], thinkingMs] of [["Bia", ASTRAY, 0], ["Caio", shortest(3), 600_000]] as const) {
    const pupil = await otherBrowser();
    await pupil.clock.install();
    await visit(pupil, link);
    await new TowerPage(pupil).play(first);
    await pupil.clock.fastForward(thinkingMs);
    await new TowerPage(pupil).play(...rest);
    answers.push(await challengeLink(pupil, name));
  }
  await teacher.getByTestId("challenge-answers").fill(answers.join("\n"));
  await teacher.getByTestId("challenge-answers-button").click();
  await expectStandings(teacher, "Prof", "Bia", "Caio");
  await expect(teacher.locator("[data-testid=standing-row][data-name=Bia]")).toContainText("10 jogadas (mínimo + 3)");
  await expect(teacher.locator("[data-testid=standing-row][data-name=Caio]")).toContainText("7 jogadas (o mínimo)");
  await teacher.getByTestId("challenge-close-button").click();
  await teacher.getByTestId("class-table-button").click();
  const names = teacher.getByTestId("class-row").getByRole("rowheader");
  await expect(names).toHaveText(["Caio", "Bia", "Prof"]);
  await expectAccessible(teacher);
  await teacher.getByTestId("class-by-moves").uncheck();
  await expect(names).toHaveText(["Bia", "Caio", "Prof"]);
});
