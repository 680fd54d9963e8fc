import type { Page } from "@playwright/test";
import { Bowling } from "../pages/bowling";
import { visit } from "../pages/games";
import { importGames } from "../pages/logbook";
import { median, ms, percentile, row, slowCpu, timeToShow } from "../support/bench";
import { test } from "../support/test";

/** Throws, and gives the time between frames until a person is up again. */
function frameGaps(): Promise<number[]> {
  const status = document.querySelector<HTMLElement>("[data-testid=game-status]");
  document.querySelector<HTMLElement>("[data-testid=throw-button]")?.click();
  const times: number[] = [];
  return new Promise((done) => {
    requestAnimationFrame(function frame(time) {
      times.push(time);
      if (status?.dataset.busy === "true") requestAnimationFrame(frame);
      else done(times.slice(1).map((time, index) => time - times[index]));
    });
  });
}

test("the lane's frame rate", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.create({ level: "hard" });
  await slowCpu(page);
  const gaps: number[] = [];
  for (let ball = 0; ball < 6; ball++) gaps.push(...(await page.evaluate(frameGaps)));
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  row("Bowling lane, CPU ÷ 4: six balls and the bot's replies", `${rate.toFixed(1)} frames/s, 95% within ${ms(percentile(gaps, 95))}`, "58 frames/s or more");
});

/** Four players bowl three games a week. Each game has a line with five leaves. */
function season(games: number): string {
  const LEAVES = ["10", "7", "5", "6-10", "2-8", "3-10", "4-7", "7-10", "2-4-5", "3-6-10", "5-6-9"];
  const game = (nth: number) => {
    const leaves = [0, 1, 2, 3, 4].map((place) => LEAVES[(nth * 7 + place * 3) % LEAVES.length]);
    const frames = leaves.map((leave, place) => `X ${10 - leave.split("-").length}${(nth + place) % 3 && place < 4 ? "/" : "-"}`);
    const date = new Date(Date.UTC(2015, 0, 6 + 7 * Math.floor(nth / 12))).toISOString().slice(0, 10);
    return [date, ["Ana", "Bruno", "Carla", "Davi"][nth % 4], frames.join(" "), leaves.map((leave, place) => `${2 * place + 2}.1=${leave}`).join(" "), "Terça", "Centro"];
  };
  return ["data,jogador,linha,sobras,liga,boliche", ...Array.from({ length: games }, (_, nth) => game(nth))].join("\n");
}

test("a logbook of 50 games against 5,000", async ({ otherBrowser, site }) => {
  const pages: Page[] = [];
  for (const games of [50, 5000]) {
    const page = await otherBrowser();
    await visit(page, `${site}bowling/logbook`);
    const started = Date.now();
    await importGames(page, season(games));
    await page.getByTestId("logbook-leave").first().waitFor();
    if (games === 5000) row("Logbook: importing 5,000 games, until they show", ms(Date.now() - started), "");
    pages.push(page);
  }
  const ways: Record<string, (page: Page) => Promise<number>> = {
    async "from its address"(page) {
      await page.goto(`${site}bowling/logbook`, { waitUntil: "commit" });
      return (await page.waitForFunction(() => document.querySelector("[data-testid=logbook-game]")?.getBoundingClientRect() && performance.now())).jsonValue();
    },
    async "from the scorekeeper"(page) {
      await timeToShow(page, "scorekeeper-link", "stats-games");
      return timeToShow(page, "logbook-link", "logbook-game");
    },
  };
  for (const [way, open] of Object.entries(ways)) {
    const times: number[][] = [[], []];
    // By turns, so that the machine's drift falls on both.
    for (let round = 0; round < 15; round++) {
      for (const [side, page] of pages.entries()) times[side].push(await page.bringToFront().then(() => open(page)));
    }
    const [few, many] = times.map(median);
    row(`Logbook of 50 and of 5,000 games: opening ${way}`, `${ms(few)}, ${ms(many)}: ${(many / few).toFixed(2)} ×`, "within 2 ×");
  }
});
