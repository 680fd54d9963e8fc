import { readFileSync } from "node:fs";
import { Bowling, USUAL_LINE } from "./pages/bowling";
import { PHONE, expect, expectAccessible, expectFitsPhone, expectStatus, test as base } from "./support/test";

const USUAL_TOTALS = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];

const test = base.extend<{ keeper: Bowling }>({
  keeper: async ({ page }, use) => {
    await page.goto("bowling/scorekeeper");
    await page.getByTestId("pins-0").waitFor();
    await use(new Bowling(page));
  },
});

async function commit(keeper: Bowling, id: string, text: string, nth = 0): Promise<void> {
  await keeper.get(id).nth(nth).fill(text);
  await keeper.get(id).nth(nth).press("Tab");
}

async function enterTotal(keeper: Bowling, total: number | string): Promise<void> {
  await keeper.get("total-input").fill(String(total));
  await keeper.get("total-button").click();
}

test("the keypad scores a game, and offers only possible counts", async ({ keeper, page }) => {
  await expect(keeper.get("bowling-row")).toHaveCount(1);
  await keeper.keypad(10, 7);
  await expect(keeper.get("pins-3")).toBeEnabled();
  await expect(keeper.get("pins-4")).toBeDisabled();
  await keeper.expectTotals([]);
  await expect(keeper.get("bowling-max")).toHaveText("280");
  await keeper.keypad(3, 9, 0);
  await keeper.get("pins-foul").click();
  await page.reload();
  await keeper.expectTotals([20, 39, 48]);
  await expect(page.locator(".bowling-balls [role=img]")).toHaveText(["X", "7", "/", "9", "-", "F"]);
});

test("it is one click from the sign-in screen", async ({ page }) => {
  await page.goto("bowling");
  await page.getByTestId("scorekeeper-link").click();
  await expect(page.getByTestId("pins-10")).toBeEnabled();
});

test("a typed line replaces the game, and an impossible one names its frame", async ({ keeper, page }) => {
  await keeper.type(USUAL_LINE.toLowerCase());
  await keeper.expectTotals(USUAL_TOTALS);
  await expectStatus(page, "won");
  await keeper.type("X X 75");
  await expect(keeper.get("game-error")).toHaveText("Frame 3: só há 3 pinos em pé.");
  await expect(keeper.get("score-input")).toHaveValue("X X 75");
  await keeper.expectTotals(USUAL_TOTALS);
  await keeper.type("10,7,3,9,0");
  await keeper.expectTotals([20, 39, 48]);
  for (const [line, word] of [["XX", "Double"], ["XXX", "Turkey"], ["X".repeat(12), "Jogo perfeito"]]) {
    await keeper.type(line);
    await expect(keeper.get("game-status")).toContainText(word);
  }
});

test("tapped pins circle a split and feed the statistics", async ({ keeper, page }) => {
  for (const pin of [7, 10]) await keeper.get("pin-button").nth(pin - 1).click();
  await keeper.get("pins-invert").click();
  await keeper.get("pins-enter").click();
  await expect(keeper.frame(1).locator("[data-split=true]")).toHaveAccessibleName("8 pinos, split 7-10");
  await expect(keeper.get("pin-button").first()).toBeDisabled();
  await expect(keeper.get("stats-leaves")).toHaveText("7-10 (1×)");
  await keeper.frame(1).click();
  await expectAccessible(page);
});

test("a correction rescores what follows, and is no assistance", async ({ keeper }) => {
  await keeper.type("X 7/ 9-");
  await keeper.frame(1).click();
  await keeper.keypad(6);
  await expect(keeper.get("game-status")).toContainText("frame 1, bola 2");
  await keeper.keypad(2);
  await keeper.expectTotals([8, 27, 36]);
  await keeper.frame(2).click();
  await keeper.get("correct-ball").nth(1).click();
  await keeper.keypad(1);
  await keeper.expectTotals([8, 16, 25]);
  await keeper.get("undo-button").click();
  await keeper.expectTotals([8, 27, 36]);
  await expect(keeper.get("game-status")).toHaveAttribute("data-assisted", "false");
});

test("up to eight players take turns, or bowl out of order", async ({ keeper }) => {
  for (let added = 0; added < 7; added++) await keeper.get("player-add-button").click();
  await expect(keeper.get("player-add-button")).toBeDisabled();
  await commit(keeper, "bowler-name", "<b>Bia</b>", 1);
  await keeper.keypad(10);
  await expect(keeper.row(1)).toHaveAttribute("data-turn", "true");
  await expect(keeper.row(1)).toContainText("<b>Bia</b>");
  await keeper.row(5).getByRole("button").click();
  await keeper.keypad(4, 4);
  await expect(keeper.frame(1, 5)).toHaveAttribute("data-rolls", "4,4");
  await expect(keeper.row(1)).toHaveAttribute("data-turn", "true");
  await keeper.get("player-remove-button").first().click();
  await expect(keeper.row(0)).toHaveAttribute("data-player", "<b>Bia</b>");
});

test("a series of three with a handicap adds up, and exports", async ({ keeper, page }) => {
  await keeper.get("handicap-on").check();
  await commit(keeper, "handicap-percent", "150");
  await expect(keeper.get("game-error")).toContainText("0 a 100");
  await commit(keeper, "handicap-percent", "80");
  await commit(keeper, "handicap-base", "200");
  await commit(keeper, "bowler-average", "150");
  await keeper.type(USUAL_LINE);
  await expect(keeper.get("bowling-handicap-total")).toHaveText("207");
  await expect(keeper.get("handicap-base")).toBeDisabled();
  await expect(keeper.get("bowler-average")).toBeDisabled();
  for (const total of [100, 133]) {
    await keeper.get("series-next-button").click();
    await enterTotal(keeper, total);
  }
  await expect(keeper.get("series-game")).toHaveText(["167", "100", "133"]);
  await expect(keeper.get("series-handicap-total")).toHaveText("520");
  await expect(keeper.get("series-next-button")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), keeper.get("bowling-export-csv").click()]);
  const lines = readFileSync(await download.path(), "utf8").trim().split("\r\n");
  expect(lines.slice(1, 3)).toEqual([`1,Jogador 1,${USUAL_LINE},${USUAL_TOTALS},167,40,207`, "2,Jogador 1,,,,,,,,,,,,100,40,140"]);
});

test("statistics outlast the autosaves, and give the next handicap", async ({ keeper, page }) => {
  await enterTotal(keeper, 301);
  await expect(keeper.get("game-error")).toContainText("0 a 300");
  await keeper.type("-- -- -- -- -- -- -- -- -- X7/");
  await expect(keeper.get("stats-strikes")).toHaveText("9% (1/11)");
  await expect(keeper.get("stats-spares")).toHaveText("10% (1/10)");
  await expect(keeper.get("stats-first-ball")).toHaveText("1,5");
  for (let game = 0; game < 11; game++) {
    await keeper.get("new-game-button").click();
    await enterTotal(keeper, 140);
  }
  await page.reload();
  await expect(keeper.get("stats-games")).toHaveText("12");
  await expect(keeper.get("stats-average")).toHaveText("130,0");
  await expect(keeper.get("stats-best")).toHaveText("140");
  await keeper.get("new-game-button").click();
  await keeper.get("handicap-on").check();
  await expect(keeper.get("bowling-handicap-total")).toHaveText("81");
});

test("a link shows the sheet elsewhere, and keeps the game in progress there", async ({ keeper, otherBrowser, page }) => {
  await keeper.type(USUAL_LINE);
  await keeper.get("share-button").click();
  const friend = new Bowling(await otherBrowser());
  await friend.page.goto(page.url());
  await friend.type("81");
  await friend.page.goto(await keeper.get("share-link").inputValue());
  await friend.expectTotals(USUAL_TOTALS);
  await expect(friend.get("stats-games")).toHaveText("0");
  await friend.get("undo-button").click();
  await friend.get("undo-button").click();
  await friend.expectTotals([9]);
});

test("printing shows the sheet without the controls", async ({ keeper, page }) => {
  await page.evaluate(() => void (window.print = () => (document.title = "printed")));
  await keeper.get("bowling-print").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(keeper.row()).toBeVisible();
  await expect(keeper.get("pins-0")).toBeHidden();
});

test("the screen stays awake only during a game", async ({ keeper, page }) => {
  const locks = await page.evaluateHandle(() => {
    const locks = { held: 0 };
    const request = async () => (locks.held++, { release: () => locks.held-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    return locks;
  });
  const held = () => expect.poll(() => locks.evaluate(({ held }) => held));
  await keeper.keypad(3);
  await held().toBe(1);
  await keeper.type(USUAL_LINE);
  await held().toBe(0);
  await keeper.type("X");
  await held().toBe(1);
  await keeper.get("matches-link").click();
  await held().toBe(0);
});

test("the keyboard alone scores and corrects a game", async ({ keeper, page }) => {
  await page.keyboard.type("x7/9-x-88/-6xxx81", { delay: 20 });
  await keeper.expectTotals(USUAL_TOTALS);
  await keeper.row().getByRole("button").first().focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter", "5"]) await page.keyboard.press(key);
  await expect(keeper.frame(3)).toHaveAttribute("data-rolls", "5,0");
  await expect(keeper.frame(3).getByRole("button")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch alone scores a game, and the screen fits", async ({ keeper, page }) => {
    await keeper.get("handicap-on").tap();
    await commit(keeper, "bowler-average", "120");
    for (let ball = 0; ball < 12; ball++) await keeper.get("pins-10").tap();
    await expectStatus(page, "won");
    await keeper.frame(10).tap();
    for (const [width, height] of [[360, 640], [640, 320], [320, 568]]) {
      await page.setViewportSize({ width, height });
      await expectFitsPhone(page);
    }
  });
});
