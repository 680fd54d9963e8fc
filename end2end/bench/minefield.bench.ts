import type { Page } from "@playwright/test";
import { MinefieldPage, boardOf } from "../pages/minefield";
import { byTurns, collectSpans, inputToPaint, median, ms, paintRow, percentile, plainCopy, row } from "../support/bench";
import { expect, test } from "../support/test";

const spread = (spans: number[]) => `${ms(median(spans))} median, ${ms(percentile(spans, 99))} p99, of ${spans.length}`;

for (const [level, name] of [["expert", "Expert"], ["hard", "Difícil"]]) {
  test(`dealing ${name}`, async ({ page }) => {
    const spans = await collectSpans(page, "minefield-deal");
    const field = await MinefieldPage.open(page, "seed=1");
    await field.id("mine-level").selectOption(level);
    await page.evaluate(async () => {
      const cells = document.querySelectorAll<HTMLElement>("[data-testid=mine-cell]");
      for (let deal = 0; deal < 300; deal++) {
        const cell = cells[(deal * 97) % cells.length];
        cell.click();
        while (cell.dataset.state !== "open") await new Promise((next) => setTimeout(next));
        document.querySelector<HTMLElement>("[data-testid=mine-face]")!.click();
        await new Promise((next) => setTimeout(next));
      }
    });
    await expect.poll(() => spans.length).toBe(300);
    row(`Minefield: no-guess deal, ${name}`, spread(spans), "16 ms median, 50 ms p99");
  });
}

test("odds in Expert games", async ({ page }) => {
  const spans = await collectSpans(page, "minefield-odds");
  const field = await MinefieldPage.open(page, "seed=1");
  await field.id("mine-level").selectOption("expert");
  await field.id("mine-no-guess").uncheck();
  await field.id("mine-probabilities").check();
  // Classic games in which the safest cell is always opened; only positions past move 20 count.
  const counted: boolean[] = await page.evaluate(async () => {
    const status = document.querySelector<HTMLElement>("[data-testid=game-status]")!;
    const [counted, measure] = [[] as boolean[], performance.measure.bind(performance)];
    let moves = 0;
    performance.measure = (name, options) => {
      if (name === "minefield-odds") counted.push(moves > 20);
      return measure(name, options);
    };
    while (counted.filter(Boolean).length < 1000) {
      const cells = [...document.querySelectorAll<HTMLElement>("[data-probability]")];
      moves = cells.length ? moves + 1 : 0;
      const next = cells.length ? cells.reduce((a, b) => (a.dataset.probability! <= b.dataset.probability! ? a : b)) : document.querySelector<HTMLElement>("[data-testid=mine-face]")!;
      next.click();
      do await new Promise((next) => setTimeout(next));
      while (status.dataset.busy === "true");
    }
    return counted;
  });
  await page.waitForTimeout(200);
  row("Minefield: probabilities, Expert mid-game", spread(spans.slice(-counted.length).filter((_, index) => counted[index])), "16 ms p99");
});

function digCorner(): void {
  const cell = document.querySelector("[data-testid=mine-cell]")!;
  for (const type of ["mousedown", "mouseup"]) cell.dispatchEvent(new MouseEvent(type, { bubbles: true }));
}

async function timeFloods(page: Page, runs: number, flood: () => void, reset: () => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    times.push(await inputToPaint(page, flood));
    await reset();
    await inputToPaint(page, () => {});
  }
  return times;
}

/** The mines wall off one safe cell, so that the flood opens nearly all and the game goes on. */
const floodBoard = (side: number) => `board=${boardOf(side, [[side - 2, side - 1], [side - 2, side - 2], [side - 1, side - 2]])}`;
const undo = (page: Page) => () => page.getByTestId("undo-button").dispatchEvent("click");

test("a flood at 30×30 beside plain JavaScript", async ({ page }) => {
  const field = await MinefieldPage.open(page, floodBoard(30));
  const read = () => field.cells.evaluateAll((cells) => cells.map((cell) => [cell.dataset.count, cell.ariaLabel, cell.textContent]));
  const plain = await plainCopy(page);
  const covered = await read();
  await page.bringToFront();
  await field.dig(0, 0);
  const opened = await read();
  await undo(page)();

  await plain.evaluate(([covered, opened]) => {
    const cells = [...document.querySelectorAll("[data-testid=mine-cell]")];
    window["show"] = (open: boolean) =>
      (open ? opened : covered).forEach(([count, label, text], index) => {
        if (!opened[index][0]) return;
        const cell = cells[index];
        cell.setAttribute("data-state", open ? "open" : "hidden");
        if (count) cell.setAttribute("data-count", count);
        else cell.removeAttribute("data-count");
        cell.setAttribute("aria-label", label!);
        if (opened[index][2]) cell.textContent = text!;
      });
  }, [covered, opened]);
  const inApp = () => timeFloods(page, 8, digCorner, undo(page));
  const inPlain = () => timeFloods(plain, 8, () => window["show"](true), () => plain.evaluate("show(false)"));
  paintRow("a flood of 896 cells at 30×30", ...(await byTurns(5, [page, inApp], [plain, inPlain])));
});

test("a flood's cost per cell", async ({ page }) => {
  const costs = [];
  for (const side of [30, 100]) {
    await MinefieldPage.open(page, floodBoard(side));
    const time = median(await timeFloods(page, 9, digCorner, undo(page)));
    costs.push(`${side}×${side}: ${ms(time)}, ${((1000 * time) / (side * side - 4)).toFixed(0)} µs a cell`);
  }
  row("Minefield: input to paint of a whole-board flood", costs.join("; "), "no more a cell at 100×100");
});
