import type { Page } from "@playwright/test";
import { CORNERS, MinefieldPage } from "./pages/minefield";
import { PHONE, THEMES, expect, expectAccessible, expectFitsPhone, expectStatus, setTheme, test } from "./support/test";

test("the keyboard alone finishes a game, on one tab stop with named cells", async ({ page }) => {
  const field = await MinefieldPage.open(page, `board=${CORNERS}`);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await field.id("mine-face").focus();
  await press("Tab");
  await expect(field.cell(0, 0)).toBeFocused();
  await press("Enter");
  await expect(page.locator("#announcer")).toHaveText("vazia. 4 casas abertas");
  await press("End", "ArrowRight", "f");
  await expect(field.cell(0, 2)).toHaveAccessibleName("bandeira, linha 1, coluna 3");
  await press("Tab");
  await expect(field.id("mine-level")).toBeFocused();
  await press("Shift+Tab", "p");
  await expect(field.id("mine-resume-button")).toBeFocused();
  await press("Enter");
  await expect(field.cell(0, 2)).toBeFocused();
  await press("PageDown", "Home", "Shift+Enter", "ArrowUp", "ArrowRight", "Space");
  await expectStatus(page, "won");
  await press("n");
  await field.expectPicture("...-...-...");
});

test("axe finds nothing mid-game or after it", async ({ page }) => {
  const field = await MinefieldPage.open(page, "board=xxx.xx...-x.x.x.x..-xxx.xxx..-.........-x.x......");
  for (const [row, col] of [[1, 1], [1, 3], [1, 5], [3, 1], [3, 3], [4, 8]]) await field.dig(row, col);
  await field.id("mine-probabilities").check();
  await field.id("hint-button").click();
  await expectAccessible(page);
  await field.dig(0, 0);
  await expectAccessible(page);
});

type Point = { x: number; y: number };

async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd") => (...points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return { down: send("touchStart"), move: send("touchMove"), up: send("touchEnd") };
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch alone finishes a game: a long press flags, and never digs or chords", async ({ page }) => {
    const [field, touch] = [await MinefieldPage.open(page, `board=${CORNERS}`), await fingers(page)];
    await touch.down(await field.centre(0, 2));
    await expect(field.cell(0, 2)).toHaveAttribute("data-held");
    await touch.up();
    await field.cell(1, 1).tap();
    await field.id("mine-flag-mode").tap();
    await field.cell(2, 0).tap();
    await field.expectPicture("..F-.2.-F..");
    for (const [row, col] of [[1, 1], [0, 0], [0, 0]]) {
      await touch.down(await field.centre(row, col));
      await page.waitForTimeout(500);
      await touch.up();
    }
    await field.expectPicture("..F-.2.-F..");
    await field.cell(1, 1).tap();
    await expectStatus(page, "won");
  });

  test("the hold time is adjustable", async ({ page }) => {
    await page.clock.install();
    const [field, touch] = [await MinefieldPage.open(page, `board=${CORNERS}`), await fingers(page)];
    await field.id("mine-hold").selectOption("1000");
    await page.reload();
    await field.cell(0, 2).waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await touch.down(await field.centre(0, 2));
    await expect(field.cell(0, 2)).toHaveAttribute("data-pressed");
    await page.clock.runFor(900);
    await field.expectPicture("...-...-...");
    await page.clock.runFor(200);
    await field.expectPicture("..F-...-...");
  });

  test("Expert stands upright, a drag pans and a pinch zooms, and neither digs", async ({ page }) => {
    const [field, touch] = [await MinefieldPage.open(page), await fingers(page)];
    await field.id("mine-level").selectOption("expert");
    const upright = (await field.board.boundingBox())!;
    expect(upright.height / upright.width).toBeCloseTo(30 / 16);
    const { x, y } = await field.centre(5, 8);
    await touch.down({ x: x - 20, y }, { x: x + 20, y });
    for (const reach of [30, 45, 60]) await touch.move({ x: x - reach, y }, { x: x + reach, y });
    await touch.up();
    await expect.poll(async () => (await field.board.boundingBox())!.width).toBeGreaterThan(upright.width * 1.2);
    const top = (await field.board.boundingBox())!.y;
    await touch.down({ x, y });
    for (const rise of [20, 60, 120]) await touch.move({ x, y: y - rise });
    await touch.up();
    await expect.poll(async () => (await field.board.boundingBox())!.y).toBeLessThan(top - 50);
    expect(await field.picture()).toMatch(/^[.-]+$/);
  });

  test("the custom form brings its refusal, or its board, into sight", async ({ page }) => {
    const field = await MinefieldPage.open(page);
    await field.custom(5, 5, 25);
    await expect(field.id("game-error")).toBeInViewport({ ratio: 1 });
    await field.custom(5, 5, 3);
    await expect(field.board).toBeInViewport({ ratio: 1 });
  });

  test("it fits from 320 px, upright or on its side", async ({ page }) => {
    const field = await MinefieldPage.open(page, "board=.x.......-.........-.........-.........-.........-.........-.........-.........-.........-.........");
    await field.cell(0, 1).tap();
    await expectStatus(page, "lost");
    for (const theme of THEMES) {
      await setTheme(page, theme);
      for (const [width, height] of [[320, 568], [568, 320]]) {
        await page.setViewportSize({ width, height });
        await expectFitsPhone(page);
        expect(await page.locator(".mine-panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
      }
    }
  });
});
