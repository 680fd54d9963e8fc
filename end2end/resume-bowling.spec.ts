import type { Page } from "@playwright/test";
import { Bowling } from "./pages/bowling";
import { expect, test } from "./support/test";

/** Ana is signed in, and her form holds a hard match against Bia and a bot. */
async function fillForm(page: Page): Promise<Bowling> {
  const bowling = new Bowling(page);
  await page.goto("bowling");
  await bowling.signUp("Bia");
  await bowling.get("logout-button").click();
  await bowling.signUp("Ana");
  await bowling.get("match-new-button").click();
  await bowling.get("match-difficulty").selectOption("hard");
  await bowling.get("match-player").selectOption({ label: "Bia" });
  await bowling.get("player-add-button").click();
  await expectForm(bowling, "hard", ["Bia", "bot"]);
  return bowling;
}

async function expectForm(bowling: Bowling, level: string, seats: string[]): Promise<void> {
  await expect(bowling.get("match-difficulty")).toHaveValue(level);
  const chosen = () => bowling.get("match-player").locator("option:checked").evaluateAll((options) =>
    options.map((option) => (option.getAttribute("value") === "bot" ? "bot" : option.textContent)));
  await expect.poll(chosen).toEqual(seats);
}

test("the new-match form survives a reload and a switch of app", async ({ page }) => {
  const bowling = await fillForm(page);
  await page.reload();
  await expectForm(bowling, "hard", ["Bia", "bot"]);
  await page.goto("tower");
  await bowling.get("game-status").waitFor();
  await page.goto("bowling");
  await bowling.get("match-new-button").click();
  await expectForm(bowling, "hard", ["Bia", "bot"]);
});

test("creating the match puts the form back to its defaults", async ({ page }) => {
  const bowling = await fillForm(page);
  await bowling.get("match-create-button").click();
  await expect(bowling.row(1)).toHaveAttribute("data-player", "Bia");
  await bowling.get("new-game-button").click();
  await expectForm(bowling, "medium", ["bot"]);
  await page.reload();
  await expectForm(bowling, "medium", ["bot"]);
});

test("each profile has a form of its own", async ({ page }) => {
  const bowling = await fillForm(page);
  await bowling.get("logout-button").click();
  await bowling.get("login-name").fill("Bia");
  await bowling.get("login-button").click();
  await bowling.get("match-new-button").click();
  await expectForm(bowling, "medium", ["bot"]);
});

test("a bot takes the seat of a profile that is gone", async ({ page }) => {
  const bowling = await fillForm(page);
  const id = BigInt(await bowling.get("match-player").first().inputValue());
  await page.evaluate((suffix) => {
    for (const key of Object.keys(localStorage)) if (key.endsWith(suffix)) localStorage.removeItem(key);
  }, `profile.${id.toString(16).padStart(16, "0")}`);
  await page.reload();
  await expectForm(bowling, "hard", ["bot", "bot"]);
});
