import type { Locator, Page } from "@playwright/test";
import { expect, expectStatus, idle } from "../support/test";

/** Three by three, with a mine in two corners. */
export const CORNERS = "..x-...-x..";

/** A square board that is empty but for the given mines. */
export function boardOf(side: number, mines: [number, number][]): string {
  const rows = Array.from({ length: side }, () => Array<string>(side).fill("."));
  for (const [row, col] of mines) rows[row][col] = "x";
  return rows.map((row) => row.join("")).join("-");
}

export class MinefieldPage {
  readonly board: Locator;
  readonly cells: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByTestId("mine-board");
    this.cells = page.getByTestId("mine-cell");
  }

  static async open(page: Page, query = ""): Promise<MinefieldPage> {
    const field = new MinefieldPage(page);
    await page.goto(query.startsWith("http") ? query : `minefield${query && "?"}${query}`);
    await field.cells.first().waitFor();
    return field;
  }

  id(testId: string): Locator {
    return this.page.getByTestId(testId);
  }

  cell(row: number, col: number): Locator {
    return this.board.locator(`[data-row="${row}"][data-col="${col}"]`);
  }

  async dig(row: number, col: number): Promise<void> {
    await this.cell(row, col).click();
    await idle(this.page);
  }

  flag(row: number, col: number): Promise<void> {
    return this.cell(row, col).click({ button: "right" });
  }

  async centre(row: number, col: number): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = (await this.cell(row, col).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  async custom(rows: number | string, cols: number | string, mines: number | string): Promise<void> {
    await this.id("mine-rows").fill(String(rows));
    await this.id("mine-cols").fill(String(cols));
    await this.id("mine-count").fill(String(mines));
    await this.id("mine-custom-button").click();
  }

  /** Rows joined by `-`: `.` hidden, `F` flag, `?`, a digit, `*` mine, `!` exploded, `W` wrong flag. */
  picture(): Promise<string> {
    return this.cells.evaluateAll((cells) => {
      const symbols: Record<string, string> = { hidden: ".", flag: "F", question: "?", mine: "*", exploded: "!", "wrong-flag": "W" };
      const rows: string[][] = [];
      for (const { dataset } of cells) (rows[Number(dataset.row)] ??= [])[Number(dataset.col)] = dataset.count ?? symbols[dataset.state!];
      return rows.map((row) => row.join("")).join("-");
    });
  }

  async expectPicture(expected: string): Promise<void> {
    await expect.poll(() => this.picture()).toBe(expected);
  }

  /** Wins `?board=CORNERS` with the mouse. */
  async winCorners(): Promise<void> {
    await this.dig(0, 0);
    await this.dig(2, 2);
    await expectStatus(this.page, "won");
  }
}
