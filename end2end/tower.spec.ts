import { TowerPage, centre, shortest } from "./pages/tower";
import { PHONE, expect, expectAccessible, expectFitsPhone, expectStatus, test } from "./support/test";

test("starts with three discs on the first of three pegs, largest at the bottom", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.expectStacks([3, 2, 1], [], []);
  await expect(page.getByTestId("tower-discs")).toHaveValue("3");
  await expect(page.getByTestId("tower-pegs")).toHaveValue("3");
  const [peg, small, large] = await Promise.all([tower.peg(0), tower.disc(1), tower.disc(3)].map(async (part) => (await part.boundingBox())!));
  expect(small.width).toBeLessThan(large.width);
  expect(small.y).toBeLessThan(large.y);
  expect(peg.y + peg.height - large.y - large.height).toBeLessThan(30);
});

test("a move takes two clicks, and putting a disc back is no move", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  const resting = (await centre(tower.disc(1))).y;
  await tower.peg(0).click();
  await expect(tower.peg(0)).toHaveAttribute("data-selected", "true");
  await expect.poll(async () => (await centre(tower.disc(1))).y).toBeLessThan(resting - 40);
  await tower.peg(0).click();
  await expect(tower.peg(0)).toHaveAttribute("data-selected", "false");
  await tower.expectMoves(0);
  await tower.play([0, 2]);
  await tower.expectStacks([3, 2], [], [1]);
  await tower.expectMoves(1);
  await expect(page.locator("#announcer")).toHaveText("Disco 1 no pino 3.");
  await expect(tower.peg(0)).toHaveAccessibleName("Pino 1: discos, de baixo para cima, 3, 2");
});

test("a refused move says why and changes nothing", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.peg(1).click();
  await expect(page.getByTestId("game-error")).toContainText("vazio");
  await tower.play([0, 1], [0, 1]);
  await expect(page.getByTestId("game-error")).toHaveText("O disco 2 não pode ficar sobre o disco 1, que é menor.");
  await tower.expectStacks([3, 2], [1], []);
  await tower.expectMoves(1);
  await tower.play([0, 2]);
  await expect(page.getByTestId("game-error")).toHaveCount(0);
});

test("a win shows a message with no alert, and offers one more disc", async ({ page, errors }) => {
  page.on("dialog", (dialog) => errors.push(dialog.message()));
  const tower = await new TowerPage(page).open();
  await tower.play(...shortest(3, 0, 1));
  await expectStatus(page, "won");
  await expect(page.getByTestId("game-status")).toHaveText("Você venceu em 7 movimentos, o mínimo possível!");
  await tower.play([1, 2]);
  await tower.expectStacks([], [3, 2, 1], []);
  await page.getByTestId("tower-more-button").click();
  await tower.expectStacks([4, 3, 2, 1], [], []);
  await expect(page.getByTestId("tower-discs")).toHaveValue("4");
  await expect(tower.peg(0)).toBeFocused();
});

test("a new game resets everything with no reload, and can be undone", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.play([0, 1]);
  await tower.peg(0).click();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await page.getByTestId("new-game-button").click();
  await tower.expectStacks([3, 2, 1], [], []);
  await tower.expectMoves(0);
  await expect(tower.peg(0)).toHaveAttribute("data-selected", "false");
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  await page.getByTestId("undo-button").click();
  await tower.expectStacks([3, 2], [1], []);
});

test("offers 3 to 12 discs and 3 to 5 pegs", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await expect(page.getByTestId("tower-discs").locator("option")).toHaveText("3 4 5 6 7 8 9 10 11 12".split(" "));
  await expect(page.getByTestId("tower-pegs").locator("option")).toHaveText(["3", "4", "5"]);
  await page.getByTestId("tower-discs").selectOption("4");
  await page.getByTestId("tower-pegs").selectOption("5");
  await tower.type([0, 4]);
  await tower.expectStacks([4, 3, 2], [], [], [], [1]);
});

test("a board in the address starts that position, and only the last peg wins it", async ({ page }) => {
  const tower = await new TowerPage(page).open("?board=011&pegs=3");
  await tower.expectStacks([1], [3, 2], []);
  await tower.type([0, 1]);
  await tower.expectMoves(1);
  await expectStatus(page, "playing");
  await tower.type(...shortest(3, 1, 2));
  await expectStatus(page, "won");
});

test("a malformed board gets a message and a playable game", async ({ page }) => {
  for (const [query, cause] of [["0x0", "só aceita dígitos"], ["003", "não existe"], ["0", "de 3 a 12"], ["000&pegs=9", "de 3 a 5"]]) {
    const tower = await new TowerPage(page).open(`?board=${query}`);
    await expect(page.getByTestId("game-error")).toContainText(cause);
    await tower.expectStacks([3, 2, 1], [], []);
  }
});

test("a seed fixes the scramble, and retry starts it over", async ({ page, otherBrowser }) => {
  const towers = [new TowerPage(page), new TowerPage(await otherBrowser())];
  for (const tower of towers) {
    await tower.open(`?seed=4`);
    await tower.page.getByTestId("tower-discs").selectOption("9");
    await tower.page.getByTestId("tower-scramble-button").click();
    await expect(tower.page.getByTestId("game-status")).toHaveText("Junte todos os discos no pino 3.");
  }
  const start = await towers[1].stacks();
  await towers[0].expectStacks(...start);
  await towers[0].play(await towers[0].hint());
  await towers[0].expectMoves(1);
  await page.getByTestId("tower-retry-button").click();
  await towers[0].expectStacks(...start);
});

test("the game survives a reload, undoes, redoes and travels in a link", async ({ page, otherBrowser }) => {
  const tower = await new TowerPage(page).open("?board=0123&pegs=4");
  await tower.type([2, 3], [1, 3]);
  await page.reload();
  await tower.expectStacks([1], [], [], [4, 3, 2]);
  await page.keyboard.press("Control+z");
  await tower.expectStacks([1], [2], [], [4, 3]);
  await page.keyboard.press("Control+y");
  await page.getByTestId("share-button").click();
  await page.getByTestId("share-moves").check();
  const friend = new TowerPage(await otherBrowser());
  await friend.page.goto(await page.getByTestId("share-link").inputValue());
  await friend.expectStacks([1], [], [], [4, 3, 2]);
  await friend.expectMoves(2);
});

test("a dragged disc follows the mouse and drops on the peg below", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  const drag = async (size: number, peg: number) => {
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await tower.disc(size).hover();
    await page.mouse.down();
    const target = await centre(tower.peg(peg));
    await page.mouse.move(target.x, target.y - 60, { steps: 3 });
    await expect.poll(async () => Math.abs((await centre(tower.disc(size))).x - target.x)).toBeLessThan(3);
    await page.mouse.up();
  };
  await drag(1, 2);
  await tower.expectStacks([3, 2], [], [1]);
  await drag(2, 2);
  await expect(page.getByTestId("game-error")).toContainText("menor");
  await drag(2, 0);
  await expect(page.locator("[data-selected=true]")).toHaveCount(0);
  await tower.expectMoves(1);
  await tower.play([0, 1]);
  await tower.expectStacks([3], [2], [1]);
});

test("a disc lifts, travels and drops, unless motion is reduced", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.type([0, 2]);
  const flightOnUndo = () => page.evaluate(async () => {
    document.querySelector<HTMLElement>("[data-testid=undo-button]")!.click();
    await new Promise(requestAnimationFrame);
    const disc = document.querySelector("[data-size='1']")!;
    return disc.getAnimations().flatMap((flight) => [0, 0.33, 0.66, 0.99].map((part) => {
      flight.currentTime = part * Number(flight.effect!.getTiming().duration);
      const { x, y } = disc.getBoundingClientRect();
      return { x: Math.round(x), y: Math.round(y) };
    }));
  });
  const [start, lifted, arrived, dropped] = await flightOnUndo();
  expect([lifted.x, arrived.y, dropped.x]).toEqual([start.x, lifted.y, arrived.x]);
  expect(lifted.y).toBeLessThan(Math.min(start.y, dropped.y) - 40);
  expect(arrived.x).toBeLessThan(start.x - 200);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tower.type([0, 2]);
  expect(await flightOnUndo()).toEqual([]);
});

test("the keyboard alone wins, on a board that is one tab stop", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await page.getByTestId("tower-lesson-link").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(tower.peg(0)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  let cursor = 0;
  for (const peg of shortest(3).flat()) {
    for (; cursor !== peg; cursor += Math.sign(peg - cursor)) await page.keyboard.press(peg > cursor ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
  }
  await expectStatus(page, "won");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByTestId("tower-lesson-link")).toBeFocused();
});

test("is accessible mid-game, with a hint and a solution", async ({ page }) => {
  const tower = await new TowerPage(page).open("?board=001120");
  await page.getByTestId("solve-button").click();
  await page.getByTestId("solution").waitFor();
  await tower.peg((await tower.hint())[0]).click();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch alone wins, by taps and by a drag", async ({ page }) => {
    const tower = await new TowerPage(page).open();
    const [from, to] = [await centre(tower.disc(1)), await centre(tower.peg(2))];
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await expect(tower.peg(2)).toHaveClass(/target/);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tower.expectMoves(1);
    for (const peg of shortest(3).slice(1).flat()) await tower.peg(peg).tap();
    await expectStatus(page, "won");
    await expectFitsPhone(page);
  });

  test("twelve discs on five pegs each have a width, a colour and a number of their own", async ({ page }) => {
    await new TowerPage(page).open("?board=000000000000&pegs=5");
    for (const [width, height] of [[320, 568], [568, 320]]) {
      await page.setViewportSize({ width, height });
      await expectFitsPhone(page);
      await expect(page.getByTestId("tower-board")).toBeInViewport({ ratio: 0.99 });
      const looks = await page.getByTestId("tower-disc").evaluateAll((discs) =>
        discs.map((disc) => [disc.clientWidth, getComputedStyle(disc).backgroundColor, getComputedStyle(disc, "::before").content]));
      for (const trait of [0, 1, 2]) expect(new Set(looks.map((look) => look[trait])).size).toBe(12);
    }
  });
});
