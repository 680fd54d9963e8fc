// What each format version saved and shared still opens, whole. The fixtures are never edited.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { submitLogin } from "./pages/account";
import { Bowling } from "./pages/bowling";
import { visit } from "./pages/games";
import { readBoard } from "./pages/grid";
import { expectGames, openLogbook } from "./pages/logbook";
import { MinefieldPage } from "./pages/minefield";
import { TowerPage } from "./pages/tower";
import { Editor } from "./pages/trunfo";
import { MatchPage } from "./pages/trunfo-match";
import { plantRelease1 } from "./support/storage";
import { expect, test } from "./support/test";

const FIXTURES = "end2end/fixtures/v1";
const LINKS = JSON.parse(readFileSync(`${FIXTURES}/links.json`, "utf8"));

async function expectRolls(page: Page, ...seats: number[][][]): Promise<void> {
  for (const [seat, frames] of seats.entries()) {
    await expect.poll(async () => (await new Bowling(page).rolls(seat)).filter((frame) => frame.length)).toEqual(frames);
  }
}

/** What each link shows. The backup holds the same games. */
const SHOWS: Record<string, (page: Page) => Promise<void>> = {
  async tower(page) {
    await new TowerPage(page).expectStacks([3, 2], [6, 5, 4, 1], [7]);
    await expect(page.getByTestId("move-count")).toHaveText("70");
  },
  async grid(page) {
    await expect.poll(() => readBoard(page)).toBe("20032323-03013120-13120113-02110122-30130200-31121323-01230221-02103332");
    await expect(page.getByTestId("grid-goal")).toHaveValue("squares");
  },
  async minefield(page) {
    const field = new MinefieldPage(page);
    await field.expectPicture("F..10001.-...100011-.21100000-.20000111-.200001..-1100112..-00001....-00113....-001.....?");
    await expect(field.board).toHaveAttribute("data-no-guess", "true");
  },
  async scorekeeper(page) {
    await expectRolls(page, [[8, 1], [10], [0, 6]]);
    await expect(page.locator("[data-split=true]")).toHaveAccessibleName("8 pinos, split 7-10");
    await expect(page.getByTestId("bowling-handicap-total")).toHaveText("94");
  },
  async bowling(page) {
    await expectRolls(page, [[8, 0], [10], [6, 4]], [[9, 1], [6, 4], [8, 2]]);
    await expect(new Bowling(page).row(1)).toHaveAttribute("data-player", "Kenji");
  },
  async deck(page) {
    const card = new Editor(page).cards.filter({ hasText: "Júpiter" });
    await expect(card.locator("li").last()).toHaveText("Diâmetro139.820,5km");
    await expect(card.getByTestId("attr1-card")).toHaveAttribute("data-value", "-108");
    await expect(card.getByTestId("rare-card")).toHaveText("muito raro");
    await expect(card.getByTestId("trunfo-card")).toBeVisible();
  },
};

async function expectDecks(page: Page): Promise<void> {
  const get = (id: string) => page.getByTestId(id);
  const editor = await Editor.open(page);
  await expect(get("name-input")).toHaveValue("Pela metade");
  await get("deck-select").selectOption("Planetas");
  await SHOWS.deck(page);
  await expect(editor.cards.filter({ hasText: "Marte" }).getByTestId("image-card")).toHaveJSProperty("naturalWidth", 40);
  await get("deck-select").selectOption({ index: 1 });
  await expect(editor.cards).toHaveCount(66);
  await expect(editor.names.last()).toHaveText("Carta 66");
  await expect(get("damaged-save")).toBeHidden();
}

for (const [kind, shows] of Object.entries(SHOWS)) {
  test(`a version 1 link: ${kind}`, async ({ page }) => {
    await visit(page, LINKS[kind]);
    await shows(page);
  });
}

test("a version 1 backup, with every kind of stored value", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await visit(page, "settings");
  await get("backup-import").setInputFiles(`${FIXTURES}/everything.backup`);
  await expect(get("backup-result")).toContainText("restaurado");
  await page.reload();
  await expect(get("theme-select")).toHaveValue("modern");
  await expect(get("sound-toggle")).toBeChecked();

  for (const puzzle of ["tower", "grid", "minefield"]) {
    await visit(page, puzzle);
    await SHOWS[puzzle](page);
  }
  await expect(get("mine-hold")).toHaveValue("750");

  await visit(page, "records");
  await expect(page.locator("[data-testid=record-row][data-game=tower]")).toHaveAttribute("data-won", "1");
  await expect(page.locator("[data-testid=record-row][data-game=minefield]")).toHaveAttribute("data-assisted", "1");

  await visit(page, "bowling/scorekeeper");
  await SHOWS.scorekeeper(page);
  await expect(get("stats-best")).toHaveText("167");

  await visit(page, "bowling");
  await submitLogin(page, "login", "Ana", "segredo");
  await get("match-item").click();
  await SHOWS.bowling(page);
  await expect(get("quick-throw")).toBeChecked();

  await visit(page, "trunfo/match");
  const match = new MatchPage(page);
  await expect.poll(() => match.piles()).toEqual([11, 21, 0]);

  await expectDecks(page);
});

/** The storage of a browser in which release 1 restored `everything.backup` and played on, and the records that it showed. */
const STORAGE = JSON.parse(readFileSync(`${FIXTURES}/storage.json`, "utf8"));

/** Ana must be signed in. The version 2 backup was made from the same storage. */
async function expectAllOfRelease1(page: Page): Promise<void> {
  const get = (id: string) => page.getByTestId(id);
  const records = () =>
    get("record-row").evaluateAll((rows) =>
      rows.map((row) => [row.dataset.game, row.dataset.played, row.dataset.won, row.dataset.assisted, row.querySelector("[data-testid=record-moves]")?.textContent].join(" ").trim()).sort());
  // Release 1 called each of these a win, though it was bowled alone.
  const corrected = (rows: string[]) => rows.map((row) => row.replace(/^(bowling|scorekeeper) 1 1/, "$1 1 0"));
  await visit(page, "records");
  await expect.poll(records).toEqual(corrected(STORAGE.records.profile));
  await get("records-profile").selectOption("guest");
  await expect.poll(records).toEqual(corrected(STORAGE.records.guest));

  // Release 1 had pruned the oldest of the 14 towers.
  await visit(page, "history");
  await expect(get("history-row")).toHaveCount(15);
  await expect(get("history-row").last().getByTestId("history-open")).toHaveCount(0);
  await get("history-open").nth(1).click();
  await expect(get("move-count")).toHaveText("7");
  await visit(page, "tower");
  await new TowerPage(page).expectStacks([3, 2], [], [1]);
  for (const game of ["grid", "minefield", "scorekeeper"]) {
    await visit(page, game === "scorekeeper" ? "bowling/scorekeeper" : game);
    await SHOWS[game](page);
  }
  await expect(get("stats-best")).toHaveText("167");
  await visit(page, "bowling");
  await expect(get("match-item")).toHaveCount(2);
  await get("match-item").filter({ hasText: "Kenji" }).click();
  await SHOWS.bowling(page);

  await expectDecks(page);
}

test("release 1's storage opens whole", async ({ page }) => {
  await plantRelease1(page, STORAGE);
  await expectAllOfRelease1(page);
});

test("release 1's storage opens whole after a tab died in the upgrade", async ({ page, context }) => {
  const dying = await context.newPage();
  await plantRelease1(dying, STORAGE);
  // The archive has committed, and the old keys are being removed: nothing more reaches the disk.
  await dying.addInitScript(() => {
    const { removeItem, setItem } = Storage.prototype;
    let removalsLeft = 5;
    Storage.prototype.removeItem = function (key) {
      if (removalsLeft-- > 0) removeItem.call(this, key);
    };
    Storage.prototype.setItem = function (key, text) {
      if (removalsLeft > 0) setItem.call(this, key, text);
    };
  });
  await visit(dying, "");
  await dying.close();
  await expectAllOfRelease1(page);
});

test("a version 2 backup and link", async ({ page }) => {
  await visit(page, "settings");
  await page.getByTestId("backup-import").setInputFiles("end2end/fixtures/v2/everything.backup");
  await expect(page.getByTestId("backup-result")).toContainText("restaurado");
  await visit(page, "bowling");
  await submitLogin(page, "login", "Ana", "segredo");
  await page.getByTestId("match-new-button").waitFor();
  await expectAllOfRelease1(page);
  await visit(page, JSON.parse(readFileSync("end2end/fixtures/v2/links.json", "utf8")).tower);
  await expect(page.getByTestId("game-status")).toContainText("2 jogadas em 4,50 s");
});

test("version 2's bowling: a password, a career, oil, a logbook and a link to a series", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await visit(page, "settings");
  await get("backup-import").setInputFiles("end2end/fixtures/v2/bowling.backup");
  await expect(get("backup-result")).toContainText("restaurado");
  await visit(page, "bowling");
  await submitLogin(page, "login", "Bia", "segredo");
  await get("match-open").first().click();
  await expect(get("bowling-oil")).toHaveAttribute("data-oil", "short");
  await visit(page, "bowling/career");
  await expect(get("career-rival").first()).toHaveAttribute("data-state", "beaten");
  await openLogbook(page);
  await expectGames(page, "2026-03-10 Bia 200", "2026-03-10 Bia 150", "2026-03-10 Jogador 2 90", "2024-03-25 Bia 187");
  await visit(page, JSON.parse(readFileSync("end2end/fixtures/v2/bowling-links.json", "utf8")).series);
  await expect(get("series-total")).toHaveText(["350", "90"]);
  await expect(get("sheet-date")).toHaveText("10 de março de 2026 · Terça");
});
