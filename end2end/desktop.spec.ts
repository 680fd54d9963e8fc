// Windows and the taskbar keep everything within reach, and Minesweeper's window is its own.
import { visit } from "./pages/games";
import { CORNERS, MinefieldPage } from "./pages/minefield";
import { expectInView, pressInView } from "./support/sight";
import { PHONE, THEMES, expect, setTheme, test } from "./support/test";

const APPS = ["grid", "tower", "minefield", "bowling/scorekeeper", "trunfo", "records", "settings"];

test("a window opens whole, wherever the last one was dragged", async ({ page }) => {
  await visit(page, "settings");
  await page.getByTestId("window-title").hover();
  await page.mouse.down();
  await page.mouse.move(900, 0);
  await page.mouse.up();
  expect((await page.getByTestId("window").boundingBox())!.y).toBeLessThan(5);
  await page.getByTestId("open-grid").click();
  await expect(page.getByTestId("window")).toHaveAttribute("data-app", "grid");
  await expectInView(page.getByTestId("window"));
});

test("Shift+Tab doesn't go behind a maximised window", async ({ page }) => {
  await visit(page, "tower");
  await page.getByTestId("window-maximise").click();
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press("Shift+Tab");
    await expect(page.locator(".icons :focus")).toHaveCount(0);
  }
});

test("Minesweeper's window hugs each level, which its Game menu lists", async ({ page }) => {
  const field = await MinefieldPage.open(page, "lang=en");
  await expect(page).toHaveTitle("Minesweeper · Fliperama");
  const choose = async (name: string) => {
    await field.id("game-button").click();
    await field.id("game-menu").getByRole("button", { name, exact: true }).click();
  };
  const widths = new Set<number>();
  for (const [level, cells] of [["Medium", 256], ["Expert", 480], ["Easy", 81]] as const) {
    await choose(level);
    await expect(field.cells).toHaveCount(cells);
    await expectInView(field.board);
    await expectInView(field.id("window"));
    const [window, board] = [(await field.id("window").boundingBox())!, (await field.board.boundingBox())!];
    expect(window.width - board.width).toBeLessThan(30);
    widths.add(window.width);
  }
  expect(widths.size).toBe(3);
  await choose("Marks (?)");
  await expect(field.id("mine-questions")).toBeChecked();
  await field.id("game-button").click();
  await expect(field.id("game-menu").getByRole("button", { pressed: true })).toHaveText(["Easy", "No guessing", "Marks (?)"]);
  await page.keyboard.press("Escape");
  await choose("Custom…");
  await expect(field.id("mine-rows")).toBeFocused();
});

test("Best Times lists every level, with the time of a win", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  await field.custom(1, 2, 1);
  await field.dig(0, 0);
  const ms = await field.id("result").getAttribute("data-ms");
  await page.goto(`minefield?board=${CORNERS}`);
  await field.id("game-button").click();
  await page.getByRole("button", { name: "Melhores tempos…" }).click();
  await expect(field.id("best-time")).toHaveText([/Fácil.*–/, /Médio.*–/, /Difícil.*–/, /Especialista.*–/, /2×1, 1 mina/]);
  await expect(field.id("best-time").last()).toHaveAttribute("data-ms", ms!);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each of seven apps can be reached on the taskbar, and the front one shows", async ({ page }) => {
    for (const address of APPS) await visit(page, address);
    for (const app of APPS.map((address) => address.split("/")[0])) {
      await page.getByTestId(`task-${app}`).click();
      await expect(page.getByTestId("window")).toHaveAttribute("data-app", app);
    }
    await visit(page, "grid");
    await expectInView(page.getByTestId("task-grid"));
    await visit(page, "settings");
    await expectInView(page.getByTestId("task-settings"));
  });

  for (const theme of THEMES) {
    test(`${theme}: Médio shows whole at 22 px a cell, and a narrower phone shows where it goes on`, async ({ page }) => {
      const field = await MinefieldPage.open(page, "seed=1");
      await setTheme(page, theme);
      await field.id("mine-level").selectOption("medium");
      await field.dig(0, 0);
      const more = field.id("board-more").filter({ visible: true });
      for (const viewport of [{ width: 390, height: 720 }, { width: 360, height: 640 }]) {
        await page.setViewportSize(viewport);
        await expectInView(field.board);
        expect((await field.cell(0, 0).boundingBox())!.width).toBeGreaterThanOrEqual(22);
        await expect(more).toHaveCount(0);
      }
      const colour = (state: string) => page.locator(`[data-state=${state}]`).first().evaluate((cell) => getComputedStyle(cell).backgroundColor);
      expect(await colour("open")).not.toBe(await colour("hidden"));
      await page.setViewportSize({ width: 320, height: 720 });
      await expect(more).toHaveAttribute("data-side", "right");
      await field.cell(0, 15).scrollIntoViewIfNeeded();
      await expect(more).toHaveAttribute("data-side", "left");
    });
  }

  test("an empty history leads to a game", async ({ page }) => {
    await visit(page, "history");
    await pressInView(page.locator(".empty").getByRole("link", { name: "Grade de Cores" }));
    await expect(page.getByTestId("grid-start-button")).toBeVisible();
  });
});
