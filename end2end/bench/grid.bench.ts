// The Grid's browser rows: its solver, and a shift of the largest board.
import type { Page } from "@playwright/test";
import { start } from "../pages/grid";
import { byTurns, collectSpans, inputToPaint, ms, paintRow, percentile, plainCopy, row } from "../support/bench";
import { expect, test } from "../support/test";

async function solveDeals(page: Page, size: number, goal: string, deals: number): Promise<number[]> {
  const spans = await collectSpans(page, "grid-solve");
  await start(page, size, { goal });
  for (let deal = 1; deal <= deals; deal++) {
    await page.getByTestId("solve-button").dispatchEvent("click");
    await expect.poll(() => spans.length, { intervals: [10] }).toBe(deal);
    await page.getByTestId("new-game-button").dispatchEvent("click");
  }
  return spans;
}

for (const goal of ["groups", "squares"]) {
  test(`4×4 ${goal}`, async ({ page }) => {
    const spans = await solveDeals(page, 4, goal, 200);
    row(`Grid 4×4 ${goal}, optimal solution, 99th percentile of 200`, ms(percentile(spans, 99)), "within 200 ms");
  });

  test(`32×32 ${goal}`, async ({ page }) => {
    const spans = await solveDeals(page, 32, goal, 20);
    row(`Grid 32×32 ${goal}, solution, slowest of 20`, ms(Math.max(...spans)), "within 1 s");
    const longestFrame = await page.getByTestId("solve-button").evaluate(async (button: HTMLElement) => {
      const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
      await frame();
      let [longest, last] = [0, await frame()];
      button.click();
      while (!document.querySelector('[data-testid="solution"]')) {
        const now = await frame();
        [longest, last] = [Math.max(longest, now - last), now];
      }
      return longest;
    });
    row(`Grid 32×32 ${goal}, longest frame while solving`, ms(longestFrame), "under 100 ms");
  });
}

test("a shift at 32×32", async ({ page }) => {
  await start(page, 32);
  const plain = await plainCopy(page);
  const shifts = (tab: Page, shift: (line: number) => void) => async () => {
    const times = [];
    for (let line = 0; line < 16; line++) times.push(await inputToPaint(tab, shift, line));
    return times;
  };
  const press = (line: number) => document.querySelector<HTMLElement>(`[data-testid="grid-shift-D${line}"]`)?.click();
  paintRow("a shift at 32×32", ...(await byTurns(4, [page, shifts(page, press)], [plain, shifts(plain, shiftByHand)])));
});

/** The same writes as the app's: the changed cells, the count, the progress and the announcement. */
function shiftByHand(line: number): void {
  const cells = [...document.querySelectorAll('[role="row"]')[line].children] as HTMLElement[];
  const colours = cells.map((cell) => cell.dataset.color);
  for (const [at, cell] of cells.entries()) {
    const colour = colours.at(at - 1);
    if (colour === colours[at]) continue;
    cell.dataset.color = colour;
    cell.ariaLabel = `linha ${line}, coluna ${at}: ${colour}`;
  }
  const count = document.querySelector('[data-testid="move-count"]')!;
  count.textContent = String(Number(count.textContent) + 1);
  const progress = document.querySelector("progress")!;
  progress.value += 1;
  progress.nextSibling!.textContent = `${progress.value} de 1024 casas no lugar`;
  document.querySelector("#announcer")!.textContent = `Linha ${line} para a direita.`;
}
