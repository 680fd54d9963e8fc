// The Grid's course, and hints that say what they are for.
import type { Page } from "@playwright/test";
import { visit } from "./pages/games";
import { around, askHint, cell, openBoard, readBoard, shift, start, touchPath } from "./pages/grid";
import { SIZES, doubleTap, expectInView, guardLifted, pressInView } from "./support/sight";
import { PHONE, THEMES, expect, expectAccessible, expectFitsPhone, expectStatus, idle, setTheme, test } from "./support/test";

const STEPS = 8;
const DIRECTIONS = {
  E: { key: "Left", right: -1, down: 0 },
  D: { key: "Right", right: 1, down: 0 },
  C: { key: "Up", right: 0, down: -1 },
  B: { key: "Down", right: 0, down: 1 },
};
const direction = (name: string) => DIRECTIONS[name[0] as keyof typeof DIRECTIONS];
const status = (page: Page) => page.getByTestId("game-status");
const expectStep = (page: Page, step: number) => expect(page.getByTestId("grid-course")).toHaveAttribute("data-step", String(step));

function isFourSquares(board: string): boolean {
  const rows = board.split("-");
  const half = rows.length / 2;
  return rows.every((row, at) => [...row].every((colour, column) => colour === rows[at < half ? 0 : half][column < half ? 0 : half]));
}

/** Takes every step by its hints, with one way to ask, to move and to go on. */
async function finishCourse(page: Page, ask: () => Promise<void>, play: (name: string) => Promise<void>, goOn: () => Promise<void>): Promise<void> {
  for (let step = 1; step <= STEPS; step++) {
    await expectStep(page, step);
    await guardLifted(page);
    while ((await status(page).getAttribute("data-status")) !== "won") {
      await ask();
      await expect(status(page)).toHaveAttribute("data-shift");
      await play((await status(page).getAttribute("data-shift"))!);
      await expect(status(page)).not.toHaveAttribute("data-shift");
    }
    if (step >= 7) expect(isFourSquares(await readBoard(page))).toBe(true);
    if (step === STEPS) await expect(status(page)).toContainText("Curso concluído");
    await goOn();
  }
  await expect(page.getByTestId("grid-size-input")).toBeVisible();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit points to the course, which is finished by touch", async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page, "grid");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await pressInView(page.getByTestId("grid-course-link"));
    const drag = async (name: string) => {
      const [{ right, down }, line] = [direction(name), Number(name.slice(1))];
      const point = await (down ? around(page, 1, line) : around(page, line, 1));
      await touchPath(page, [0, 0.5, 1].map((part) => [point(right * part, down * part)]));
    };
    await finishCourse(page, () => page.getByTestId("hint-button").tap(), drag, () => page.getByTestId("course-next-button").tap());
    await visit(page, "grid/lesson");
    await expect(page.locator("[data-testid=course-step][data-passed=true]")).toHaveCount(STEPS);
  });

  test("the tap after a winning flick is not lost", async ({ page }) => {
    await visit(page, "grid/lesson");
    const point = await around(page, 0, 1);
    await touchPath(page, [0, 0.3, 0.6, 0.8, 1].map((part) => [point(part, 0)]), 8);
    await page.getByTestId("course-next-button").tap();
    await expectStep(page, 2);
  });

  test("a double tap on Next goes on by one step", async ({ page }) => {
    await visit(page, "grid/lesson");
    await shift(page, "D0");
    await doubleTap(page.getByTestId("course-next-button"));
    await expectStep(page, 2);
  });
});

test("the course is finished by keyboard", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "grid/lesson");
  await page.getByRole("grid").focus();
  const goOn = async () => {
    await expect(page.getByTestId("course-next-button")).toBeFocused();
    await page.keyboard.press("Enter");
  };
  const ask = async () => {
    await expect(page.getByRole("grid")).toBeFocused();
    await page.keyboard.press("h");
  };
  await finishCourse(page, ask, (name) => page.keyboard.press(`Shift+Arrow${direction(name).key}`), goOn);
});

test("a step checks the player's moves, and keeps them through a reload", async ({ page }) => {
  await visit(page, "grid/lesson?step=3");
  const before = await readBoard(page);
  await shift(page, "D0");
  await expect(status(page)).toContainText("saíram do lugar");
  const after = await readBoard(page);
  await page.reload();
  await expect.poll(() => readBoard(page)).toBe(after);
  await page.getByTestId("undo-button").click();
  await expect.poll(() => readBoard(page)).toBe(before);
  await shift(page, "B0");
  await expect(status(page)).toContainText("Isso mesmo");
  await expectAccessible(page);
});

test("a step shows itself, which passes nothing", async ({ page }) => {
  await visit(page, "grid/lesson?step=2");
  const before = await readBoard(page);
  await page.getByTestId("course-show-button").click();
  await expect(status(page)).toContainText("É assim");
  expect(await readBoard(page)).toMatch(/^00/);
  await expect(page.locator("[data-testid=course-step][data-passed=true]")).toHaveCount(0);
  await page.getByTestId("course-show-button").click();
  await expect.poll(() => readBoard(page)).toBe(before);
  await expectStatus(page, "playing");
});

test("a step that doesn't exist gets a message, and the course leaves the game alone", async ({ page }) => {
  await start(page, 4);
  await shift(page, "D0");
  const board = await readBoard(page);
  await visit(page, "grid/lesson?step=9");
  await expect(page.getByTestId("game-error")).toContainText("de 1 a 8");
  await shift(page, "B1");
  await page.getByTestId("course-exit-link").click();
  await expect(page.getByTestId("move-count")).toHaveText("1");
  expect(await readBoard(page)).toBe(board);
});

for (const { name, ...size } of SIZES) {
  test.describe(name, () => {
    test.use(size);
    test("a step's text, board and actions are in view together", async ({ page }) => {
      await visit(page, "grid/lesson?step=6");
      for (const theme of THEMES) {
        await setTheme(page, theme);
        for (const part of [page.locator(".grid-course h2"), cell(page, 0, 0), cell(page, 3, 3), status(page), page.getByTestId("course-show-button")]) await expectInView(part);
        if (size.isMobile) await expectFitsPhone(page);
      }
    });
  });
}

test("every hint names its line once, and the cell that it rings reaches its frame", async ({ page }) => {
  await start(page, 8, { goal: "squares" });
  const place = (mark: string) => page.locator(`[data-testid=grid-cell][data-${mark}]`);
  const where = (mark: string) => place(mark).evaluate(({ dataset }) => [Number(dataset.row), Number(dataset.col)]);
  let name = await askHint(page);
  for (let hints = 0; hints < 12; hints++) {
    const text = await page.getByTestId("hint").innerText();
    expect(text).toMatch(/^(Linha|Coluna) \d para [^.(]+\. Em \d+ movimentos?, o \S+ marcado fica no seu quadrado/);
    expect(text).toContain(["azul", "vermelho", "amarelo", "turquesa"][Number(await place("sought").getAttribute("data-color"))]);
    if (text.includes("Em 1 movimento")) {
      const [[row, column], { right, down }, line] = [await where("sought"), direction(name), Number(name.slice(1))];
      const isCarried = line === (down ? column : row);
      expect(await where("place")).toEqual(isCarried ? [(row + down + 8) % 8, (column + right + 8) % 8] : [row, column]);
    }
    await page.getByTestId("grid-follow-button").click();
    await expect(page.getByTestId("move-count")).toHaveText(String(hints + 1));
    await idle(page);
    name = (await page.getByTestId("hint").getAttribute("data-shift"))!;
  }
});

test("where the short way is hard to see, hints offer the method, which wins", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openBoard(page, "0011-0011-2233-2323", "squares");
  await askHint(page);
  await page.getByTestId("grid-method-button").click();
  await expect(page.getByTestId("hint")).toContainText("Troca de três");
  await guardLifted(page);
  for (let moves = 0; moves < 4; moves++) await page.getByTestId("grid-follow-button").click();
  await expectStatus(page, "won");
});
