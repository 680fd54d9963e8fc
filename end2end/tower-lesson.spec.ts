// The Tower's lesson: its code, its addresses, its questions, and a projector.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { visit } from "./pages/games";
import { TowerPage, shortest } from "./pages/tower";
import { SIZES, expectInView } from "./support/sight";
import { THEMES, expect, expectAccessible, expectFitsPhone, setTheme, test } from "./support/test";

const caption = (page: Page) => page.getByTestId("lesson-caption");
const runningLine = (page: Page) => page.getByTestId("lesson-code").locator("[aria-current]");
const values = (page: Page) => runningLine(page).locator("mark").evaluateAll((marks) => marks.map((mark) => mark.dataset.value).join(" "));
const run = (program: string, ...parameters: string[]): string =>
  execFileSync(program, parameters, { encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });

const RUNNERS: Record<string, (source: string) => string> = {
  javascript: (source) => run(process.execPath, "--eval", source),
  rust(source) {
    const [file, program] = ["hanoi.rs", "hanoi"].map((name) => test.info().outputPath(name));
    writeFileSync(file, source);
    run("rustc", "-D", "warnings", "-o", program, file);
    return run(program);
  },
};

for (const [language, execute] of Object.entries(RUNNERS)) {
  test(`the ${language} listing, when run, prints the moves that the lesson shows`, async ({ page }) => {
    await visit(page, `tower/lesson?discs=4&code=${language}`);
    const printed = execute((await page.getByTestId("lesson-code").textContent())!).trim().split("\n");
    expect(printed.map((line) => line.slice(2))).toEqual(shortest(4).map(([from, to]) => `${"ABC"[from]} ${"ABC"[to]}`));
    for (const [at, line] of printed.entries()) {
      const [disc, from, to] = line.split(" ");
      await page.getByTestId("lesson-step-button").click();
      await expect(caption(page)).toHaveText(`Movimento ${at + 1} de 15: disco ${disc} de ${from} para ${to}.`);
      await expect(runningLine(page)).toContainText(/console\.log|println!/);
      expect(await values(page)).toBe(line);
    }
  });
}

test("each step has an address, with its line and its language", async ({ page, otherBrowser }) => {
  await visit(page, "tower/lesson?discs=4&step=7");
  await new TowerPage(page).expectStacks([4], [3, 2, 1], []);
  await expect(runningLine(page)).toContainText("escreva");
  await page.getByTestId("lesson-language").selectOption("python");
  await page.getByTestId("lesson-by-line").check();
  for (let steps = 0; steps < 2; steps++) await page.getByTestId("lesson-step-button").click();
  const other = await otherBrowser();
  await visit(other, page.url());
  await expect(caption(other)).toHaveText("Depois do movimento 8 de 15: chama hanoi(3, B → C).");
  await expect(runningLine(other)).toHaveText("hanoi(n - 1, spare, goal, start)");
  expect(await values(other)).toBe("3 B C A");
});

test("an address out of range names its parameter", async ({ page }) => {
  for (const [query, message] of [["discs=7", "de 1 a 6"], ["discs=3&step=8", "de 0 a 7"], ["step=x", "“step”"], ["code=cobol", "“python”"]]) {
    await visit(page, `tower/lesson?${query}`);
    await expect(page.getByTestId("game-error")).toContainText(message);
    await expect(caption(page)).toContainText("Movimento 0 de 7");
  }
});

test("a clicker and the scrubber move through it, and the top call ends done", async ({ page }) => {
  await visit(page, "tower/lesson");
  await page.getByTestId("lesson-discs").focus();
  for (const [key, move] of [["PageDown", 1], ["ArrowRight", 2], ["PageDown", 3], ["PageUp", 2], ["ArrowLeft", 1]] as const) {
    await page.keyboard.press(key);
    await expect(caption(page)).toContainText(`Movimento ${move} de 7`);
  }
  const top = page.getByTestId("lesson-calls").locator("> li");
  await page.getByTestId("lesson-scrubber").fill("6");
  await expect(top).toHaveAttribute("data-done", "false");
  await page.keyboard.press("ArrowRight");
  await expect(caption(page)).toContainText("Movimento 7 de 7");
  await expect(top).toHaveAttribute("data-done", "true");
  await expect(page.getByTestId("lesson-tree").locator("circle[data-done]")).toHaveCount(7);
});

test("it plays at the speed chosen", async ({ page }) => {
  await page.clock.install();
  await visit(page, "tower/lesson?discs=5");
  await caption(page).waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByTestId("lesson-speed-button").click();
  await expect(page.getByTestId("lesson-speed-button")).toContainText("2×");
  await page.getByTestId("lesson-play-button").click();
  for (let move = 1; move <= 3; move++) {
    await expect(caption(page)).toContainText(`Movimento ${move} de 31`);
    await page.clock.runFor(450);
  }
});

test("it asks for the next move or call, and goes on only for the right one", async ({ page }) => {
  await visit(page, "tower/lesson?discs=3");
  await page.getByTestId("lesson-quiz").check();
  await page.reload();
  const [question, answers] = [page.getByTestId("lesson-question"), page.getByTestId("lesson-answer")];
  await answers.filter({ hasNotText: "disco 1 de A para C" }).first().click();
  await expect(question).toHaveText("Não. Quem move agora é hanoi(1, A → C).");
  await expect(caption(page)).toContainText("Movimento 0 de 7");
  await expect(page.getByTestId("lesson-calls")).not.toContainText("disco");
  await expectAccessible(page);
  for (const move of ["disco 1 de A para C", "disco 2 de A para B"]) await answers.filter({ hasText: move }).click();
  await expect(question).toContainText("Certo! 1 de 2 de primeira.");
  await page.getByTestId("lesson-by-line").check();
  await expect(question).toContainText("Qual é a próxima chamada?");
  await answers.filter({ hasText: "hanoi(1, C → B)" }).click();
  await expect(caption(page)).toContainText("chama hanoi(1, C → B)");
});

test("in full screen the code is large, and the whole lesson is in view", async ({ page }) => {
  await visit(page, "tower/lesson?discs=5&step=9&code=rust");
  await page.getByTestId("lesson-quiz").check();
  await page.getByTestId("lesson-full-screen-button").click();
  await expect(page.locator(".tower-lesson:fullscreen")).toBeVisible();
  const code = page.getByTestId("lesson-code");
  expect(await code.evaluate((code) => parseFloat(getComputedStyle(code).fontSize))).toBeGreaterThanOrEqual(24);
  expect(await code.evaluate((code) => code.scrollWidth - code.clientWidth)).toBe(0);
  for (const id of ["lesson-code", "lesson-caption", "lesson-question", "lesson-step-button"]) await expectInView(page.getByTestId(id));
  await expect(page.getByTestId("lesson-calls").locator("[aria-current=step]")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("f");
  await expect(page.locator(":fullscreen")).toHaveCount(0);
});

for (const { name, ...size } of SIZES) {
  test.describe(name, () => {
    test.use(size);
    test("the discs, the running line and the controls are in view together", async ({ page }) => {
      await visit(page, "tower/lesson?discs=4&step=7");
      for (const theme of THEMES) {
        await setTheme(page, theme);
        for (const part of [page.locator(".tower-board"), caption(page), page.getByTestId("lesson-step-button")]) await expectInView(part);
        await expect(runningLine(page).locator("mark").last()).toBeInViewport({ ratio: 1 });
        if (size.isMobile) await expectFitsPhone(page);
      }
    });
  });
}
