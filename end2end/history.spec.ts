// Autosave, undo, replay and links, which every puzzle gets from the same code.
import { GRID, PUZZLES, TOWER, expectPosition, shareLink, visit } from "./pages/games";
import { expect, expectStatus, test } from "./support/test";

for (const puzzle of PUZZLES) {
  test.describe(puzzle.name, () => {
    test("a closed tab comes back as it was, and undo and redo still work", async ({ page, context }) => {
      await visit(page, puzzle.name);
      await puzzle.dealAndMove(page);
      const played = await puzzle.position(page);
      await page.close();

      const again = await context.newPage();
      await visit(again, puzzle.name);
      await expectPosition(again, puzzle, played);
      await expect(again.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
      await again.keyboard.press("Control+z");
      await expect.poll(() => puzzle.position(again)).not.toBe(played);
      await again.reload();
      await again.getByTestId("redo-button").click();
      await expectPosition(again, puzzle, played);
      await expect(again.getByTestId("game-status")).toHaveAttribute("data-assisted", "true");
    });

    test("undoing a new game brings the last one back, and is no help", async ({ page }) => {
      await visit(page, puzzle.name);
      await puzzle.dealAndMove(page);
      const played = await puzzle.position(page);
      await page.getByTestId("new-game-button").click();
      await expect.poll(() => puzzle.position(page)).not.toBe(played);
      await page.reload();
      await page.getByTestId("undo-button").click();
      await expectPosition(page, puzzle, played);
      await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
      await page.keyboard.press("Control+y");
      await expect.poll(() => puzzle.position(page)).not.toBe(played);
    });

    test("a link opens the same game elsewhere and displaces, but keeps, the one in progress", async ({ page, otherBrowser }) => {
      await visit(page, puzzle.address);
      await puzzle.move(page);
      const [link, shared] = [await shareLink(page, true), await puzzle.position(page)];

      const friend = await otherBrowser();
      await visit(friend, puzzle.name);
      await puzzle.dealAndMove(friend);
      const own = await puzzle.position(friend);
      await friend.goto(link);
      await expectPosition(friend, puzzle, shared);
      await expect(friend.getByTestId("game-status")).toHaveAttribute("data-assisted", "true");
      await puzzle.win(friend);
      await friend.reload();
      await expectStatus(friend, "won");

      await friend.getByTestId("game-button").click();
      await friend.getByRole("button", { name: "Jogos anteriores" }).click();
      await friend.getByTestId("earlier-game").first().click();
      await expectPosition(friend, puzzle, own);
      await friend.reload();
      await expectPosition(friend, puzzle, own);
    });

    test("a finished game replays, and its result counts once", async ({ page }) => {
      await visit(page, puzzle.address);
      const positions = [await puzzle.position(page)];
      for (const step of [puzzle.move, puzzle.win]) {
        await step(page);
        positions.push(await puzzle.position(page));
      }
      await expectStatus(page, "won");
      await page.getByTestId("replay-scrubber").fill("0");
      await expectPosition(page, puzzle, positions[0]);
      await page.getByTestId("replay-step-button").click();
      await expectPosition(page, puzzle, positions[1]);
      await page.getByTestId("replay-speed-button").click();
      await page.getByTestId("replay-play-button").click();
      await expectPosition(page, puzzle, positions[2]);

      await page.getByTestId("undo-button").click();
      await puzzle.win(page);
      await page.reload();
      await expectStatus(page, "won");
      await page.getByTestId("open-records").click();
      await expect(page.locator(`[data-testid=record-row][data-game=${puzzle.name}]`)).toHaveAttribute("data-assisted", "1");
    });
  });
}

test("pausing a replay holds its position, and a reload shows the finished game", async ({ page }) => {
  await page.clock.install();
  await visit(page, TOWER.address);
  await TOWER.move(page);
  await TOWER.win(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByTestId("replay-play-button").click();
  await page.clock.runFor(500);
  await page.getByTestId("replay-play-button").click();
  await page.clock.runFor(5000);
  await expect(page.getByTestId("move-count")).toHaveText("1");
  await page.reload();
  await expectStatus(page, "won");
});

test("the timer stops while the tab is hidden or another game is in front, and survives a reload", async ({ page }) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  await visit(page, "tower");
  await page.clock.pauseAt(Date.now() + 60_000);
  await TOWER.dealAndMove(page);
  await page.clock.runFor(7000);
  await setHidden(true);
  await page.clock.runFor(30_000);
  await setHidden(false);
  await page.clock.runFor(2000);
  await expect(page.getByTestId("timer")).toHaveText("0:09");
  await page.getByTestId("open-grid").click();
  await page.clock.runFor(30_000);
  await page.getByTestId("task-tower").click();
  await page.reload();
  await expect(page.getByTestId("timer")).toHaveText("0:09");
});

test("a link is still its own board after a new game took its place", async ({ page }) => {
  await visit(page, GRID.address);
  const [link, board] = [await shareLink(page), await GRID.position(page)];
  await page.goto(link);
  await expectPosition(page, GRID, board);
  await page.getByTestId("new-game-button").click();
  await expect(page).toHaveURL(/grid\/$/);
  await page.goto(link);
  await expectPosition(page, GRID, board);
});

test("a seed that is no number is named, and the game goes on", async ({ page }) => {
  await visit(page, "tower?seed=abc");
  await expect(page.getByTestId("game-error")).toContainText("seed");
  await TOWER.dealAndMove(page);
  await expect(page.getByTestId("move-count")).toHaveText("1");
});
