// Drills, patterns and analysis.
import type { Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { visit } from "./pages/games";
import { MinefieldPage } from "./pages/minefield";
import { SIZES, expectInView, pressInView } from "./support/sight";
import { PHONE, expect, expectAccessible, expectFitsPhone, expectStatus, idle, test } from "./support/test";

const score = (page: Page, pattern: string) => page.locator(`[data-testid=drill-score][data-pattern="${pattern}"]`);

/** The covered cells that are safe in every layout, by trying them all. Flags are given. */
async function safeCells(field: MinefieldPage): Promise<[number, number][]> {
  await idle(field.page);
  const rows = (await field.picture()).split("-");
  const cells = rows.flatMap((line, row) => [...line].map((symbol, col) => ({ row, col, symbol })));
  const around = (centre: (typeof cells)[0]) => cells.filter(({ row, col }) => Math.max(Math.abs(row - centre.row), Math.abs(col - centre.col)) === 1);
  const numbers = cells.filter(({ symbol }) => /\d/.test(symbol));
  const wall = cells.filter((cell) => cell.symbol === "." && around(cell).some((other) => numbers.includes(other)));
  const rules = numbers.map((number) => ({
    bits: around(number).reduce((bits, cell) => (wall.includes(cell) ? bits | (1 << wall.indexOf(cell)) : bits), 0),
    need: Number(number.symbol) - around(number).filter(({ symbol }) => symbol === "F").length,
  }));
  let mayBeMines = 0;
  for (let layout = 0; layout < 1 << wall.length; layout++) {
    if (rules.every(({ bits, need }) => (layout & bits).toString(2).replaceAll("0", "").length === need)) mayBeMines |= layout;
  }
  return wall.filter((_, at) => !((mayBeMines >> at) & 1)).map(({ row, col }) => [row, col]);
}

async function solve(field: MinefieldPage): Promise<void> {
  await expectStatus(field.page, "playing");
  for (const [row, col] of await safeCells(field)) await field.cell(row, col).click();
  await expectStatus(field.page, "won");
}

/** Every try is then quick, however busy the machine is. */
const stopTheStopwatch = (page: Page) => page.addInitScript(() => (performance.now = () => 0));

test("a newcomer gets each pattern, and each profile keeps its own scores", async ({ page }) => {
  const field = new MinefieldPage(page);
  await stopTheStopwatch(page);
  await visit(page, "minefield?seed=1");
  await field.id("mine-drills-link").click();
  for (const pattern of ["1-1", "1-2", "1-2-1", "1-2-2-1"]) {
    await expect(field.board).toHaveAttribute("data-pattern", pattern);
    await solve(field);
    await expect(score(page, pattern)).toContainText("100% (1/1)0,00 s");
    await field.id("drill-next-button").click();
  }
  await field.id("drill-next-button").click();
  await expectStatus(page, "lost");
  await expect(field.id("drill-reason")).toContainText("É o padrão");
  await expectAccessible(page);
  await signUp(page, "Bia");
  await visit(page, "minefield/drills");
  await expect(score(page, "1-1")).toHaveAttribute("data-tried", "0");
});

test("a mistake in a game comes back turned, until it is quick", async ({ page }) => {
  await stopTheStopwatch(page);
  const field = await MinefieldPage.open(page, "board=......-x..x.x-......-......");
  await field.dig(3, 0);
  const met = await field.picture();
  await field.dig(1, 0);
  await field.id("result-review-button").click();
  await field.id("review-drills-link").click();
  await expect(field.id("drill-origin")).toHaveText("De uma partida sua · 1 posição na fila");
  expect(await field.picture()).not.toBe(met);

  // A cell that touches no number is a guess.
  const rows = (await field.picture()).split("-");
  const corners = [[0, 0], [rows.length - 1, rows[0].length - 1]];
  const [row, col] = corners.find(([row, col]) => rows[row][col] === ".")!;
  await field.cell(row, col).click();
  await expectStatus(page, "lost");
  await expect(field.board.locator("[data-hint=safe]")).toHaveCount(1);
  await page.reload();
  await expect(field.id("drill-origin")).toHaveText("Posição de treino · 1 posição na fila");
  for (const origin of ["De uma partida sua", "Posição de treino", "De uma partida sua"]) {
    await solve(field);
    await field.id("drill-next-button").click();
    await expect(field.id("drill-origin")).toHaveText(`${origin} · 1 posição na fila`);
  }
  await solve(field);
  await expect(field.id("drill-origin")).toHaveText("De uma partida sua");
});

test("a page teaches each pattern, plain and reduced, and leads to its drills", async ({ page }) => {
  await visit(page, "minefield/patterns?lang=en");
  const lessons = page.getByTestId("mine-pattern");
  await expect(lessons.getByRole("heading")).toHaveText(["1-1", "1-2", "1-2-1", "1-2-2-1"]);
  await expect(lessons.nth(2)).toContainText("the 2-3-2 is a 1-2-1");
  await expect(lessons.nth(2).locator("[data-hint=mine]")).toHaveCount(4);
  await expectAccessible(page);
  await lessons.nth(3).getByTestId("pattern-drill-link").click();
  await expect(page.getByTestId("drill-origin")).toHaveText("Only the 1-2-2-1 pattern");
  await expect(page.getByTestId("mine-board")).toHaveAttribute("data-pattern", "1-2-2-1");
});

test("a position in the address gets its exact odds and a hint", async ({ page }) => {
  const field = new MinefieldPage(page);
  await visit(page, "minefield/analysis?position=1..-12.-...&mines=2");
  await expect(field.cell(0, 1)).toHaveAttribute("data-probability", "1.000000");
  await expect(field.cell(2, 0)).toHaveAttribute("data-probability", "0.000000");
  await expect(field.cell(2, 2)).toHaveAttribute("data-probability", "0.333333");
  await expect(field.id("hint")).toContainText("(linha 1, coluna 2)");
  await expectAccessible(page);

  for (const [query, cause] of [
    ["position=3.-11&mines=2", "o 3 (linha 1, coluna 1) tem menos de 3"],
    ["position=...-130&mines=2", "satisfazer o 3 (linha 2, coluna 2)"],
    ["position=1..-12.-...&mines=1", "pelo menos 2 minas"],
    ["position=1..-12.-...&mines=5", "só cabem 2 minas"],
    ["position=1..-12.-...", "total de minas"],
    ["position=1..-1z.&mines=1", "“z”"],
    ["position=1..-1&mines=1", "linha 2"],
  ]) {
    await visit(page, `minefield/analysis?${query}`);
    await expect(field.id("game-error")).toContainText(cause);
    await expect(page.locator("[data-probability]")).toHaveCount(0);
  }
});

test("a position is drawn, typed or pasted, can be undone, and outlives a reload", async ({ page }) => {
  const field = new MinefieldPage(page);
  await visit(page, "minefield/analysis");
  await field.id("analysis-text").fill("3x2x1\r\nH H H\r\nH H H\r\n");
  await field.id("analysis-text-button").click();
  await expect(field.id("analysis-mines")).toHaveValue("1");
  await field.cell(1, 0).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("1");
  await page.locator("[data-brush='0']").click();
  await field.cell(1, 2).click();
  await field.expectPicture("...-110");
  await expect(field.cell(0, 0)).toHaveAttribute("data-probability", "1.000000");
  await field.id("analysis-clear-button").click();
  await field.expectPicture("...-...");
  await field.id("undo-button").click();
  await expect(page).toHaveURL(/position=\.\.\.-110&mines=1$/);
  await page.reload();
  await field.expectPicture("...-110");
  await field.id("analysis-rows").fill("3");
  await field.id("analysis-rows").press("Enter");
  await field.expectPicture("...-110-...");
});

for (const { name, ...device } of SIZES) {
  test.describe(name, () => {
    test.use(device);

    test("a drill and an analysis have their board, their message and their buttons in view", async ({ page }) => {
      const field = new MinefieldPage(page);
      await visit(page, "minefield/drills?pattern=1-2-2-1");
      await pressInView(field.id("drill-next-button"));
      await expectStatus(page, "lost");
      for (const part of [field.board, field.id("drill-next-button"), page.locator(".study-news")]) await expectInView(part);
      await visit(page, "minefield/analysis?position=1..-12.-...&mines=2");
      for (const part of [field.board, field.id("hint"), page.locator(".study-brushes")]) await expectInView(part);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the three screens fit", async ({ page }) => {
    for (const screen of ["drills", "patterns", "analysis"]) {
      await visit(page, `minefield/${screen}`);
      await page.getByTestId("mine-cell").first().waitFor();
      await expectFitsPhone(page);
    }
  });
});
