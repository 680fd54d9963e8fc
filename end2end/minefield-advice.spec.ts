import { readFileSync } from "node:fs";
import { CORNERS, MinefieldPage } from "./pages/minefield";
import { expect, expectStatus, idle, test } from "./support/test";

test("probabilities come from numbers and the total, never from flags, and mark the run", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=x..-...-..x");
  const odds = () => field.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.probability ?? "-").join(" "));
  await field.dig(0, 1);
  await field.id("mine-probabilities").check();
  const expected = "0.200000 - 0.200000 0.200000 0.200000 0.200000 0.333333 0.333333 0.333333";
  await expect.poll(odds).toBe(expected);
  await expect(field.cell(2, 0)).toHaveText("33");
  await field.flag(0, 2);
  await idle(page);
  expect(await odds()).toBe(expected);
  await field.id("mine-probabilities").uncheck();
  await expect(field.board.locator("[data-probability]")).toHaveCount(0);

  await field.id("mine-level").selectOption("medium");
  await field.dig(5, 5);
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "false");
  await field.id("mine-probabilities").check();
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "true");
});

test("a position too large to count marks its estimates", async ({ page }) => {
  // Numbers at every other row and column tie the whole board into one group.
  const side = 29;
  const at = (row: number, col: number) => (row % 2 && col % 2 ? "." : "x.."[(row * 7 + col * col + row * col) % 3]);
  const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => at(row, col)).join(""));
  const field = await MinefieldPage.open(page, `board=${rows.join("-")}`);
  await field.cells.evaluateAll((cells) => cells.forEach((cell) => Number(cell.dataset.row) % 2 && Number(cell.dataset.col) % 2 && (cell as HTMLElement).click()));
  await field.id("mine-probabilities").check();
  await idle(page);
  await expect(field.id("mine-estimates")).toBeVisible();
  await expect(field.board.locator("[data-estimate]").first()).toHaveText(/^~\d+$/);
});

test("hints alone win a no-guess board", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  await field.dig(4, 4);
  const hinted = field.board.locator("[data-hint]");
  while ((await field.id("game-status").getAttribute("data-status")) === "playing") {
    await page.keyboard.press("h");
    await expect(hinted).toBeFocused();
    await expect(field.id("game-status")).toHaveAttribute("data-assisted", "true");
    await page.keyboard.press((await hinted.getAttribute("data-hint")) === "mine" ? "f" : "Enter");
  }
  await expectStatus(page, "won");
});

test("a hint shows its proof, points out a wrong flag, and lasts one position", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=.x..x&lang=en");
  await field.dig(0, 0);
  await field.dig(0, 2);
  await field.id("hint-button").click();
  await expect(field.cell(0, 1)).toHaveAttribute("data-hint", "mine");
  await expect(field.cell(0, 0)).toHaveAttribute("data-proof");
  await expect(field.id("hint")).toHaveText("Flag the marked cell (row 1, column 2). The highlighted 1 has only 1 covered neighbour, so that is a mine.");
  await field.flag(0, 3);
  await expect(field.board.locator("[data-hint], [data-proof]")).toHaveCount(0);
  await field.id("hint-button").click();
  await expect(field.cell(0, 3)).toHaveAttribute("data-hint", "safe");
  await expect(field.id("hint")).toContainText("flag (row 1, column 4) is wrong");
});

test("a hint uses the total, or says that only a guess is left", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=x....");
  await field.dig(0, 1);
  await field.id("hint-button").click();
  await expect(field.id("hint")).toContainText("total de minas: falta 1");
  await MinefieldPage.open(page, "board=x..-...-..x");
  await field.dig(0, 1);
  await field.id("hint-button").click();
  await expect(field.id("hint")).toContainText(/só resta chutar.*20,0%/);
  await expect(field.cell(0, 0)).toHaveAttribute("data-guess");
});

test("after a loss: the figures, and whether the guess was forced", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=.x..x");
  await expect(field.id("mine-3bv")).toHaveCount(0);
  for (const col of [0, 2, 1]) await field.dig(0, col);
  await expect(field.id("mine-3bv")).toHaveAttribute("data-total", "3");
  await expect(field.id("mine-3bv")).toHaveAttribute("data-solved", "2");
  await expect(field.id("mine-efficiency")).toHaveText("67%");
  await expect(field.id("mine-time")).toHaveText(/^\d+,\d\d s$/);
  const read = async (id: string) => parseFloat((await field.id(id).innerText()).replace(",", "."));
  expect(await read("mine-3bv-rate")).toBeCloseTo(2 / (await read("mine-time")), 1);
  await expect(field.id("mine-verdict")).toContainText("(linha 1, coluna 4) era segura");
  await expect(field.cell(0, 3)).toHaveAttribute("data-safest");

  await MinefieldPage.open(page, "board=x.-..");
  await field.dig(1, 1);
  await field.dig(0, 0);
  await expect(field.id("mine-verdict")).toContainText(/chute forçado.*33,3%/);
});

test("MBF goes in as a file or as hex, and comes out the same", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  const bytes = Buffer.from([3, 3, 0, 2, 2, 0, 0, 2]);
  const pick = (name: string, buffer: Buffer) => field.id("mine-import").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  await pick("cut.mbf", bytes.subarray(0, 7));
  await expect(field.id("game-error")).toContainText("8 bytes, mas tem 7");
  await pick("huge.mbf", Buffer.alloc(300_000));
  await expect(field.id("game-error")).toContainText("256 kB");
  await expect(field.cells).toHaveCount(81);
  await pick("board.abf", bytes);
  await expect(field.cells).toHaveCount(9);
  await field.winCorners();
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "true");
  const [download] = await Promise.all([page.waitForEvent("download"), field.id("mine-export-button").click()]);
  expect(readFileSync(await download.path())).toEqual(bytes);

  await field.id("mine-hex").fill("03 02 00 01 02 01");
  await field.id("mine-hex-button").click();
  await field.dig(1, 2);
  await field.expectPicture("...-..!");
});

test("exporting a board in play marks the run, since the file shows the mines", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  await field.id("mine-level").selectOption("expert");
  await field.dig(5, 5);
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "false");
  await field.id("mine-export-button").click();
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "true");
});
