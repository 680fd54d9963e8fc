// The sheets as they go on paper.
import type { Locator, Page } from "@playwright/test";
import { Editor } from "./pages/trunfo";
import { expect, test } from "./support/test";

const mm = (pixels: number) => Math.round((pixels * 254) / 96) / 10;

/** Each page's size in millimetres, from the browser's PDF without background graphics. */
async function pdfPages(page: Page): Promise<string[]> {
  const pdf = (await page.pdf({ preferCSSPageSize: true, printBackground: false })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map((box) => box.slice(1).map((points) => Math.round((Number(points) * 25.4) / 72)).join("×"));
}

/** In millimetres, from the corner of its sheet. */
async function place(card: Locator): Promise<number[]> {
  const pixels = await card.evaluate((card) => {
    const [box, sheet] = [card.getBoundingClientRect(), card.closest(".sheet")!.getBoundingClientRect()];
    return [box.x - sheet.x, box.y - sheet.y, box.width, box.height];
  });
  return pixels.map(mm);
}

test("32 cards and the rules take four pages of A4 or Letter, at 63×88 mm", async ({ page }) => {
  await page.goto("trunfo/print");
  await expect(page.getByTestId("print-sheet").first().getByTestId("name-card")).toHaveCount(9);
  await expect(page.getByTestId("rules-card")).toHaveCount(1);
  expect(await pdfPages(page)).toEqual(Array(4).fill("210×297"));
  await page.getByTestId("print-paper").selectOption("letter");
  await page.getByTestId("print-low-ink").check();
  expect(await pdfPages(page)).toEqual(Array(4).fill("216×279"));
  await page.emulateMedia({ media: "print" });
  const card = page.locator(".trunfo-card").first();
  expect((await place(card)).slice(2)).toEqual([63, 88]);
  await expect(card).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByTestId("start-button")).toBeHidden();
});

test("a back lands behind its front, moved by the offset, or beside it to fold", async ({ page }) => {
  await (await Editor.open(page)).add({ name: "Rex" });
  await page.getByTestId("open-print").click();
  await page.getByTestId("print-rules").uncheck();
  await page.getByTestId("print-backs").selectOption("duplex");
  await page.getByTestId("print-offset-x").fill("1.5");
  await page.getByTestId("print-offset-y").fill("-2");
  expect(await pdfPages(page)).toHaveLength(2);
  const [front, back] = [page.locator(".trunfo-card").first(), page.locator(".card-back")];
  await page.emulateMedia({ media: "print" });
  const [[x, y], [backX, backY]] = [await place(front), await place(back)];
  expect(backX).toBeCloseTo(210 - x - 63 + 1.5, 0.5);
  expect(backY).toBeCloseTo(y - 2, 0.5);

  await page.emulateMedia({ media: "screen" });
  await page.getByTestId("print-backs").selectOption("fold");
  await page.emulateMedia({ media: "print" });
  const [left, right] = [await place(front), await place(back)];
  expect([left[0] + left[2], right[0], right[1]]).toEqual([105, 105, left[1]]);
});

test("the longest texts fit their card", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.settings(async () => {
    for (let added = 0; added < 3; added++) await editor.get("deck-add-attribute").click();
    for (const field of await editor.get("deck-attribute").getByRole("textbox").all()) await field.fill("W".repeat(40));
  });
  await editor.get("code-input").fill("W".repeat(8));
  await editor.add({ name: "W".repeat(100), description: "W".repeat(500), values: Array(6).fill("-" + "8".repeat(31)), rarity: "muito raro", trunfo: true });
  await editor.get("open-print").click();
  await page.getByTestId("rules-card").waitFor();
  await page.emulateMedia({ media: "print" });
  const spilled = await page.locator(".trunfo-card").evaluateAll((cards) => cards.flatMap((card) => {
    const edge = card.getBoundingClientRect();
    const parts = [...card.querySelectorAll("*")];
    return parts.filter((part) => part.getBoundingClientRect().bottom > edge.bottom || part.getBoundingClientRect().right > edge.right).map((part) => part.outerHTML);
  }));
  expect(spilled).toEqual([]);
});
