// What a person can see and press without scrolling. Playwright's own clicks scroll, and wait for a guard to lift.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./test";

export const SIZES = [
  { name: "320×568", viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  { name: "390×720", viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
  { name: "a phone's side", viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true },
  { name: "1280×800", viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false },
];

const DOUBLE_TAP_GAP_MS = 120;

/** Wholly on the screen, and nothing lies over its middle or its edges. */
export async function expectInView(target: Locator): Promise<void> {
  const faults = () => target.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < 8) return [`only ${width}×${height}`];
    const points = [[width / 2, height / 2], [width / 2, 2], [width / 2, height - 2], [2, height / 2], [width - 2, height / 2]];
    return points.flatMap(([x, y]) => {
      const found = document.elementsFromPoint(left + x, top + y).find((over) => !over.matches(".press-shield"));
      return found && element.contains(found) ? [] : [`(${left + x}, ${top + y}) shows ${found?.outerHTML.slice(0, 80) ?? "nothing"}`];
    });
  });
  await expect.poll(faults, { message: String(target), timeout: 5000 }).toEqual([]);
}

export const guardLifted = (page: Page): Promise<void> => expect(page.locator(".press-shield")).toHaveCount(0);

export async function pressInView(target: Locator): Promise<void> {
  await guardLifted(target.page());
  await expectInView(target);
  await target.click();
}

/** Two presses on one spot, whatever the first one puts there. */
export async function doubleTap(target: Locator): Promise<void> {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const touches = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () => (touches ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2));
  // A busy machine could otherwise take longer between the two than the guard lasts.
  const slow = await page.context().newCDPSession(page);
  await slow.send("Animation.setPlaybackRate", { playbackRate: 0.2 });
  await tap();
  await page.waitForTimeout(DOUBLE_TAP_GAP_MS);
  await tap();
  await slow.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await guardLifted(page);
}

export async function holdEnter(target: Locator): Promise<void> {
  const { keyboard } = target.page();
  await target.focus();
  for (let repeat = 0; repeat < 4; repeat++) {
    await keyboard.down("Enter");
    await target.page().waitForTimeout(DOUBLE_TAP_GAP_MS);
  }
  await keyboard.up("Enter");
}
