// A press does what was meant, once: double taps, a held Enter, an unsteady finger and a slipped key.
import { Bowling } from "./pages/bowling";
import { visit } from "./pages/games";
import { touchPath } from "./pages/grid";
import { MinefieldPage } from "./pages/minefield";
import { TowerPage, centre } from "./pages/tower";
import { Editor } from "./pages/trunfo";
import { MatchPage } from "./pages/trunfo-match";
import { doubleTap, holdEnter } from "./support/sight";
import { PHONE, expect, idle, setTheme, test } from "./support/test";

test.use(PHONE);

for (const [how, press] of [["a double tap", doubleTap], ["a held Enter", holdEnter]] as const) {
  test(`${how} deletes one card`, async ({ page }) => {
    const editor = await Editor.open(page);
    await editor.openExample();
    await press(editor.get("delete-button").first());
    await expect(editor.get("deck-count")).toHaveText("31 cartas");
    await editor.get("undo-notice-button").click();
    await expect(editor.get("deck-count")).toHaveText("32 cartas");
  });

  test(`${how} starts one rematch with no ball thrown, and deletes one match`, async ({ page }) => {
    const match = new Bowling(page);
    await match.open();
    await match.create({ quick: true, alone: true });
    for (const again of ["rematch-button", "result-again-button"]) {
      await match.finish();
      await press(match.get(again));
      await expect(match.get("throw-button")).toBeEnabled();
      expect((await match.rolls()).flat()).toEqual([]);
    }
    await match.get("matches-link").click();
    await expect(match.get("match-item")).toHaveCount(3);
    await press(match.get("match-delete-button").first());
    await expect(match.get("match-item")).toHaveCount(2);
    await match.get("undo-notice-button").click();
    await expect(match.get("match-item")).toHaveCount(3);
  });

  test(`${how} on the next round keeps the next player's card hidden`, async ({ page }) => {
    const match = new MatchPage(page);
    await visit(page, "trunfo/match?seed=1");
    await page.getByTestId("match-player-kind").selectOption("person");
    await match.start();
    await page.getByTestId("match-reveal-button").click();
    await page.getByTestId("match-attr-1").click();
    await press(page.getByTestId("match-next-button"));
    await expect(page.getByTestId("match-reveal-button")).toBeVisible();
    expect(await match.faces()).toEqual([]);
  });

  test(`${how} on ok keeps the new board as it was dealt`, async ({ page }) => {
    await visit(page, "grid?seed=1");
    await press(page.getByTestId("grid-start-button"));
    await expect(page.getByTestId("grid-cell")).toHaveCount(16);
    await expect(page.getByTestId("move-count")).toHaveText("0");
    await expect(page.locator("[data-held]")).toHaveCount(0);
  });

  test(`${how} on a launcher icon digs no cell`, async ({ page }) => {
    const field = await MinefieldPage.open(page, "seed=1");
    await setTheme(page, "modern");
    await field.id("window-close").click();
    await press(field.id("open-minefield"));
    await idle(page);
    expect(await field.picture()).toMatch(/^[.-]{89}$/);
  });
}

test("a touch stops a flicked board, and the next one digs", async ({ page }) => {
  let [x, y] = [0, 0];
  // On a busy machine the board may have come to rest before the touch.
  await expect(async () => {
    const field = await MinefieldPage.open(page, "seed=1");
    await field.custom(60, 60, 300);
    await expect(field.cells).toHaveCount(3600);
    const frame = page.locator(".zoom-frame");
    ({ x, y } = await centre(frame));
    const browser = await page.context().newCDPSession(page);
    await frame.evaluate((frame) => frame.addEventListener("pointerdown", () => (frame.dataset.touchedAt = String(frame.scrollTop))));
    await frame.click({ trial: true });
    const start = Date.now() / 1000;
    for (let step = 0; step <= 6; step++) {
      const type = step === 0 ? "touchStart" : step === 6 ? "touchEnd" : "touchMove";
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints: step === 6 ? [] : [{ x, y: y + 60 - step * 24 }], timestamp: start + step * 0.016 });
    }
    await page.waitForFunction(() => document.querySelector(".zoom-frame")!.scrollTop > 160);
    await page.touchscreen.tap(x, y);
    await idle(page);
    expect(Number(await frame.getAttribute("data-touched-at"))).toBeGreaterThan(160);
    await expect(page.locator("[data-state=open]")).toHaveCount(0, { timeout: 500 });
  }).toPass({ timeout: 60_000 });
  await page.waitForTimeout(300);
  await page.touchscreen.tap(x, y);
  await expect(page.locator("[data-state=open]").first()).toBeAttached();
});

test("a tap that slides 14 px lifts the disc, and another puts it down", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  const slide = async (peg: number) => {
    const { x, y } = await centre(tower.peg(peg));
    await touchPath(page, [[[x, y]], [[x + 7, y]], [[x + 14, y]]]);
  };
  await slide(0);
  await expect(tower.peg(0)).toHaveAttribute("data-selected", "true");
  await slide(2);
  await tower.expectStacks([3, 2], [], [1]);
});

test("a digit that names no peg deals nothing", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await page.getByTestId("tower-discs").selectOption("5");
  await page.getByTestId("tower-discs").focus();
  await page.keyboard.type("13412");
  await tower.expectStacks([5, 4, 3], [2], [1]);
});
