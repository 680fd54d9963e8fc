import { signUp } from "./pages/account";
import { TowerPage } from "./pages/tower";
import { expect, expectAccessible, expectFitsPhone, expectStatus, test } from "./support/test";

test("wins add up to streaks, bests, an average and a chart", async ({ page }) => {
  await page.clock.install();
  const tower = await new TowerPage(page).open();
  for (const minutes of [6, 2, 5, 4, 3]) {
    await tower.type([0, 1], [1, 0]);
    await page.clock.fastForward(minutes * 60_000);
    await tower.win();
    await page.getByTestId("new-game-button").click();
  }
  await page.goto("records");
  const row = page.getByTestId("record-row");
  await expect(row).toContainText("3 discos, 3 pinos");
  for (const [name, value] of Object.entries({ game: "tower", played: "5", won: "5" })) await expect(row).toHaveAttribute(`data-${name}`, value);
  for (const [id, text] of Object.entries({ streak: "5", "best-streak": "5", moves: "9", best: /^2:\d\d$/, "mean-5": /^4:\d\d$/, "mean-12": "–" })) {
    await expect(row.getByTestId(`record-${id}`)).toHaveText(text);
  }
  const line = await row.getByTestId("record-chart").locator("path").first().getAttribute("d");
  expect(line).toMatch(/^M0,0 250,1000 500,\d+ 750,\d+ 1000,\d+ $/);
  await page.clock.resume();
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectFitsPhone(page);
});

test("a result counts once, an assisted run stands apart, and an open page follows", async ({ page, context }) => {
  const records = await context.newPage();
  await records.goto("records");
  await expect(records.getByTestId("records-empty")).toBeVisible();
  await page.bringToFront();
  const tower = await new TowerPage(page).open();
  await tower.win();
  await page.reload();
  await page.getByTestId("undo-button").click();
  await page.getByTestId("redo-button").click();
  await expectStatus(page, "won");
  await page.getByTestId("new-game-button").click();
  await tower.hint();
  await tower.win();
  const row = records.getByTestId("record-row");
  await expect(row.getByTestId("record-assisted")).toHaveText("À parte, com ajuda: 1 jogo, 1 vitória");
  await expect(row).toHaveAttribute("data-played", "1");
});

test("bowling is ranked by points, with an average", async ({ page }) => {
  for (const line of ["X X X X X X X X X XXX", "9- 9- 9- 9- 9- 9- 9- 9- 9- 8-"]) {
    await page.goto("bowling/scorekeeper");
    await page.getByTestId("new-game-button").click();
    await page.getByTestId("score-input").fill(line);
    await page.getByTestId("score-button").click();
    await expect(page.getByTestId("game-status")).not.toHaveAttribute("data-status", "playing");
  }
  await page.goto("records");
  await expect(page.getByTestId("record-best")).toHaveText("300");
  await expect(page.getByTestId("record-mean")).toHaveText("194,5");
});

test("a profile's records are apart from the guest's", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.win();
  await signUp(page, "Ana");
  await expect(page.getByTestId("records-empty")).toBeVisible();
  await (await tower.open()).page.getByTestId("tower-pegs").selectOption("4");
  await tower.win();
  await page.goto("records?lang=en");
  await expect(page.getByTestId("record-row")).toHaveText([/3 discs, 4 pegs/]);
  await page.getByTestId("records-profile").selectOption("guest");
  await expect(page.getByTestId("record-row")).toHaveText([/3 discs, 3 pegs/]);
});
