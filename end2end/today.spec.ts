// The daily puzzles: the home screen's cards, the calendar, and what makes a day fair.
import type { Locator, Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { SPARES, challengeLink, expectStandings } from "./pages/challenge";
import { shareLink, visit } from "./pages/games";
import { MinefieldPage } from "./pages/minefield";
import { type Step, TowerPage } from "./pages/tower";
import { expectInView } from "./support/sight";
import { PHONE, THEMES, expect, expectAccessible, expectFitsPhone, expectStatus, setTheme, test } from "./support/test";

const card = (page: Page, game: string): Locator => page.locator(`[data-testid=today-card][data-game=${game}]`);
const onDay = (page: Page, day: number, hour = 12): Promise<void> => page.clock.setSystemTime(new Date(2026, 11, day, hour));

async function expectCard(page: Page, game: string, state: string, streak: number): Promise<void> {
  await visit(page, "");
  await expect(card(page, game)).toHaveAttribute("data-state", state);
  await expect(card(page, game)).toHaveAttribute("data-streak", String(streak));
}

/** Gathers any three-peg position on the last peg, by the usual recursion. */
async function winTower(page: Page): Promise<void> {
  const [tower, steps] = [new TowerPage(page), [] as Step[]];
  await tower.disc(5).waitFor();
  const stacks = await tower.stacks();
  const pegs = [1, 2, 3, 4, 5].map((disc) => stacks.findIndex((stack) => stack.includes(disc)));
  const gather = (disc: number, goal: number): void => {
    if (disc < 0) return;
    if (pegs[disc] !== goal) {
      gather(disc - 1, 3 - goal - pegs[disc]);
      steps.push([pegs[disc], goal]);
      pegs[disc] = goal;
    }
    gather(disc - 1, goal);
  };
  gather(4, 2);
  await tower.type(...steps);
  await expectStatus(page, "won");
}

test.beforeEach(({ page }) => onDay(page, 25));

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const theme of THEMES) {
    test(`${theme}: each of the four cards is in view, and opens with one press`, async ({ page }) => {
      await visit(page, "");
      await setTheme(page, theme);
      for (const [game, piece] of [["grid", "grid-cell"], ["minefield", "mine-cell"], ["tower", "tower-disc"], ["bowling", "bowling-lane"]]) {
        await expect(card(page, game)).toHaveAttribute("data-state", "open");
        await expectInView(card(page, game));
        await card(page, game).tap();
        await expect(page.getByTestId(piece).first()).toBeVisible();
        await expect(page.getByTestId("daily-streak")).toContainText("25/12/2026");
        await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
        await page.goBack();
      }
      await page.getByTestId("calendar-button").tap();
      await expect(page.getByTestId("calendar-day")).toHaveCount(25);
      await expectFitsPhone(page);
    });
  }
});

test("a card follows its day's one attempt, and midnight offers the next", async ({ page }) => {
  const tower = new TowerPage(page);
  await visit(page, "tower?daily=2026-12-25");
  await tower.expectStacks([5, 3, 1], [2], [4]);
  await tower.type([0, 1]);
  await page.getByTestId("new-game-button").click();
  await expectCard(page, "tower", "playing", 0);
  await card(page, "tower").click();
  await tower.expectMoves(1);
  await winTower(page);
  await expectCard(page, "tower", "won", 1);
  await expectAccessible(page);
  await card(page, "tower").click();
  await expectStatus(page, "won");
  await expect(page.getByTestId("daily-today-button")).toHaveCount(0);

  await onDay(page, 26, 0);
  await page.getByTestId("daily-today-button").click();
  await tower.expectStacks([5, 2, 1], [3], [4]);
  await winTower(page);
  await challengeLink(page, "Ana");
  await expect(page.getByTestId("challenge-text")).toHaveValue(/26\/12\/2026\n.*\n.*2 dias/);
  await expectCard(page, "tower", "won", 2);
  await signUp(page, "Bia");
  await expectCard(page, "tower", "open", 0);
});

test("a past day opens from the calendar and earns no streak, and a future or a false one gets a message", async ({ page }) => {
  await visit(page, "");
  await page.getByTestId("calendar-button").click();
  await page.getByTestId("calendar-game").selectOption("tower");
  await page.getByTestId("calendar-before-button").click();
  await expect(page.getByTestId("calendar-day")).toHaveCount(30);
  await page.getByTestId("calendar-after-button").click();
  await page.locator("[data-date='2026-12-24']").click();
  await winTower(page);
  await expectCard(page, "tower", "open", 0);
  await page.getByTestId("calendar-button").click();
  await page.getByTestId("calendar-game").selectOption("tower");
  await expect(page.locator("[data-date='2026-12-24']")).toHaveAttribute("data-state", "won");
  await expectAccessible(page);

  for (const [date, words] of [["2026-12-26", "26/12/2026 ainda não saiu"], ["2026-02-30", "precisa ser uma data"], ["ontem", "precisa ser uma data"]]) {
    await visit(page, `grid?daily=${date}`);
    await expect(page.getByTestId("game-error")).toContainText(words);
    await expect(page.getByTestId("grid-cell")).toHaveCount(0);
  }
});

test("a daily minefield opens only at its mark, and a loss stands even when it is deleted", async ({ page }) => {
  const field = await MinefieldPage.open(page, "daily=2026-12-25");
  await field.dig(0, 7);
  await expect(field.id("game-error")).toContainText("casa marcada");
  await field.dig(1, 14);
  await field.dig(0, 7);
  await expectStatus(page, "lost");
  await expectCard(page, "minefield", "lost", 0);
  await visit(page, "history");
  await field.id("history-delete").click();
  await expect(field.id("history-row")).toHaveCount(0);
  await visit(page, "minefield?daily=2026-12-25");
  await expect(field.cells).toHaveCount(256);
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "true");
});

test("a daily that comes in a link is the daily, and counts", async ({ page, otherBrowser }) => {
  await visit(page, "tower?daily=2026-12-25");
  const plain = await shareLink(page);
  await winTower(page);
  const challenge = await challengeLink(page, "Ana");
  for (const link of [plain, challenge]) {
    const friend = await otherBrowser();
    await onDay(friend, 25);
    await visit(friend, link);
    await winTower(friend);
    if (link === challenge) await expectStandings(friend, "", "Ana");
    await friend.getByTestId("window-close").click();
    await expect(card(friend, "tower")).toHaveAttribute("data-streak", "1");
  }
});

test("the day's five spares end with a score that its card and the history keep", async ({ page }) => {
  await visit(page, "bowling/spares?daily=2026-12-25");
  await expectAccessible(page);
  await SPARES.finish(page);
  const made = await page.locator("[data-testid=spare-leave][data-made=true]").count();
  await expect(page.getByTestId("result-headline")).toHaveText(`${made} de 5 spares`);
  await expectCard(page, "bowling", made >= 3 ? "won" : "lost", Number(made >= 3));
  await visit(page, "history");
  await expect(page.getByTestId("history-row")).toHaveAttribute("data-points", String(made));
});
