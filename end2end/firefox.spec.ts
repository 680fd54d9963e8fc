// A smoke test of each game in the system's Firefox, which Playwright drives through WebDriver BiDi.
import { PUZZLES, saveCard, visit } from "./pages/games";
import { onPath } from "./support/browsers";
import { expect, expectStatus, test } from "./support/test";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
test.skip(!executablePath, "Firefox is not installed");
test.use({ browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath } });
test.describe.configure({ mode: "default" });

for (const puzzle of PUZZLES) {
  test(`${puzzle.name} is won and survives a reload`, async ({ page }) => {
    await visit(page, puzzle.address);
    await puzzle.move(page);
    await puzzle.win(page);
    await page.reload();
    await expectStatus(page, "won");
  });
}

test("bowling rolls a ball down the lane", async ({ page }) => {
  await visit(page, "bowling?seed=1");
  await page.getByTestId("login-name").fill("Ana");
  for (const id of ["signup-button", "match-new-button", "match-create-button", "throw-button"]) await page.getByTestId(id).click();
  await expect(page.getByTestId("bowling-frame").first()).toHaveAttribute("data-rolls", /\d/);
});

test("trunfo saves a card and plays a round", async ({ page }) => {
  await visit(page, "trunfo");
  await saveCard(page, "Raposa");
  await visit(page, "trunfo/match?seed=1");
  for (const id of ["match-start-button", "match-attr-1"]) await page.getByTestId(id).click();
  await expect(page.getByTestId("match-next-button")).toBeVisible();
});
