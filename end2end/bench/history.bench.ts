// What a long history costs: the same work with 100 finished games and with 30,000.
import type { Page } from "@playwright/test";
import { submitLogin } from "../pages/account";
import { visit } from "../pages/games";
import { median, ms, row, timeToShow } from "../support/bench";
import { expect, test } from "../support/test";

const ROUNDS = 15;

/** The mean of many, as one is below the clock's resolution. */
const timeOfEach = (page: Page, work: "game" | "move"): Promise<number> =>
  page.evaluate(async (work) => {
    const started = performance.now();
    for (let nth = 0; nth < 40; nth++) {
      if (work === "game") document.querySelector("[data-testid=new-game-button]").click();
      else for (const key of nth % 2 ? "21" : "12") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await Promise.resolve();
    }
    return (performance.now() - started) / 40;
  }, work);

async function measureOnce(page: Page): Promise<Record<string, number>> {
  await page.bringToFront();
  await timeToShow(page, "open-tower", "tower-disc");
  const game = await timeOfEach(page, "game");
  const move = await timeOfEach(page, "move");
  await expect(page.getByTestId("move-count")).toHaveText("40");
  return {
    "a new game": game,
    "a move": move,
    "the records": await timeToShow(page, "open-records", "record-row"),
    "the first page of history": await timeToShow(page, "history-link", "history-row"),
    "the match list": await timeToShow(page, "open-bowling", "match-item"),
  };
}

test("100 finished games against 30,000", async ({ otherBrowser, site }) => {
  const pages: Page[] = [];
  for (const count of [100, 30_000]) {
    const page = await otherBrowser();
    await visit(page, `${site}settings`);
    await page.getByTestId("backup-import").setInputFiles(`target/bench-${count}-games.backup`);
    await expect(page.getByTestId("backup-result")).toHaveAttribute("data-added", String(count + 1), { timeout: 400_000 });
    await visit(page, `${site}login?next=/records`);
    await submitLogin(page, "login", "Ana");
    await expect(page.locator("[data-testid=record-row][data-game=bowling]")).toHaveAttribute("data-played", String(count / 2));
    await measureOnce(page);
    pages.push(page);
  }
  // By turns, so that the machine's drift falls on both.
  const rounds: Record<string, number>[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, page] of pages.entries()) rounds[side].push(await measureOnce(page));
  }
  for (const what of Object.keys(rounds[0][0])) {
    const [few, many] = rounds.map((side) => median(side.map((round) => round[what])));
    row(`With 100 and with 30,000 finished games: ${what}`, `${ms(few)}, ${ms(many)}: ${(many / few).toFixed(2)} ×`, "within 1.5 ×");
  }
});
