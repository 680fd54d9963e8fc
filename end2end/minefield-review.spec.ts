// A finished game's replay in real time, and its review.
import type { Page } from "@playwright/test";
import { visit } from "./pages/games";
import { MinefieldPage } from "./pages/minefield";
import { expectInView, pressInView } from "./support/sight";
import { PHONE, expect, expectAccessible, expectFitsPhone, expectStatus, idle, test } from "./support/test";

const VERDICTS = ["start", "flag", "forced", "wasted", "needless", "proven", "blunder"];

const verdicts = (page: Page) => page.getByTestId("review-move").evaluateAll((moves) => moves.map((move) => move.dataset.verdict));
const move = (page: Page, number: number) => page.locator(`[data-testid=review-move][data-move="${number}"]`);

/** One click of each verdict, a second apart, but for a pause of nine before the needless guess. */
async function playBadly(page: Page): Promise<MinefieldPage> {
  await page.clock.install();
  const field = await MinefieldPage.open(page, "board=.x..x..x&lang=en");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [col, pause] of [[0, 0], [1, 1], [2, 1], [0, 0], [5, 9], [3, 1], [4, 1]]) {
    await page.clock.runFor(1000 * pause);
    await field.cell(0, col).click({ button: col === 1 ? "right" : "left" });
  }
  await page.clock.resume();
  await expectStatus(page, "lost");
  return field;
}

test("each click has its verdict, and choosing one shows its position and its proof", async ({ page }) => {
  const field = await playBadly(page);
  await expect(field.id("mine-verdict")).toContainText("That cell was certainly a mine.");
  await field.id("result-review-button").click();
  await expect.poll(() => verdicts(page)).toEqual(VERDICTS);
  await expect(field.id("review-accuracy")).toHaveText("50%");
  await expect(field.id("review-time")).toHaveText("Time: 1.00 s on proven cells, 1.00 s on flags, and 11.00 s on guesses and mistakes. The long pause took 9.00 s.");

  await page.locator("[data-testid=review-mark][data-verdict=needless]").click();
  await field.expectPicture("1F1.....");
  await expect(move(page, 5)).toHaveAttribute("aria-current", "true");
  await expect(field.id("review-reason")).toHaveText(/^Click 5, after 9.00 s. A guess, with a 50.0% chance of a mine. The marked cell \(row 1, column 4\) was safe. The highlighted 1 already has its mine/);
  await expect(field.cell(0, 3)).toHaveAttribute("data-hint", "safe");
  await expect(field.cell(0, 5)).toHaveAttribute("data-chosen");
  await expectAccessible(page);

  await move(page, 3).click();
  await expect(field.id("review-reason")).toContainText(/forced guess.*No other was safer/);
  await page.keyboard.press("End");
  await expect(move(page, 7)).toBeFocused();
  await expect(field.id("review-reason")).toContainText("(row 1, column 5) was certainly a mine. The highlighted 1 has only 1 covered neighbour");
  await field.id("replay-back-button").click();
  await expect(field.id("review-reason")).toContainText("Click 6. The marked cell (row 1, column 4) was safe.");
  await field.id("replay-scrubber").fill("1");
  await expect(page.locator("[data-testid=review-reason], [data-chosen], [data-testid=review-move][aria-current]")).toHaveCount(0);

  await visit(page, "history");
  await field.id("history-open").click();
  await expect.poll(() => verdicts(page)).toEqual(VERDICTS);
});

test("a chord that lost names its wrong flag", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=.x..x&lang=en");
  for (const col of [0, 2]) await field.dig(0, col);
  await field.flag(0, 3);
  await field.dig(0, 2);
  await field.id("result-review-button").click();
  await page.locator("[data-testid=review-mark][data-tone=slip]").click();
  await expect(field.id("review-reason")).toContainText("A flag on a safe cell (row 1, column 4)");
  await field.id("review-next-button").click();
  await expect(field.id("review-reason")).toContainText("around a number (row 1, column 3), trusting a wrong flag");
});

test("a replay keeps the game's pace, with its clock and its clicks", async ({ page }) => {
  const field = await playBadly(page);
  await field.id("replay-scrubber").fill("1");
  await page.clock.pauseAt(Date.now() + 600_000);
  await field.id("replay-play-button").click();
  await page.clock.runFor(6500);
  await field.expectPicture("1F1.....");
  await expect(field.id("mine-timer")).toHaveText("6");
  await expect(field.cell(0, 2)).toHaveAttribute("data-clicked");
  await field.id("replay-speed-button").click();
  await page.clock.runFor(2500);
  await expect(field.id("mine-timer")).toHaveText("11");
  await expect(field.cell(0, 5)).toHaveAttribute("data-clicked");
  await page.clock.runFor(2000);
  await expectStatus(page, "lost");
  await expect(field.id("mine-timer")).toHaveText("13");
});

test("a move in a review starts a game from there, and the review goes", async ({ page }) => {
  const field = await playBadly(page);
  await field.id("result-review-button").click();
  await move(page, 5).click();
  await field.dig(0, 3);
  await field.expectPicture("1F11....");
  await expect(page.getByTestId(/^review/)).toHaveCount(0);
});

test("showing the mines says that it is help before it is, and Enter opens hex", async ({ page }) => {
  const field = await MinefieldPage.open(page, "daily=2026-11-30");
  await idle(page);
  for (const id of ["mine-show-hex-button", "mine-export-button"]) await expect(field.id(id)).toContainText("conta como ajuda");
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "false");
  await field.id("mine-hex").fill("03 03 00 02 02 00 00 02");
  await field.id("mine-hex").press("Enter");
  await field.expectPicture("...-...-...");
  await expect(field.id("mine-show-hex-button")).toHaveText("Ver em hex");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one button goes through the highlights, with the board and the reason in view", async ({ page }) => {
    const field = await playBadly(page);
    await pressInView(field.id("result-review-button"));
    await expect(field.id("review-accuracy")).toBeVisible();
    await field.id("replay-scrubber").fill("0");
    await expectInView(page.getByText("50% accuracy · 2 mistakes · 1 wasted click"));
    for (const number of [3, 5, 7, 3]) {
      await pressInView(field.id("review-next-button"));
      await expect(field.id("review-reason")).toContainText(`Click ${number}`);
      await expectInView(field.id("review-reason"));
      await expectInView(field.board);
    }
    await expectFitsPhone(page);
    await pressInView(field.id("result-more-button"));
    await pressInView(move(page, 4));
    await expectInView(field.id("review-reason").filter({ hasText: "changed nothing" }));
  });
});
