// A game that is played is kept, counted once for its owner, and shown the same everywhere.
import type { Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { Bowling } from "./pages/bowling";
import { GRID, MINEFIELD, PUZZLES, expectPosition, shareLink, visit } from "./pages/games";
import { TowerPage } from "./pages/tower";
import { MatchPage } from "./pages/trunfo-match";
import { expect, expectStatus, idle, test } from "./support/test";

const PERFECT = "X X X X X X X X X XXX";

async function solveByRedo(page: Page): Promise<void> {
  await page.getByTestId("solve-button").click();
  const moves = Number(await page.getByTestId("solution").getAttribute("data-moves"));
  await page.evaluate(async (moves) => {
    for (let move = 0; move < moves; move++) {
      document.querySelector<HTMLElement>("[data-testid=redo-button]")?.click();
      await Promise.resolve();
    }
  }, moves);
  await expectStatus(page, "won");
}

async function historyRows(page: Page) {
  await visit(page, "history");
  await page.getByTestId(/^history-(row|empty)$/).first().waitFor();
  return page.getByTestId("history-row");
}

test("a solution redone to its end is an assisted win", async ({ page }) => {
  await visit(page, "tower");
  await solveByRedo(page);
  const row = await historyRows(page);
  await expect(row).toHaveAttribute("data-outcome", "won");
  await expect(row).toHaveAttribute("data-assisted", "true");
});

for (const puzzle of PUZZLES) {
  test(`${puzzle.name}: help and redo in a replay leave the game finished, with its time`, async ({ page }) => {
    await page.clock.install();
    await visit(page, puzzle.address);
    await puzzle.move(page);
    await page.clock.fastForward(5000);
    await puzzle.win(page);
    await expectStatus(page, "won");
    const ending = await page.getByTestId("game-status").textContent();
    for (const button of ["hint-button", "redo-button", ...(puzzle === MINEFIELD ? ["mine-probabilities"] : [])]) {
      for (let step = 0; step < 2; step++) await page.getByTestId("replay-back-button").click();
      await page.getByTestId(button).click();
      await idle(page);
      await page.clock.fastForward(60_000);
      await page.reload();
      await expectStatus(page, "won");
      await expect(page.getByTestId("game-status")).toHaveText(ending ?? "");
    }
    await expect(await historyRows(page)).toHaveCount(1);
  });
}

test("the daily is each person's own, and Solve earns no day of streak", async ({ page }) => {
  await signUp(page, "Ana");
  await visit(page, "grid");
  await page.getByTestId("daily-button").click();
  await expect(page.getByTestId("grid-cell")).toHaveCount(16);
  const dealt = await GRID.position(page);
  await solveByRedo(page);
  await visit(page, "records");
  await expect(page.getByTestId("record-row")).toHaveAttribute("data-assisted", "1");
  await expect(page.getByTestId("daily-streak")).toHaveCount(0);
  await page.getByTestId("logout-button").click();
  await signUp(page, "Bia");
  await visit(page, "grid");
  await page.getByTestId("daily-button").click();
  await expectPosition(page, GRID, dealt);
  await expectStatus(page, "playing");
});

test("an undone 300 leaves the records, and undo stops at the finished sheet before", async ({ page }) => {
  const sheet = new Bowling(page);
  await visit(page, "bowling/scorekeeper");
  await sheet.type(PERFECT);
  await sheet.get("undo-button").click();
  await expect(await historyRows(page)).toHaveCount(0);

  await visit(page, "bowling/scorekeeper");
  await sheet.type("9- 9- 9- 9- 9- 9- 9- 9- 9- 9-");
  await sheet.get("new-game-button").click();
  await sheet.get("undo-button").click();
  await expect(sheet.get("frame-total").last()).toHaveText("90");
  await expect(sheet.get("undo-button")).toBeDisabled();
  await expect(sheet.get("stats-best")).toHaveText("90");
  await visit(page, "records");
  await expect(sheet.get("record-best")).toHaveText("90");
  await expect(sheet.get("record-row")).toHaveAttribute("data-played", "1");
});

test("a lane match that is undone and finished again is one game, the same in the list and the history", async ({ page }) => {
  const match = new Bowling(page);
  await match.open("");
  await match.create({ quick: true, alone: true });
  await match.finish();
  await match.get("undo-button").click();
  await match.finish();
  const total = (await match.get("frame-total").last().textContent()) ?? "";
  await expect(await historyRows(page)).toHaveAttribute("data-points", total);
  await visit(page, "bowling");
  await expect(match.get("match-item")).toContainText(`Ana ${total}`);
});

test("a link in mid-game says whose game it is, with its time, and offers the way back", async ({ page, otherBrowser, site }) => {
  const friend = await otherBrowser();
  await friend.clock.install();
  await visit(friend, site + GRID.address);
  await GRID.move(friend);
  await friend.clock.fastForward(7000);
  await GRID.win(friend);
  const link = await shareLink(friend, true);

  await visit(page, "grid");
  await GRID.dealAndMove(page);
  const own = await GRID.position(page);
  await visit(page, link);
  await expect(page.getByTestId("game-status")).toContainText(/quem enviou.* (7|8|9),\d\d s/);
  await page.reload();
  await page.getByTestId("set-aside-back-button").click();
  await expectPosition(page, GRID, own);
  await page.reload();
  await expectPosition(page, GRID, own);
  await expect(await historyRows(page)).toHaveCount(0);
});

test("a pause, the zoom, a solution's player and the taskbar are as they were left", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await visit(page, "tower");
  await get("solve-button").click();
  await get("replay-step-button").click();
  await get("open-minefield").click();
  await get("mine-level").selectOption("hard");
  await get("mine-cell").nth(40).click();
  await expect(get("mine-cell").nth(40)).toHaveAttribute("data-state", "open");
  for (let step = 0; step < 3; step++) await get("zoom-in-button").click();
  const frame = page.locator(".zoom-frame");
  await frame.evaluate((frame) => frame.scrollTo(90, 120));
  const view = () => frame.evaluate((frame) => [frame.scrollLeft, frame.scrollTop, frame.scrollWidth]);
  const left = await view();
  expect(left[1]).toBeGreaterThan(0);
  await get("mine-pause-button").click();

  await get("task-tower").click();
  await page.reload();
  await expect(get("replay-scrubber")).toHaveValue("1");
  await get("task-minefield").click();
  await expect.poll(view).toEqual(left);
  await get("mine-resume-button").click();
  await expect.poll(view).toEqual(left);
});

test("a Trunfo match has no time, and a timed win has one rounding", async ({ page }) => {
  await visit(page, "trunfo/match");
  const match = new MatchPage(page);
  await match.start();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await expect(async () => {
    for (let press = 0; press < 20; press++) {
      await page.evaluate(() => document.querySelector<HTMLElement>("[data-testid=match-attr-1]:enabled, [data-testid=match-next-button]")?.click());
      await page.clock.runFor(2000);
    }
    await expect(match.status).not.toHaveAttribute("data-status", "playing", { timeout: 1 });
  }).toPass({ intervals: [0] });

  const tower = await new TowerPage(page).open();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await tower.type([0, 1], [1, 0]);
  await page.clock.runFor(457);
  await tower.win();
  await expectStatus(page, "won");
  await visit(page, MINEFIELD.address);
  await MINEFIELD.move(page);
  await page.clock.runFor(457);
  await MINEFIELD.win(page);
  await expect(page.getByTestId("mine-time")).toHaveText("0,45 s");
  await page.clock.resume();
  await expect((await historyRows(page)).filter({ hasText: "0,45 s" })).toHaveCount(2);
  await visit(page, "records");
  await expect(page.getByTestId("record-row")).toHaveCount(3);
  await expect(page.getByTestId("record-best")).toHaveText(["0,45 s"]);
});
