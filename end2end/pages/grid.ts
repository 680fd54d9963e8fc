// The Grid's screen, as its specs and benchmarks use it.
import type { Locator, Page } from "@playwright/test";
import { expect, idle } from "../support/test";

/** One shift, D2, from a win under either goal. */
export const NEARLY = "0011-0011-2332-2233";
/** No two neighbours match, so every shift shows and none wins. */
export const DIAGONALS = "0123-1230-2301-3012";

export const cell = (page: Page, row: number, column: number): Locator =>
  page.locator(`[data-testid="grid-cell"][data-row="${row}"][data-col="${column}"]`);

export async function openBoard(page: Page, board: string, goal = "groups"): Promise<void> {
  await page.goto(`grid?board=${board}&goal=${goal}`);
  await expect(page.getByTestId("grid-cell")).toHaveCount(board.split("-").length ** 2);
}

export async function start(page: Page, size: number, { goal = "groups", level = "random", address = "grid?seed=1" } = {}): Promise<void> {
  await page.goto(address);
  await page.getByTestId("grid-size-input").fill(String(size));
  await page.getByTestId("grid-goal").selectOption(goal);
  await page.getByTestId("grid-level").selectOption(level);
  await page.getByTestId("grid-start-button").click();
  await expect(page.getByTestId("grid-cell")).toHaveCount(size * size);
}

/** The board as an address writes it. */
export function readBoard(page: Page): Promise<string> {
  return page.getByTestId("grid-cell").evaluateAll((cells) => {
    const rows: string[][] = [];
    for (const { dataset } of cells) (rows[Number(dataset.row)] ??= [])[Number(dataset.col)] = dataset.color ?? "";
    return rows.map((row) => row.join("")).join("-");
  });
}

export async function shift(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByTestId(`grid-shift-${name}`).click();
}

/** Fills with the lines that the page logs from now on. */
export function consoleLines(page: Page): string[] {
  const lines: string[] = [];
  page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
  return lines;
}

export async function askHint(page: Page): Promise<string> {
  await page.getByTestId("hint-button").click();
  return (await page.getByTestId("hint").getAttribute("data-shift")) ?? "";
}

/** Points counted in cells from the middle of one cell. */
export async function around(page: Page, row: number, column: number): Promise<(right: number, down: number) => [number, number]> {
  await idle(page);
  const box = await cell(page, row, column).boundingBox();
  if (!box) throw new Error("the cell is not shown");
  return (right, down) => [box.x + box.width * (right + 0.5), box.y + box.height * (down + 0.5)];
}

/** Each entry holds where every finger is. With `stepMs`, the page is told that they came that far apart. */
export async function touchPath(page: Page, path: [number, number][][], stepMs?: number): Promise<void> {
  const [browser, now] = [await page.context().newCDPSession(page), Date.now()];
  const timestamp = (at: number) => stepMs && (now - (path.length - at) * stepMs) / 1000;
  for (const [at, fingers] of path.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await browser.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints, timestamp: timestamp(at) });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp(path.length) });
}
