import { Bowling, totalsOf } from "./pages/bowling";
import { PHONE, expect, expectAccessible, expectFitsPhone, idle, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const quick of [true, false]) {
  test(`the throw button plays a whole match ${quick ? "of quick throws" : "on the lane"}`, async ({ page }) => {
    const bowling = new Bowling(page);
    await bowling.open();
    await bowling.create({ quick });
    await expect(bowling.get("bowling-lane")).toHaveCount(quick ? 0 : 1);
    await expect(bowling.row(0)).toHaveAttribute("data-turn", "true");
    await expect(bowling.row(0)).toHaveAttribute("data-bot", "false");
    await expect(bowling.row(1)).toHaveAttribute("data-bot", "true");
    await bowling.finish();
    const scores = [];
    for (const seat of [0, 1]) {
      const totals = totalsOf(await bowling.rolls(seat));
      await bowling.expectTotals(totals, seat);
      await expect(bowling.row(seat).getByTestId("bowling-total")).toHaveText(String(totals[9]));
      scores.push(totals[9]);
    }
    const [mine, theirs] = scores;
    await expect(bowling.get("game-status")).toHaveAttribute("data-status", ["lost", "drawn", "won"][Math.sign(mine - theirs) + 1]);
    await expect(bowling.row(0)).toHaveAttribute("data-winner", String(mine >= theirs));
    await expect(bowling.row(1)).toHaveAttribute("data-winner", String(theirs >= mine));
    await expect(bowling.get("throw-button")).toBeDisabled();
    await bowling.get("rematch-button").click();
    await expect(bowling.frame(1)).toHaveAttribute("data-rolls", "");
    await bowling.get("matches-link").click();
    await expect(bowling.get("match-item")).toHaveCount(2);
    await bowling.get("statistics-button").click();
    await expect(bowling.get("stats-best")).toHaveText(String(mine));
  });
}

test("the pins left standing follow each ball, and a seed fixes them", async ({ page, otherBrowser, site }) => {
  const games = [];
  for (const each of [page, await otherBrowser()]) {
    const bowling = new Bowling(each);
    await each.goto(`${site}bowling?seed=7`);
    await bowling.signUp("Ana");
    await bowling.create({ level: "very-hard", quick: true, alone: true });
    for (let ball = 0; ball < 6; ball++) {
      await bowling.throw();
      const last = (await bowling.rolls()).findLast((frame) => frame.length) ?? [];
      await expect(bowling.get("pins-standing")).toHaveAttribute("data-count", String(last.length === 1 && last[0] < 10 ? 10 - last[0] : 10));
    }
    games.push(await bowling.rolls());
  }
  expect(games[0]).toEqual(games[1]);
});

test("a level has three opponents, and a match up to six players", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.get("match-new-button").click();
  const names = new Set<string>();
  for (const level of ["very-easy", "easy", "medium", "hard", "very-hard"]) {
    await bowling.get("match-difficulty").selectOption(level);
    await expect(bowling.get("opponent-style")).toHaveText([/\w/, /\w/, /\w/]);
    for (const name of await page.locator(".bowling-opponent .bowling-fact span").allTextContents()) names.add(name);
  }
  expect(names.size).toBe(15);
  for (let added = 0; added < 4; added++) await bowling.get("player-add-button").click();
  await expect(bowling.get("player-add-button")).toBeDisabled();
  await expectAccessible(page);
  await bowling.get("match-create-button").click();
  await expect(bowling.get("bowling-row")).toHaveCount(6);
  await expect(bowling.row(1)).toHaveAttribute("data-player", /^(Valentina|Mestre Bento|Aurora)$/);
  await expect(bowling.row(1).locator(".bowling-portrait")).toBeVisible();
});

test("a match survives a reload, and its deletion can be undone", async ({ page, context }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  const otherTab = new Bowling(await context.newPage());
  await otherTab.page.goto("bowling");
  await page.bringToFront();
  await bowling.create({ quick: true });
  await bowling.throw();
  const rolls = await bowling.rolls();
  await page.reload();
  await bowling.row().waitFor();
  expect(await bowling.rolls()).toEqual(rolls);
  await expect(otherTab.get("match-item")).toHaveCount(1);
  const address = page.url();
  await bowling.get("matches-link").click();
  await expectAccessible(page);
  await bowling.get("match-delete-button").click();
  await expect(bowling.get("match-item")).toHaveCount(0);
  await otherTab.page.goto(address);
  await expect(otherTab.get("game-error")).toContainText("não existe");
  await bowling.get("undo-button").click();
  await bowling.get("match-item").click();
  await bowling.row().waitFor();
  expect(await bowling.rolls()).toEqual(rolls);
});

test("a second tab follows a match without throwing for its bot", async ({ page, context }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.create({ quick: true });
  const otherTab = new Bowling(await context.newPage());
  await otherTab.page.goto(page.url());
  await otherTab.row().waitFor();
  while ((await bowling.rolls(1))[0].length === 0) await bowling.throw();
  await expect(bowling.get("game-status")).toContainText("Ana: ");
  await idle(otherTab.page);
  await expect.poll(() => otherTab.rolls(1)).toEqual(await bowling.rolls(1));
});

test("a profile sees each match that it is in, and gets its own record", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open("");
  await bowling.create();
  const anasOwn = page.url();
  await page.goto("bowling");
  await bowling.get("logout-button").click();
  await bowling.signUp("Bia");
  await expect(bowling.get("match-item")).toHaveCount(0);
  await page.goto(anasOwn);
  await expect(bowling.get("game-error")).toBeVisible();
  await page.goto("bowling/new");
  await bowling.get("match-player").selectOption({ label: "Ana" });
  await bowling.get("match-create-button").click();
  await bowling.get("quick-throw").check();
  await bowling.finish();
  await bowling.get("matches-link").click();
  await bowling.get("logout-button").click();
  await bowling.get("login-name").fill("Ana");
  await bowling.get("login-button").click();
  await expect(bowling.get("match-item")).toHaveCount(2);
  await page.goto("records");
  await expect(bowling.get("record-row")).toHaveAttribute("data-played", "1");
});

test("undo takes back the bot's balls with the player's, and marks the match", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open("");
  await bowling.create({ quick: true });
  while ((await bowling.rolls(1))[0].length === 0) await bowling.throw();
  const bots = await bowling.rolls(1);
  await expect(bowling.get("game-status")).toHaveAttribute("data-assisted", "false");
  await bowling.get("undo-button").click();
  await expect(bowling.frame(1, 1)).toHaveAttribute("data-rolls", "");
  await expect(bowling.get("game-status")).toHaveAttribute("data-assisted", "true");
  await bowling.get("redo-button").click();
  await expect(bowling.frame(1, 1)).toHaveAttribute("data-rolls", bots[0].join());
});

test("a shared sheet opens with no profile, and a cut link says so", async ({ page, otherBrowser }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.create({ quick: true });
  await bowling.throw();
  await bowling.throw();
  await bowling.get("share-button").click();
  const link = await bowling.get("share-link").inputValue();
  const friend = new Bowling(await otherBrowser());
  await friend.page.goto(link);
  await expect(friend.row()).toHaveAttribute("data-player", "Ana");
  expect([await friend.rolls(0), await friend.rolls(1)]).toEqual([await bowling.rolls(0), await bowling.rolls(1)]);
  await friend.page.goto(link.slice(0, -5));
  await expect(friend.get("game-error")).toContainText("incompleto");
});

test("a gutter ball takes nothing, unless the bumpers are up", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.create({ alone: true });
  await bowling.get("aim-direction").fill("25");
  await expect(bowling.get("aim-heading")).toHaveText("Mira: canaleta");
  await bowling.throw();
  await expect(bowling.frame(1)).toHaveAttribute("data-rolls", "0");
  await bowling.get("bowling-bumpers").check();
  await bowling.throw();
  await expect(bowling.frame(1)).toHaveAttribute("data-rolls", /^0,[1-9]/);
  await page.reload();
  await expect(bowling.get("bowling-bumpers")).toBeChecked();
});

test("a drag moves the ball, and a bent swipe throws it with spin", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.create({ alone: true });
  const lane = await bowling.get("bowling-lane").evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
  const to = (x: number, y: number) => page.mouse.move(lane.x + lane.width * x, lane.y + lane.height * y, { steps: 4 });
  await to(0.6, 0.9);
  await page.mouse.down();
  await to(0.5, 0.9);
  await page.mouse.up();
  await expect(bowling.get("aim-position")).toHaveValue("2");
  await expect(bowling.frame(1)).toHaveAttribute("data-rolls", "");
  await page.mouse.down();
  await to(0.57, 0.55);
  await to(0.5, 0.2);
  await page.mouse.up();
  await expect(bowling.frame(1)).toHaveAttribute("data-rolls", /\d/);
  expect(Number(await bowling.get("aim-spin").inputValue())).toBeLessThan(-40);
  expect(Number(await bowling.get("aim-power").inputValue())).toBeGreaterThan(70);
});

test("the keyboard alone aims and finishes a match", async ({ page }) => {
  const bowling = new Bowling(page);
  const tabTo = async (id: string) => {
    await bowling.get(id).waitFor();
    for (let presses = 0; !(await bowling.get(id).evaluate((target) => target === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
  };
  await page.goto("bowling?seed=2&lang=en");
  await tabTo("login-name");
  await page.keyboard.type("Ana");
  for (const id of ["signup-button", "match-new-button", "match-create-button"]) {
    await tabTo(id);
    await page.keyboard.press("Enter");
  }
  await tabTo("bowling-lane");
  for (const key of ["ArrowLeft", "d", "ArrowUp", "q"]) await page.keyboard.press(key);
  for (const [dial, value] of Object.entries({ position: "8", direction: "1", power: "65", spin: "-35" })) {
    await expect(bowling.get(`aim-${dial}`)).toHaveValue(value);
  }
  await expect(page.locator("#announcer")).toContainText("Aim: pin 1");
  await bowling.finish(() => page.keyboard.press("Enter"));
  await expect(bowling.get("game-status")).toContainText(/wins|tie/);
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a ball is saved at once, shown when it lands, and can be skipped", async ({ page }) => {
    const bowling = new Bowling(page);
    await page.clock.install();
    await bowling.open();
    await bowling.create({ alone: true });
    await page.clock.pauseAt(Date.now() + 60_000);
    const picture = () => bowling.get("bowling-lane").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await bowling.get("throw-button").dispatchEvent("click");
    await expect(bowling.get("game-status")).toHaveAttribute("data-busy", "true");
    const before = await picture();
    await page.clock.runFor(200);
    expect(await picture()).not.toBe(before);
    await expect(bowling.frame(1)).toHaveAttribute("data-rolls", "");
    await expect(bowling.get("undo-button")).toBeEnabled();
    await bowling.get("skip-button").dispatchEvent("click");
    await page.clock.runFor(50);
    await idle(page);
    await expect(bowling.frame(1)).toHaveAttribute("data-rolls", /\d/);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch alone finishes a match, and every screen fits", async ({ page }) => {
    const bowling = new Bowling(page);
    await bowling.open();
    await bowling.get("match-new-button").tap();
    await bowling.get("match-create-button").waitFor();
    await expectFitsPhone(page);
    await bowling.get("match-create-button").tap();
    await expect(bowling.get("bowling-animations")).not.toBeChecked();
    await bowling.get("throw-button").tap();
    await idle(page);
    await expectAccessible(page);
    await bowling.finish(() => bowling.get("throw-button").tap());
    for (const [width, height] of [[360, 640], [640, 320], [320, 568]]) {
      await page.setViewportSize({ width, height });
      await expectFitsPhone(page);
    }
    await bowling.get("matches-link").tap();
    await bowling.get("match-item").waitFor();
    await expectFitsPhone(page);
  });
});
