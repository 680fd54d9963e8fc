// The Grid by mouse, finger and keyboard, and for players who see it differently.
import { DIAGONALS, NEARLY, around, askHint, cell, consoleLines, openBoard, readBoard, shift, start, touchPath } from "./pages/grid";
import { PHONE, expect, expectAccessible, expectFitsPhone, expectStatus, idle, test } from "./support/test";

test("a dragged line follows the mouse, wraps, and snaps back short of a step", async ({ page }) => {
  await openBoard(page, DIAGONALS);
  const at = await around(page, 1, 1);
  const [rest, first] = [await cell(page, 1, 3).boundingBox(), await cell(page, 1, 0).boundingBox()];
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  await page.mouse.move(...at(0.4, 0.1), { steps: 3 });
  const [pulled, ghost] = [await cell(page, 1, 3).boundingBox(), page.locator(".grid-ghost")];
  expect((pulled!.x - rest!.x) / rest!.width).toBeCloseTo(0.4, 1);
  expect(pulled!.y).toBe(rest!.y);
  await expect(ghost).toHaveAttribute("data-color", "0");
  expect(((await ghost.boundingBox())!.x - first!.x) / rest!.width).toBeCloseTo(-0.6, 1);
  await page.mouse.up();
  await expect.poll(() => cell(page, 1, 3).boundingBox()).toEqual(rest);
  await expect(page.getByTestId("move-count")).toHaveText("0");
});

test("one drag turns corners, and each step is logged and counted", async ({ page }) => {
  const lines = consoleLines(page);
  await openBoard(page, DIAGONALS);
  const at = await around(page, 0, 0);
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  for (const [right, down] of [[2, 0.3], [2, 1], [1, 1]]) await page.mouse.move(...at(right, down), { steps: 8 });
  await page.mouse.up();
  await page.mouse.move(...at(3, 3));
  expect(lines).toEqual(["D0", "D0", "B2", "E1"]);
  await expect(page.getByTestId("move-count")).toHaveText("4");
  expect(await readBoard(page)).toBe("2311-2001-2331-3002");
});

test("the keyboard alone wins, and the board is one tab stop that speaks", async ({ page }) => {
  const lines = consoleLines(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto("grid?seed=2");
  const input = page.getByTestId("grid-size-input");
  await input.waitFor();
  while (!(await input.evaluate((input) => input === document.activeElement))) await press("Tab");
  await press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await press("Tab");
  await expect(page.getByTestId("new-game-button")).toBeFocused();
  await press("Shift+Tab", "ArrowDown", "ArrowLeft", "Shift+ArrowRight", "Space", "ArrowUp", "Space", "ArrowRight");
  expect(lines).toEqual(["D1", "C0"]);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", (await cell(page, 0, 1).getAttribute("id")) ?? "");
  await press("Shift+ArrowDown");
  await expect(page.locator("#announcer")).toHaveText(/^Coluna 2 para baixo. \d+ de 16 casas no lugar$/);
  const arrows: Record<string, string> = { E: "Left", D: "Right", C: "Up", B: "Down" };
  for (let move = 0; move < 7 && (await page.getByTestId("hint-button").isEnabled()); move++) {
    await press("h");
    const name = (await page.getByTestId("hint").getAttribute("data-shift")) ?? "";
    await press(`Shift+Arrow${arrows[name[0]]}`);
    expect(lines.at(-1)).toBe(name);
  }
  await expectStatus(page, "won");
});

test("a line slides, but not under reduced motion", async ({ page }) => {
  await openBoard(page, DIAGONALS);
  const animated = () =>
    page.getByTestId("grid-shift-E0").evaluate((button: HTMLElement) => {
      button.click();
      return document.getAnimations().length;
    });
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animated()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animated()).toBe(5);
});

test("colours have symbols and stay apart without red or green, in forced colours too", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openBoard(page, DIAGONALS);
  const looks = await page.locator('[data-row="0"]').evaluateAll((cells) =>
    cells.map((cell) => getComputedStyle(cell)).map(({ backgroundColor, backgroundImage }) => ({ backgroundColor, backgroundImage })),
  );
  expect(new Set(looks.map((look) => look.backgroundImage)).size).toBe(4);
  // What is left when red and green are one: their mean, and blue.
  const seen = looks.map((look) => look.backgroundColor.match(/\d+/g)!.map(Number)).map(([red, green, blue]) => [(red + green) / 2, blue]);
  for (const [at, one] of seen.entries()) {
    for (const other of seen.slice(at + 1)) expect(Math.hypot(one[0] - other[0], one[1] - other[1])).toBeGreaterThan(80);
  }
});

test("axe finds nothing on the form, with a hint, or after a win", async ({ page }) => {
  await page.goto("grid?board=0");
  await expectAccessible(page);
  await start(page, 8, { level: "easy" });
  await askHint(page);
  await expectAccessible(page);
  await openBoard(page, NEARLY);
  await shift(page, "D2");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch alone wins, by taps and drags", async ({ page }) => {
    await page.goto("grid?seed=3");
    await page.getByTestId("grid-start-button").tap();
    const par = Number(await page.getByTestId("grid-par").textContent());
    const ways: Record<string, [number, number]> = { E: [-1, 0], D: [1, 0], C: [0, -1], B: [0, 1] };
    for (let move = 0; move < par; move++) {
      await page.getByTestId("hint-button").tap();
      const name = (await page.getByTestId("hint").getAttribute("data-shift")) ?? "";
      const [[right, down], line] = [ways[name[0]], Number(name[1])];
      const at = await around(page, right ? line : 1, right ? 1 : line);
      if (move % 2) await page.getByTestId(`grid-shift-${name}`).tap();
      else await touchPath(page, [0, 0.4, 0.7, 1].map((part) => [at(right * part, down * part)]));
    }
    await expectStatus(page, "won");
  });

  test("32×32 zooms by pinch or button to cells that a finger can drag, with its edges in sight", async ({ page }) => {
    const lines = consoleLines(page);
    await start(page, 32);
    await expect(cell(page, 31, 31)).toBeInViewport();
    const small = await around(page, 16, 16);
    await touchPath(page, [4, 5, 6, 8].map((spread) => [small(-spread, 0), small(spread, 0)]));
    const width = async () => (await cell(page, 16, 16).boundingBox())!.width;
    expect(await width()).toBeGreaterThan(12);
    for (let press = 0; press < 4; press++) await page.getByTestId("zoom-in-button").tap();
    expect(await width()).toBeGreaterThanOrEqual(44);
    await cell(page, 16, 16).evaluate((cell) => cell.scrollIntoView({ block: "center", inline: "center" }));
    const at = await around(page, 16, 16);
    await touchPath(page, [0, 0.5, 1].map((part) => [at(0, part)]));
    for (const side of "EDCB") await expect(page.getByTestId(`grid-shift-${side}16`)).toBeInViewport({ ratio: 0.9 });
    await page.getByTestId("grid-shift-E16").tap();
    expect(lines).toEqual(["B16", "E16"]);
  });

  for (const [width, height] of [[320, 568], [360, 640], [640, 360], [568, 320]]) {
    test(`fits ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto("grid");
      await page.getByTestId("grid-start-button").waitFor();
      await expectFitsPhone(page);
      await openBoard(page, NEARLY);
      for (const corner of ["C0", "B3", "D3"]) await expect(page.getByTestId(`grid-shift-${corner}`)).toBeInViewport({ ratio: 0.9 });
      await askHint(page);
      await page.getByTestId("solve-button").click();
      await idle(page);
      await expectFitsPhone(page);
    });
  }
});
