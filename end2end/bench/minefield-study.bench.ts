import type { Page } from "@playwright/test";
import { visit } from "../pages/games";
import { MinefieldPage } from "../pages/minefield";
import { type Click, evf } from "../pages/recordings";
import { median, ms, row } from "../support/bench";
import { expect, idle, test } from "../support/test";

/** Digs the safest cell of a no-guess Expert board, and flags each certain mine, until it is won. */
async function winExpert(page: Page, seed: number): Promise<{ board: string; clicks: Click[] }> {
  const field = await MinefieldPage.open(page, `seed=${seed}`);
  await field.id("mine-level").selectOption("expert");
  await field.id("mine-probabilities").check();
  await field.dig(8, 15);
  const clicks = await page.evaluate(async () => {
    const [status, clicks] = [document.querySelector<HTMLElement>("[data-testid=game-status]")!, [[8, 15, 0]] as [number, number, number, boolean?][]];
    while (status.dataset.status === "playing") {
      const mine = document.querySelector<HTMLElement>('[data-state=hidden][data-probability="1.000000"]');
      const cell = mine ?? document.querySelector<HTMLElement>('[data-probability="0.000000"]')!;
      clicks.push([Number(cell.dataset.row), Number(cell.dataset.col), 200 * clicks.length, mine !== null]);
      for (const type of ["mousedown", "mouseup"]) cell.dispatchEvent(new MouseEvent(type, { bubbles: true, button: mine ? 2 : 0 }));
      do await new Promise((next) => setTimeout(next));
      while (status.dataset.busy === "true");
    }
    return clicks;
  });
  return { board: (await field.picture()).replace(/\d/g, ".").replaceAll("F", "x"), clicks };
}

/** From a press until a selector matches, and that is painted. */
const pressUntil = (page: Page, pressed: string, done: string): Promise<number> =>
  page.evaluate(async ([pressed, done]) => {
    const task = () => new Promise((next) => setTimeout(next));
    const target = document.querySelector<HTMLElement>(pressed)!;
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    target.click();
    do await task();
    while (!document.querySelector(done));
    await new Promise(requestAnimationFrame);
    await task();
    return performance.now() - started;
  }, [pressed, done]);

test("reviewing Expert games", async ({ page }) => {
  const [times, lengths] = [[] as number[], [] as number[]];
  for (let seed = 1; seed <= 9; seed++) {
    lengths.push((await winExpert(page, seed)).clicks.length);
    await page.getByTestId("result-review-button").click({ trial: true });
    times.push(await pressUntil(page, "[data-testid=result-review-button]", "[data-testid=review-move]"));
  }
  row(`Minefield: an Expert win of ${median(lengths)} moves reviewed, from the press to the paint`, `${ms(median(times))} median, ${ms(Math.max(...times))} worst, of 9`, "200 ms");
});

test("importing 100 recordings", async ({ page }) => {
  const { board, clicks } = await winExpert(page, 1);
  const files = Array.from({ length: 100 }, (_, game) => evf(`${game}.evf`, board, clicks, { start: String(1_700_000_000 + 100 * game), wander: 20 }));
  await visit(page, "history");
  await page.evaluate(() => {
    const steps = (window["steps"] = new Set());
    addEventListener("change", () => (window["started"] = performance.now()), true);
    const look = () => (steps.add(document.querySelector("progress")?.value), requestAnimationFrame(look));
    look();
  });
  await page.getByTestId("replay-import").setInputFiles(files);
  await page.waitForFunction(() => document.querySelector("[data-added='100']:not([aria-busy])"));
  const [time, steps] = await page.evaluate(() => [performance.now() - window["started"], window["steps"].size - 1]);
  row(`Minefield: 100 Expert recordings of ${Math.round(files[0].buffer.length / 1000)} kB imported`, `${ms(time)}, with ${steps} steps of progress painted`, "10 s, with progress");
});

test("a dig at 100×100 with and without odds", async ({ page }) => {
  const field = await MinefieldPage.open(page, "seed=1");
  await field.custom(100, 100, 2000);
  await field.id("mine-probabilities").check();
  await field.dig(10, 15);
  const cells: string[] = [];
  const dig = (cell: string) => pressUntil(page, cell, "[data-testid=game-status][data-busy=false]");
  const withOdds = [];
  while (cells.length < 100) {
    const { row, col } = await page.locator('[data-probability="0.000000"]').first().evaluate((cell) => ({ ...cell.dataset }));
    cells.push(`[data-row="${row}"][data-col="${col}"]`);
    withOdds.push(await dig(cells.at(-1)!));
  }
  await field.id("mine-probabilities").uncheck();
  for (let undone = 0; undone < cells.length; undone++) await field.id("undo-button").dispatchEvent("click");
  await idle(page);
  await expect(field.id("move-count")).toHaveText("1");
  const without = [];
  for (const cell of cells) without.push(await dig(cell));
  const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;
  const both = (of: (times: number[]) => number) => `${ms(of(withOdds))} against ${ms(of(without))}, ${(of(withOdds) / of(without)).toFixed(2)} ×`;
  row("Minefield: the same 100 digs at 100×100 with odds and without, until all is painted", `median ${both(median)}; mean ${both(mean)}`, "within 2 ×");
});
