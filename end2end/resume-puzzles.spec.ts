// What the three puzzles' screens keep, beside the game itself, across a reload and a switch of app.
import type { Page } from "@playwright/test";
import { MinefieldPage } from "./pages/minefield";
import { expect, idle, test } from "./support/test";

/** Runs a check after a visit to another app, and again after a reload. */
async function expectKept(page: Page, app: string, check: () => Promise<void>): Promise<void> {
  await page.getByTestId("window-minimise").click();
  await page.getByTestId("open-records").click();
  await expect(page).toHaveURL(/records/);
  await page.getByTestId(`task-${app}`).click();
  await check();
  await page.reload();
  await check();
}

async function expectGridForm(page: Page, size: string, goal: string, level: string): Promise<void> {
  await expect(page.getByTestId("grid-size-input")).toHaveValue(size);
  await expect(page.getByTestId("grid-goal")).toHaveValue(goal);
  await expect(page.getByTestId("grid-level")).toHaveValue(level);
}

test("Minefield keeps its flag mode and its custom-size fields", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  const typed = Object.entries({ "mine-rows": "12", "mine-cols": "", "mine-count": "3x" });
  await field.id("mine-flag-mode").check();
  for (const [id, text] of typed) await field.id(id).fill(text);
  await expectKept(page, "minefield", async () => {
    await expect(field.id("mine-flag-mode")).toBeChecked();
    for (const [id, text] of typed) await expect(field.id(id)).toHaveValue(text);
  });
});

test("marks placed before the first click are kept, and pass to the dealt board", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  await field.id("mine-questions").check();
  for (const col of [0, 1, 1]) await field.flag(0, col);
  await expectKept(page, "minefield", async () => {
    await expect(field.cell(0, 0)).toHaveAttribute("data-state", "flag");
    await expect(field.cell(0, 1)).toHaveAttribute("data-state", "question");
    await expect(field.id("mine-counter")).toHaveText("9");
  });
  await field.dig(8, 8);
  await expect(field.id("move-count")).toHaveText("3");
  await field.id("new-game-button").click();
  await page.reload();
  await expect(field.id("mine-counter")).toHaveText("10");
});

test("a new game or another level drops the marks placed before the first click", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  const changeLevelAndBack = async () => {
    for (const level of ["medium", "easy"]) await field.id("mine-level").selectOption(level);
  };
  for (const drop of [() => field.id("new-game-button").click(), changeLevelAndBack]) {
    await field.flag(0, 0);
    await expect(field.id("mine-counter")).toHaveText("9");
    await drop();
    await page.reload();
    await expect(field.cell(0, 0)).toHaveAttribute("data-state", "hidden");
  }
});

test("the odds come back only for the game that they were turned on in", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  const expectOdds = async () => {
    await expect(field.id("mine-probabilities")).toBeChecked();
    await expect(field.board.locator("[data-probability]").first()).toBeVisible();
  };
  await field.id("mine-level").selectOption("medium");
  await field.id("mine-probabilities").check();
  await expectKept(page, "minefield", expectOdds);
  await field.dig(8, 8);
  await expectKept(page, "minefield", expectOdds);

  await field.id("new-game-button").click();
  await page.reload();
  await expect(field.id("mine-probabilities")).not.toBeChecked();
  await field.dig(8, 8);
  await page.reload();
  await idle(page);
  await expect(field.id("mine-probabilities")).not.toBeChecked();
  await expect(field.id("game-status")).toHaveAttribute("data-assisted", "false");
});

test("the Tower's lesson keeps its discs and its step", async ({ page }) => {
  await page.goto("tower/lesson");
  await page.getByTestId("lesson-discs").selectOption("4");
  for (let step = 0; step < 5; step++) await page.getByTestId("lesson-step-button").click();
  await expectKept(page, "tower", async () => {
    await expect(page.getByTestId("lesson-discs")).toHaveValue("4");
    await expect(page.getByTestId("lesson-caption")).toContainText(/\b5\D+15\b/);
    await expect(page.getByTestId("tower-disc")).toHaveCount(4);
  });
});

test("Grid keeps its form until recomeçar, and a goal in the address wins", async ({ page }) => {
  await page.goto("grid");
  await page.getByTestId("grid-size-input").fill("12");
  await page.getByTestId("grid-goal").selectOption("squares");
  await page.getByTestId("grid-level").selectOption("easy");
  await expectKept(page, "grid", () => expectGridForm(page, "12", "squares", "easy"));

  await page.goto("grid?goal=groups");
  await expectGridForm(page, "12", "groups", "easy");

  await page.getByTestId("grid-start-button").click();
  await expect(page.getByTestId("grid-cell")).toHaveCount(144);
  await Promise.all([page.waitForEvent("load"), page.getByTestId("grid-start-button").click()]);
  await expectGridForm(page, "4", "groups", "random");
});
