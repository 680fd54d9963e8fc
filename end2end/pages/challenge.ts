// Each game from a first visit to its end, and the way from there to a challenge's link.
import type { Page } from "@playwright/test";
import { expect, idle } from "../support/test";
import { Bowling } from "./bowling";
import { visit } from "./games";
import { MinefieldPage } from "./minefield";
import { TowerPage, shortest } from "./tower";
import { MatchPage } from "./trunfo-match";
import { NEARLY } from "./grid";

export interface Contest {
  name: string;
  /** Leaves a game ready for its first move. */
  start(page: Page): Promise<void>;
  finish(page: Page): Promise<void>;
  /** What both players must have been dealt. */
  dealt(page: Page): Promise<unknown>;
}

const attributes = async (page: Page, id: string, name: string): Promise<(string | null)[]> => {
  await page.getByTestId(id).first().waitFor();
  return page.getByTestId(id).evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), name);
};

export const TOWER: Contest = {
  name: "tower",
  start: (page) => visit(page, "tower"),
  finish: (page) => new TowerPage(page).play(...shortest(3)),
  dealt: (page) => attributes(page, "tower-peg", "aria-label"),
};

export const SPARES: Contest = {
  name: "spares",
  start: (page) => visit(page, "bowling/spares"),
  async finish(page) {
    await page.getByTestId("bowling-animations").uncheck();
    await new Bowling(page).finish();
  },
  dealt: (page) => page.getByTestId("spare-leave").first().waitFor().then(() => page.getByTestId("spare-leave").allTextContents()),
};

export const CONTESTS: Contest[] = [
  TOWER,
  SPARES,
  {
    name: "grid",
    start: (page) => visit(page, `grid?board=${NEARLY}`),
    finish: (page) => page.getByTestId("grid-shift-D2").click(),
    dealt: (page) => attributes(page, "grid-cell", "data-color"),
  },
  {
    name: "minefield",
    start: (page) => visit(page, "minefield?board=..x-...-x.."),
    finish: (page) => new MinefieldPage(page).winCorners(),
    dealt: (page) => attributes(page, "mine-cell", "data-state"),
  },
  {
    name: "bowling",
    async start(page) {
      const match = new Bowling(page);
      await match.open("");
      await match.create({ level: "hard" });
    },
    async finish(page) {
      await page.getByTestId("quick-throw").check();
      await new Bowling(page).finish();
    },
    dealt: (page) => attributes(page, "bowling-frame", "data-rolls"),
  },
  {
    name: "trunfo",
    async start(page) {
      await visit(page, "trunfo/match");
      await page.getByTestId("match-player-kind").selectOption("easy");
      await new MatchPage(page).start();
    },
    finish: (page) => new MatchPage(page).playOut(),
    dealt: (page) => idle(page).then(() => new MatchPage(page).faces()),
  },
];

export async function challengeLink(page: Page, name: string): Promise<string> {
  await page.getByTestId("result-share-button").click();
  await page.getByTestId("challenge-name").fill(name);
  await expect(page.getByTestId("challenge-text")).toHaveValue(new RegExp(`\\n${name.replace(/\W/g, "\\$&")}: `));
  return page.getByTestId("challenge-link").inputValue();
}

export async function expectStandings(page: Page, ...names: string[]): Promise<void> {
  const shown = () => page.getByTestId("standing-row").evaluateAll((rows) => rows.map((row) => row.dataset.name).sort());
  await expect.poll(shown).toEqual(names.sort());
}
