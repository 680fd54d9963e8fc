// The lane as a game: the guest's match, the look of a strike, and the career.
import type { Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { Bowling } from "./pages/bowling";
import { visit } from "./pages/games";
import { doubleTap, expectInView, pressInView } from "./support/sight";
import { PHONE, expect, expectAccessible, expectFitsPhone, expectStatus, idle, test } from "./support/test";

const rivals = (page: Page) => expect.poll(() => page.getByTestId("career-rival").evaluateAll((all) => all.map(({ dataset }) => dataset.state![0]).join("")));

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  test("a guest bowls after one press, on a lane that fills the screen, and finds the match again", async ({ page }) => {
    const match = new Bowling(page);
    await visit(page, "bowling");
    await expectInView(match.get("guest-button"));
    await doubleTap(match.get("guest-button"));
    await expectInView(match.get("bowling-lane"));
    const lane = (await match.get("bowling-lane").boundingBox())!;
    expect([lane.width > 330, lane.height > 0.57 * 640]).toEqual([true, true]);
    await expect(match.get("bowling-gesture")).toBeVisible();
    await expect(match.get("bowling-oil")).toHaveAttribute("data-oil", "house");
    await match.throw();
    await expect(match.get("bowling-gesture")).toBeHidden();
    const rolls = await match.rolls();

    await expect(match.get("frame-total").first()).toBeHidden();
    await pressInView(match.get("sheet-toggle"));
    await expectInView(match.row(1).getByTestId("bowling-max"));
    await expectFitsPhone(page);
    await page.goBack();
    await match.get("guest-button").tap();
    await page.reload();
    await expect.poll(() => match.rolls()).toEqual(rolls);
    await match.finish();
    await pressInView(match.get("career-next-button"));
    await rivals(page).toBe("ollllllllllllll");
    await expectFitsPhone(page);
  });

  test("whoever makes a profile can bring the guest's career along", async ({ page }) => {
    const match = new Bowling(page);
    await visit(page, "bowling/career?seed=1");
    await match.get("career-rival").first().tap();
    await match.finish();
    await signUp(page, "Ana");
    await visit(page, "bowling/career");
    await rivals(page).toBe("ollllllllllllll");
    await pressInView(match.get("career-claim-button"));
    await rivals(page).toBe("bolllllllllllll");
    await expect(match.get("career-claim-button")).toBeHidden();
  });
});

test("a win opens the next rival and brings its ball, unless a throw was undone", async ({ page }) => {
  const match = new Bowling(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await match.open();
  await match.get("career-link").click();
  const playTico = async () => {
    await page.locator("[data-testid=career-rival][data-name=Tico]").click();
    await expect(match.row(1)).toHaveAttribute("data-player", "Tico");
  };
  await playTico();
  await expect(page.getByTestId(/^(quick-throw|bowling-bumpers|ball-select)$/)).toHaveCount(0);
  await match.throw();
  await match.get("undo-button").click();
  await match.finish();
  await expectStatus(page, "won");
  await match.get("career-next-button").click();
  await rivals(page).toBe("ollllllllllllll");

  await playTico();
  await match.finish();
  await expect(match.get("career-prize")).toContainText("plástico");
  await match.get("career-next-button").click();
  await expect(match.row(1)).toHaveAttribute("data-player", "Dona Zuzu");
  await expect(match.get("aim-heading")).toHaveText("Mira: pino 1, pela direita");
  await match.get("ball-select").selectOption("plastic");
  await expect(match.get("aim-heading")).toContainText("pino 3");
  await match.get("career-link").click();
  await rivals(page).toBe("bolllllllllllll");
  await expectAccessible(page);
  await match.get("logout-button").click();
  await rivals(page).toBe("ollllllllllllll");
});

test("a strike is called once its pins are down, leaves with the rival's ball, and can be watched again", async ({ page }) => {
  const match = new Bowling(page);
  await page.clock.install();
  await match.open("?seed=1");
  await match.create({ level: "very-easy" });
  await idle(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const runUntil = async (isDone: () => Promise<boolean>) => {
    for (let steps = 0; !(await isDone()); steps++) {
      expect(steps).toBeLessThan(60);
      await page.clock.runFor(200);
    }
  };
  await match.get("throw-button").dispatchEvent("click");
  await runUntil(() => match.get("bowling-call").isVisible());
  await expect(match.get("bowling-call")).toHaveText("Strike!");
  await expect(match.get("bowling-bowler")).toHaveText("Ana");
  await runUntil(async () => (await match.get("bowling-bowler").textContent()) !== "Ana");
  await page.clock.runFor(400);
  await expect(match.get("bowling-bowler")).toHaveText((await match.row(1).getAttribute("data-player"))!);
  await expect(match.get("bowling-call")).toBeHidden();
  await expect(match.frame(1, 1)).toHaveAttribute("data-rolls", "");

  await match.get("strike-replay-button").dispatchEvent("click");
  await expect(match.get("bowling-bowler")).toHaveText("Ana");
  await expect(match.frame(1, 1)).toHaveAttribute("data-rolls", /^\d+$/);
  await runUntil(async () => (await match.get("game-status").getAttribute("data-busy")) === "false");
  await expect(match.frame(1)).toHaveAttribute("data-rolls", "10");
  await expect(match.row(0)).toHaveAttribute("data-turn", "true");
});

test("a level brings its own oil, and the house's is always on offer", async ({ page }) => {
  const match = new Bowling(page);
  await match.open();
  await match.get("match-new-button").click();
  await match.get("match-difficulty").selectOption("hard");
  await expect(match.get("match-oil").locator("option")).toHaveText([/curto/, /casa/]);
  await match.get("match-create-button").click();
  await expect(match.get("bowling-oil")).toHaveAttribute("data-oil", "short");
  await expect(match.get("aim-heading")).toContainText("pino 2");
});

test("sound starts on the press that throws, before any pin falls", async ({ page }) => {
  await page.addInitScript(() => {
    const resume = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () {
      document.documentElement.dataset.resumedOn ??= window.event?.type ?? "nothing";
      return resume.call(this);
    };
  });
  await visit(page, "settings");
  await page.getByTestId("sound-toggle").check();
  await visit(page, "bowling/spares");
  await page.getByTestId("throw-button").click();
  await expect(page.locator("html")).toHaveAttribute("data-resumed-on", "pointerup");
});
