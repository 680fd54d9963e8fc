import { TowerPage } from "./pages/tower";
import { expect, expectAccessible, expectFitsPhone, expectStatus, test } from "./support/test";

test("three pegs show the moves that remain, live", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  const remaining = page.getByTestId("tower-remaining");
  await expect(remaining).toHaveText("7");
  await tower.type([0, 2], [0, 1]);
  await expect(remaining).toHaveText("5");
  await tower.type([1, 0]);
  await expect(remaining).toHaveText("6");
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
  await page.getByTestId("tower-pegs").selectOption("4");
  await expect(remaining).toHaveCount(0);
});

test("hints give a reason, mark the run, and alone win by the shortest way", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await page.getByTestId("tower-pegs").selectOption("4");
  await tower.hint();
  await expect(page.getByTestId("hint")).toContainText("abrir caminho para o disco 3");
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "true");
  for (let move = 0; move < 5; move++) await tower.play(await tower.hint());
  await expectStatus(page, "won");
});

for (const [query, moves, optimal, method] of [
  ["000000000000&pegs=3", 4095, true, null],
  ["33330321&pegs=4", 26, true, null],
  ["000000000000&pegs=4", 81, true, "Frame–Stewart, mínimo comprovado"],
  ["000000000&pegs=5", 27, false, "Frame–Stewart, o melhor conhecido"],
  ["012301230&pegs=4", null, false, "pode haver outro menor"],
] as const) {
  test(`solves ${query} and says how good the solution is`, async ({ page }) => {
    const tower = await new TowerPage(page).open(`?board=${query}`);
    await page.getByTestId("solve-button").click();
    const solution = page.getByTestId("solution");
    await expect(solution).toHaveAttribute("data-optimal", String(optimal));
    await expect(page.getByTestId("tower-method")).toContainText(method ? [method] : []);
    const length = Number(await solution.getAttribute("data-moves"));
    await page.getByTestId("replay-end-button").click();
    await expectStatus(page, "won");
    await tower.expectMoves(moves ?? length);
  });
}

test("the player takes over a solution at any step", async ({ page }) => {
  const tower = await new TowerPage(page).open("?board=002");
  await page.getByTestId("solve-button").click();
  await page.getByTestId("replay-step-button").click();
  await tower.expectStacks([2], [1], [3]);
  await tower.play([0, 2]);
  await expect(page.getByTestId("solution")).toHaveCount(0);
  await page.getByTestId("solve-button").click();
  await page.getByTestId("replay-play-button").click();
  await expectStatus(page, "won");
  await tower.expectMoves(3);
});

test("the lesson steps through the recursion with its call tree beside the discs", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.type([0, 1]);
  await page.getByTestId("tower-lesson-link").click();
  for (let step = 0; step < 3; step++) await page.getByTestId("lesson-step-button").click();
  await tower.expectStacks([3], [2, 1], []);
  const calls = page.getByTestId("lesson-calls");
  await expect(calls.locator("li:has([aria-current=step])")).toHaveText([/^hanoi\(3, A → C\)/, /^hanoi\(2, A → B\)/, /^hanoi\(1, C → B\)/]);
  await expect(page.getByTestId("lesson-caption")).toHaveText("Movimento 3 de 7: disco 1 de C para B.");
  expect((await calls.boundingBox())!.x).toBeGreaterThan((await tower.disc(1).boundingBox())!.x);
  await expectAccessible(page);
  await page.getByTestId("lesson-back-button").click();
  await tower.expectStacks([3], [2], [1]);
  await page.getByTestId("lesson-exit-link").click();
  await tower.expectStacks([3, 2], [1], []);
});

test("the lesson plays itself, and shows 2ⁿ − 1 grow", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("tower/lesson");
  await page.getByTestId("lesson-discs").selectOption("2");
  await page.getByTestId("lesson-play-button").click();
  await new TowerPage(page).expectStacks([], [], [2, 1]);
  await page.getByTestId("lesson-discs").selectOption("6");
  await page.getByTestId("lesson-end-button").click();
  await new TowerPage(page).expectStacks([], [], [6, 5, 4, 3, 2, 1]);
  const growth = page.getByTestId("lesson-growth");
  await expect(growth.locator("[aria-current=true]")).toHaveText("n = 6: 63");
  await expect(growth.locator("li").last()).toHaveText("n = 12: 4.095");
  await expectFitsPhone(page);
});
