import { CORNERS, MinefieldPage, boardOf } from "./pages/minefield";
import { expect, expectStatus, idle, test } from "./support/test";

test("each level has its size and mines", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  await expect(field.id("mine-level")).toHaveValue("easy");
  await expect(field.id("mine-no-guess")).toBeChecked();
  for (const [level, rows, cols, mines] of [["medium", 16, 16, 40], ["hard", 30, 30, 160], ["expert", 16, 30, 99], ["easy", 9, 9, 10]] as const) {
    await field.id("mine-level").selectOption(level);
    await expect(field.cells).toHaveCount(rows * cols);
    await expect(field.cell(rows - 1, cols - 1)).toBeInViewport({ ratio: 0.9 });
    await expect(field.id("mine-counter")).toHaveText(String(mines));
  }
});

test("a custom board is refused by cause, and goes up to 100×100", async ({ page }) => {
  const field = await MinefieldPage.open(page, "seed=1");
  for (const [rows, cols, mines, cause] of [[101, 5, 1, /linhas.*100/], [5, "2,5", 1, /colunas/], [5, 5, 25, /minas.*24/], [1, 1, 1, /duas casas/]] as const) {
    await field.custom(rows, cols, mines);
    await expect(field.id("game-error")).toHaveText(cause);
    await expect(field.cells).toHaveCount(81);
  }
  await field.custom(100, 100, 2000);
  await expect(field.cells).toHaveCount(10_000);
  await field.dig(3, 3);
  await expect(field.board).toHaveAttribute("data-no-guess", "true");
});

test("the first click is safe and starts the timer; a density out of reach is said to be classic", async ({ page }) => {
  await page.clock.install();
  const field = await MinefieldPage.open(page, "seed=1");
  await field.custom(4, 4, 14);
  await page.clock.runFor(5000);
  await expect(field.id("mine-timer")).toHaveText("0");
  await field.dig(1, 1);
  await expect(field.cell(1, 1)).toHaveAttribute("data-state", "open");
  await expect(field.board).toHaveAttribute("data-no-guess", "false");
  await expect(field.id("game-status")).toContainText("Não deu para evitar chutes");
  await page.clock.runFor(3000);
  await expect(field.id("mine-timer")).toHaveText(/^[3-9]$/);
});

test("a seed fixes the board, the switch deals a classic one, and early flags stay", async ({ page, otherBrowser, site }) => {
  const fields = [await MinefieldPage.open(page, "seed=7"), await MinefieldPage.open(await otherBrowser(), `${site}minefield?seed=7`)];
  for (const field of fields) {
    await field.flag(8, 8);
    await expect(field.id("mine-counter")).toHaveText("9");
    await field.dig(0, 0);
    await expect(field.cell(8, 8)).toHaveAttribute("data-state", "flag");
  }
  const [field, twin] = fields;
  await twin.expectPicture(await field.picture());
  await field.id("mine-no-guess").uncheck();
  await field.id("mine-face").click();
  await field.expectPicture(Array(9).fill(".........").join("-"));
  await field.dig(0, 0);
  await expect(field.board).toHaveAttribute("data-no-guess", "false");
});

test("Shift+click and the right button flag, a flag never opens, and “?” is optional", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.cell(0, 0).click({ modifiers: ["Shift"] });
  await field.flag(0, 1);
  await field.flag(0, 2);
  await field.dig(0, 2);
  await field.expectPicture("FFF-...-...");
  await expect(field.id("game-error")).toContainText("bandeira");
  await expect(field.id("mine-counter")).toHaveText("-1");
  await field.flag(0, 0);
  await field.id("mine-questions").check();
  await field.flag(0, 1);
  await field.expectPicture(".?F-...-...");
});

test("a win and a loss show the mines, and no cell moves", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  const boxes = () => field.cells.evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await field.dig(0, 0);
  await field.expectPicture("01.-12.-...");
  await field.id("hint-button").click();
  await field.flag(2, 1);
  await field.dig(0, 2);
  await expectStatus(page, "lost");
  await field.expectPicture("01!-12.-*W.");
  await expect(field.id("mine-face")).toHaveAttribute("data-mood", "lost");
  expect(await boxes()).toEqual(before);
  await field.id("mine-retry-button").click();
  await expect(field.cell(0, 0)).toHaveAttribute("data-start");
  await expect(field.cell(0, 0)).toBeFocused();
  await field.winCorners();
  await field.expectPicture("01F-121-F10");
  await expect(field.id("mine-counter")).toHaveText("0");
  expect(await boxes()).toEqual(before);
});

test("a covered mine looks like any covered cell, and a move writes only the cells that changed", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  const markup = (row: number, col: number) => field.cell(row, col).evaluate((cell) => cell.outerHTML.replace(/\d/g, ""));
  await field.board.evaluate((board) => {
    const touched = (window["touched"] = new Set<Node>());
    new MutationObserver((records) => records.forEach(({ target }) => target !== board && touched.add(target))).observe(board, { subtree: true, attributes: true, childList: true });
  });
  await field.dig(0, 0);
  expect(await markup(0, 2)).toBe(await markup(1, 2));
  expect(await page.evaluate("touched.size")).toBe(4);
});

test("a cell opens on release, and sliding off cancels", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.cell(1, 1).hover();
  await page.mouse.down();
  await expect(field.cell(1, 1)).toHaveAttribute("data-pressed");
  await expect(field.id("mine-face")).toHaveAttribute("data-mood", "tense");
  await field.cell(0, 1).hover();
  await page.mouse.up();
  await field.expectPicture("...-...-...");
  await page.mouse.down();
  await field.expectPicture("...-...-...");
  await page.mouse.up();
  await field.expectPicture(".1.-...-...");
});

for (const buttons of [["left"], ["middle"], ["left", "right"], ["right", "left"]] as const) {
  test(`chording with ${buttons.join(" and ")}`, async ({ page }) => {
    const field = await MinefieldPage.open(page, `board=${CORNERS}`);
    const chord = async () => {
      await field.cell(1, 1).hover();
      for (const button of buttons) await page.mouse.down({ button });
      for (const button of buttons) await page.mouse.up({ button });
    };
    await field.dig(1, 1);
    await field.flag(0, 2);
    await chord();
    await field.expectPicture("..F-.2.-...");
    await field.flag(2, 0);
    await chord();
    await expectStatus(page, "won");
    await expect(field.id("mine-clicks")).toHaveText("5");
    await expect(field.id("mine-efficiency")).toHaveText("40%");
  });
}

test("pausing hides the board and stops the timer", async ({ page }) => {
  await page.clock.install();
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.dig(0, 0);
  await field.id("mine-pause-button").click();
  await expect(field.cell(0, 0)).toBeHidden();
  const time = await field.id("mine-timer").textContent();
  await page.clock.runFor(60_000);
  await expect(field.id("mine-timer")).toHaveText(time!);
  await field.id("mine-resume-button").click();
  await expect(field.cell(0, 0)).toBeFocused();
});

test("a game survives a reload, an undo, a new game and a second tab", async ({ page, context }) => {
  const field = await MinefieldPage.open(page);
  await field.id("mine-level").selectOption("expert");
  await field.dig(8, 8);
  const opened = await field.picture();
  await field.board.locator("[data-state=hidden]").first().click({ button: "right" });
  const flagged = await field.picture();
  await page.reload();
  await field.expectPicture(flagged);
  await field.id("new-game-button").click();
  await field.id("undo-button").click();
  await field.expectPicture(flagged);
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "false");
  const tab = await MinefieldPage.open(await context.newPage());
  await tab.id("undo-button").click();
  await field.expectPicture(opened);
});

test("a 30×30 link is under 300 characters and marks the cell to open first", async ({ page, otherBrowser }) => {
  const field = await MinefieldPage.open(page);
  await field.id("mine-level").selectOption("hard");
  await field.dig(20, 7);
  await field.id("share-button").click();
  const link = await field.id("share-link").inputValue();
  expect(link.length).toBeLessThan(300);
  const friend = await MinefieldPage.open(await otherBrowser(), link);
  await expect(friend.board.locator("[data-start]")).toHaveCount(1);
  await expect(friend.cell(20, 7)).toHaveAttribute("data-start");
  await friend.dig(20, 7);
  await friend.expectPicture(await field.picture());
  await expect(friend.board).toHaveAttribute("data-no-guess", "true");
});

test("a link to a typed board marks the cell that its sender opened", async ({ page, otherBrowser }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.dig(2, 2);
  await field.id("share-button").click();
  const friend = await MinefieldPage.open(await otherBrowser(), await field.id("share-link").inputValue());
  await expect(friend.cell(2, 2)).toHaveAttribute("data-start");
});

test("the daily board is the one that the native tests pin", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const field = await MinefieldPage.open(page);
  await field.id("daily-button").click();
  await idle(page);
  await expect(field.cell(1, 14)).toHaveAttribute("data-start");
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "false");
  await field.id("mine-show-hex-button").click();
  await expect(field.id("mine-hex")).toHaveValue(/^10 10 00 28 07 00 09 00 0b 00 01 01 04 01 07 01 0c 01 05 02 /);
});

test("a finished game is replayed", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.winCorners();
  await field.id("replay-back-button").click();
  await field.expectPicture("01.-12.-...");
  await field.id("replay-end-button").click();
  await field.expectPicture("01F-121-F10");
});

test("a typed board has no safe first click, floods whole, and is refused by cause", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=x.");
  await field.dig(0, 0);
  await expectStatus(page, "lost");
  await MinefieldPage.open(page, `board=${boardOf(60, [[59, 59]])}`);
  await field.dig(0, 0);
  await expectStatus(page, "won");
  await MinefieldPage.open(page, "board=..x-..");
  await expect(field.id("game-error")).toContainText("linha 2");
});
