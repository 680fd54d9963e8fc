// The Grid's par, hints, solutions and easy deals.
import type { Page } from "@playwright/test";
import { askHint, readBoard, shift, start } from "./pages/grid";
import { expect, expectStatus, test } from "./support/test";

async function solve(page: Page): Promise<number> {
  await page.getByTestId("solve-button").click();
  return Number(await page.getByTestId("solution").getAttribute("data-moves"));
}

test("par costs no record, and hints reach it with a reason for each step", async ({ page }) => {
  await start(page, 4, { goal: "squares", address: "grid" });
  const par = Number(await page.getByTestId("grid-par").textContent());
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
  for (let left = par; left > 0; left--) {
    const name = await askHint(page);
    await expect(page.getByTestId("hint")).toContainText(left === 1 ? "vence" : new RegExp(`(no lugar|próximos movimentos). Faltam ${left},`));
    await expect(page.getByTestId(`grid-shift-${name}`)).toHaveAttribute("data-hint");
    await shift(page, name);
    await expect(page.locator("[data-hint]")).toHaveCount(0);
  }
  await expectStatus(page, "won");
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "true");
});

test("hints on a larger board keep to one plan, across a reload, to the win", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await start(page, 8);
  await shift(page, "E1", "B4");
  await askHint(page);
  const length = Number(/Faltam (\d+) por este/.exec(await page.getByTestId("hint").innerText())?.[1]);
  for (let left = length; left > 0; left--) {
    if (left === length - 5) {
      await page.reload();
      await askHint(page);
    }
    await expect(page.getByTestId("hint")).toContainText(left === 1 ? "vence" : `Faltam ${left} `);
    await page.getByTestId("grid-follow-button").press("Enter");
  }
  await expectStatus(page, "won");
  await expect(page.getByTestId("grid-par")).toHaveCount(0);
  await expect(page.getByRole("grid")).toBeFocused();
});

test("a 4×4 solution is optimal, and the player can take over", async ({ page }) => {
  await start(page, 4, { goal: "squares" });
  const length = await solve(page);
  await expect(page.getByTestId("grid-par")).toHaveText(String(length));
  await expect(page.getByTestId("solution")).toHaveAttribute("data-optimal", "true");
  await page.getByTestId("replay-step-button").click();
  await shift(page, await askHint(page));
  await expect(page.getByTestId("solution")).toHaveCount(0);
  expect(await solve(page)).toBe(length - 2);
  await page.getByTestId("replay-play-button").click();
  await expectStatus(page, "won");
});

for (const goal of ["groups", "squares"]) {
  test(`a 32×32 solution wins ${goal}, and is not called optimal`, async ({ page }) => {
    await start(page, 32, { goal });
    expect(await solve(page)).toBeLessThan(1500);
    await expect(page.getByTestId("solution")).toHaveAttribute("data-optimal", "false");
    await page.getByTestId("replay-end-button").click();
    await expectStatus(page, "won");
    await expect(page.getByTestId("grid-progress")).toContainText("1024 de 1024");
  });
}

test("a move cancels the solver", async ({ page }) => {
  await start(page, 16);
  const status = page.getByTestId("game-status");
  const wasBusy = await status.evaluate(async (status) => {
    document.querySelector<HTMLElement>('[data-testid="solve-button"]')?.click();
    await new Promise((next) => setTimeout(next));
    const { busy } = status.dataset;
    document.querySelector<HTMLElement>('[data-testid="grid-shift-E0"]')?.click();
    return busy;
  });
  expect(wasBusy).toBe("true");
  await expect(status).toHaveAttribute("data-busy", "false");
  await expect(status).toContainText("Junte");
  await expect(page.getByTestId("solution")).toHaveCount(0);
});

test("an easy deal is a few shifts from solved, and its replay goes back to the start", async ({ page }) => {
  await start(page, 16, { goal: "squares", level: "easy" });
  await expectStatus(page, "playing");
  const board = await readBoard(page);
  const length = await solve(page);
  expect(length).toBeLessThanOrEqual(5);
  for (let move = 0; move < length; move++) await shift(page, await askHint(page));
  await expectStatus(page, "won");
  await page.getByTestId("replay-scrubber").fill("0");
  expect(await readBoard(page)).toBe(board);
});
