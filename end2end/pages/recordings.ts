// Writes recordings as another program would: version 3 of the EVF format.
import type { Page } from "@playwright/test";

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** A row, a column, the time in milliseconds, and whether it is the right button. */
export type Click = [number, number, number, boolean?];

const CELL_PX = 16;
const [MOVE, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, END] = [1, 2, 3, 4, 5, 255];

const bigEndian = (value: number, bytes: number): number[] => Array.from({ length: bytes }, (_, at) => (value >> (8 * (bytes - 1 - at))) & 255);

export const upload = (name: string, bytes: Buffer | number[] | string): Upload => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes as Buffer) });

/** `board` is as in `?board=`. The mouse moves `wander` times before each click, as in a real file. */
export function evf(name: string, board: string, clicks: Click[], { start = "1700000000", end = start, software = "Viennasweeper", wander = 0 }: { start?: string; end?: string; software?: string; wander?: number } = {}): Upload {
  const [rows, cells] = [board.split("-"), board.replaceAll("-", "")];
  const header = [3, 0, 0, rows.length, rows[0].length, ...bigEndian(cells.split("x").length - 1, 2), CELL_PX, 0, 0, 0, 1, ...bigEndian(clicks.at(-1)![2], 3)];
  const names = Buffer.from([software, "Ana", "", "", start, end, "BR", "", ""].join("\0"));
  const mines = cells.match(/.{1,8}/g)!.map((byte) => parseInt(byte.replaceAll(".", "0").replaceAll("x", "1").padEnd(8, "0"), 2));
  const events = clicks.flatMap(([row, col, ms, isRight]) =>
    [...Array<number>(wander).fill(MOVE), ...(isRight ? [RIGHT_DOWN, RIGHT_UP] : [LEFT_DOWN, LEFT_UP])].flatMap((event) => [
      event, ...bigEndian(ms, 3), ...bigEndian(col * CELL_PX + 8, 2), ...bigEndian(row * CELL_PX + 8, 2),
    ]),
  );
  return upload(name, [...header, ...names, ...mines, ...events, END]);
}

export const drop = (page: Page, files: Upload[]): Promise<void> =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector(".window-body")!.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, files.map(({ name, buffer }) => [name, [...buffer]] as const));
