// /history: every finished game of a profile, to filter, sort, replay, delete and export.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { Bowling, USUAL_LINE } from "./pages/bowling";
import { GRID, MINEFIELD, TOWER, download, expectPosition, visit } from "./pages/games";
import { TowerPage } from "./pages/tower";
import { doubleTap } from "./support/sight";
import { expect, expectAccessible, expectFitsPhone, expectStatus, test } from "./support/test";

/** Oldest first: a tower in about 3 s, a grid in 1 minute, a tower in 2 minutes, and a sheet of 167. */
async function playFour(page: Page): Promise<void> {
  await page.clock.install();
  const tower = await new TowerPage(page).open();
  await tower.win();
  for (const [puzzle, minutes] of [[GRID, 1], [TOWER, 2]] as const) {
    await visit(page, puzzle.address);
    await puzzle.move(page);
    await page.clock.fastForward(minutes * 60_000);
    await puzzle.win(page);
  }
  await visit(page, "bowling/scorekeeper");
  await page.getByTestId("bowler-name").fill("=Ana");
  await new Bowling(page).type(USUAL_LINE);
  await visit(page, "history");
}

const expectGames = (page: Page, ...games: string[]) =>
  expect.poll(() => page.getByTestId("history-row").evaluateAll((rows) => rows.map((row) => `${row.dataset.game} ${row.dataset.points ?? row.dataset.moves}`))).toEqual(games);

test("the list is filtered, sorted and exported, and is each profile's own", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await playFour(page);
  await expectGames(page, "scorekeeper 167", "tower 2", "grid 2", "tower 7");
  const lines = readFileSync(await download(page, () => get("history-export-csv").click()), "utf8").trim().split("\r\n");
  expect(lines).toHaveLength(5);
  expect(lines[1]).toMatch(/;'=Ana 167;.*;167;/);
  expect(lines[2]).toMatch(/Torre de Hanói;.*;12\d,\d\d;2;/);

  await get("history-order").selectOption("time");
  await expectGames(page, "tower 7", "grid 2", "tower 2", "scorekeeper 167");
  await get("history-game").selectOption("tower");
  await expectGames(page, "tower 7", "tower 2");
  await get("history-level").selectOption("3/3");
  await page.reload();
  await expectGames(page, "tower 7");
  await get("history-game").selectOption("");
  await get("history-order").selectOption("score");
  await expect(get("history-row").first()).toContainText("167");

  await page.clock.resume();
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectFitsPhone(page);
  await signUp(page, "Bia");
  await get("history-link").click();
  await expect(get("history-empty")).toBeVisible();
});

test("a game is replayed without displacing the one in progress, and deleted with an undo", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await playFour(page);
  await visit(page, "tower");
  await get("new-game-button").click();
  await TOWER.dealAndMove(page);
  const inProgress = await TOWER.position(page);
  await visit(page, "history");
  await get("history-open").last().click();
  await expectStatus(page, "won");
  await get("replay-back-button").click();
  await expect(get("move-count")).toHaveText("6");
  await page.reload();
  await get("replay-exit-button").click();
  await expectPosition(page, TOWER, inProgress);

  await visit(page, "history");
  await get("history-delete").last().click();
  await expectGames(page, "scorekeeper 167", "tower 2", "grid 2");
  await get("undo-button").click();
  await expectGames(page, "scorekeeper 167", "tower 2", "grid 2", "tower 7");
  await get("history-delete").first().click();
  await expectGames(page, "tower 2", "grid 2", "tower 7");
  await get("records-link").click();
  await expect(get("record-row")).toHaveCount(3);
  await page.reload();
  await expect(get("record-row")).toHaveCount(3);
});

test("an earlier game's row says its level, its result and its time", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.win();
  await page.getByTestId("new-game-button").click();
  await page.getByTestId("game-button").click();
  await page.getByRole("button", { name: "Jogos anteriores" }).click();
  await expect(page.getByTestId("earlier-game")).toHaveText(/3 discos, 3 pinos.*Vitória · \d+,\d\d s/);
});

test("a double tap deletes one game, though the next row slides under it", async ({ page }) => {
  await playFour(page);
  await doubleTap(page.getByTestId("history-delete").first());
  await expect(page.getByTestId("history-row")).toHaveCount(3);
  await page.reload();
  await expectGames(page, "tower 2", "grid 2", "tower 7");
});

test("undo in a bowling match's replay only steps back", async ({ page }) => {
  const match = new Bowling(page);
  await match.open();
  await match.create({ quick: true, alone: true });
  await match.finish();
  await visit(page, "history");
  await match.get("history-open").click();
  await match.get("undo-button").click();
  await expectStatus(page, "playing");
  await match.get("replay-exit-button").click();
  await expect(match.get("game-status")).not.toHaveAttribute("data-status", "playing");
  await visit(page, "history");
  await expect(match.get("history-row")).toHaveCount(1);
});

test("on a phone a replay opens with its buttons in view, and the guest's games stay chosen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, MINEFIELD.address);
  await MINEFIELD.move(page);
  await MINEFIELD.win(page);
  await signUp(page, "Ana");
  await page.getByTestId("records-profile").selectOption("guest");
  await page.getByTestId("history-link").click();
  await page.getByTestId("history-open").click();
  await expect(page.getByTestId("replay-play-button")).toBeInViewport({ ratio: 1 });
});
