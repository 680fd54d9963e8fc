// A league bowler's evening at the alley, and the logbook that comes of it.
import { readFileSync } from "node:fs";
import { Bowling, USUAL_LINE } from "./pages/bowling";
import { download, visit } from "./pages/games";
import { chooseFile, expectGames, importGames, openLogbook } from "./pages/logbook";
import { doubleTap, expectInView, pressInView } from "./support/sight";
import { PHONE, THEMES, expect, expectAccessible, expectFitsPhone, setTheme, test } from "./support/test";

const TODAY = "2026-03-10";
const SEASON = `Data;Jogador;Jogo 1;Jogo 2;Jogo 3;Liga
25/03/2024;Ana;187;${USUAL_LINE};200;Terça
25/03/2024;<b>Bia</b>;120;120;;Terça
01/04/2024;Ana;90;;;`;

test.use({ timezoneId: "America/Sao_Paulo" });
test.beforeEach(({ page }) => page.clock.install({ time: `${TODAY}T22:00:00-03:00` }));

test("a total typed on another day starts a new session, and a finished sheet shows its date", async ({ page }) => {
  const keeper = new Bowling(page);
  await visit(page, "bowling/scorekeeper");
  await keeper.total(187);
  await page.clock.setSystemTime("2026-03-17T20:00:00-03:00");
  await page.reload();
  await expect(keeper.get("sheet-date")).toHaveText("10 de março de 2026");
  await expect(keeper.get("series-next-button")).toHaveCount(0);
  await keeper.total(150);
  await keeper.total(151);
  await keeper.get("logbook-link").click();
  await expectGames(page, "2026-03-17 Jogador 1 151", `${TODAY} Jogador 1 187`);
  await page.clock.setSystemTime("2026-03-24T20:00:00-03:00");
  await keeper.get("scorekeeper-link").click();
  await expect(keeper.get("bowling-total")).toHaveText("0");
});

test("after a game, the line-up changes for the next, and a name for the series", async ({ page }) => {
  const keeper = new Bowling(page);
  await visit(page, "bowling/scorekeeper");
  await keeper.name("Jogador 1", "Eva");
  for (const total of [100, 110]) await keeper.total(total);
  await keeper.get("player-remove-button").last().click();
  await keeper.name("Jogador 1", "Nina");
  await expect(keeper.get("bowling-total")).toHaveText(["100", "110"]);
  await keeper.get("series-next-button").click();
  for (const total of [120, 130]) await keeper.total(total);
  await keeper.name("Ana");
  await expect(page.locator("[data-testid=bowling-series][data-player=Ana]").getByTestId("series-total")).toHaveText("220");
  await keeper.get("logbook-link").click();
  await expectGames(page, ...["Ana 100", "Ana 120", "Eva 110", "Nina 130"].map((game) => `${TODAY} ${game}`));
});

test("a link to a finished game shows it as it was kept, with its series", async ({ page, otherBrowser }) => {
  const keeper = new Bowling(page);
  await visit(page, "bowling/scorekeeper");
  await keeper.total(200);
  await keeper.get("series-next-button").click();
  await keeper.type(USUAL_LINE);
  await expect(keeper.get("series-total")).toHaveText("367");
  await keeper.get("share-button").click();
  const friend = new Bowling(await otherBrowser());
  await visit(friend.page, await keeper.get("share-link").inputValue());
  await expect(friend.get("series-game")).toHaveText(["200", "167"]);
  await expect(friend.get("stats-strikes")).toHaveText("45% (5/11)");
  await expect(friend.get("sheet-date")).toHaveAttribute("data-date", TODAY);
  await expect(friend.get("game-status")).toHaveAttribute("data-assisted", "false");
  await friend.get("logbook-link").click();
  await expect(friend.get("logbook-empty")).toBeVisible();
});

test("a refused wake lock is asked for again on the next press", async ({ page }) => {
  const keeper = new Bowling(page);
  await page.addInitScript(() => {
    const request = async () => {
      if (!("pressed" in document.body.dataset)) throw new DOMException("no gesture", "NotAllowedError");
      document.body.dataset.awake = "true";
      return { release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    addEventListener("pointerdown", () => (document.body.dataset.pressed = ""));
  });
  await visit(page, "bowling/scorekeeper");
  await keeper.keypad(3);
  await page.reload();
  await keeper.keypad(4);
  await expect(page.locator("body")).toHaveAttribute("data-awake", "true");
});

test("a spreadsheet comes in once, is filtered, and goes out and back equal", async ({ page, otherBrowser, site }) => {
  const get = (id: string) => page.getByTestId(id);
  const anas = ["2024-04-01 Ana 90", "2024-03-25 Ana 187", "2024-03-25 Ana 167", "2024-03-25 Ana 200"];
  const all = [...anas, "2024-03-25 <b>Bia</b> 120", "2024-03-25 <b>Bia</b> 120"];
  await openLogbook(page);
  await importGames(page, SEASON);
  await expectGames(page, ...all);
  await chooseFile(page, SEASON);
  await expect(get("import-preview")).toContainText("6 jogos já estão no diário");
  await expect(get("import-confirm-button")).toBeDisabled();
  await chooseFile(page, SEASON.replace("187", "178"));
  await expect(get("import-preview")).toContainText("1 jogo novo se soma a outros do mesmo dia");
  await expectAccessible(page);
  await get("import-cancel-button").click();

  await get("logbook-player").selectOption("Ana");
  await expect(get("logbook-average")).toHaveText("161,0");
  await expect(get("logbook-best-series")).toHaveText("554");
  await get("logbook-filters-button").click();
  await get("logbook-league").selectOption("Terça");
  await page.reload();
  await expectGames(page, ...anas.slice(1));
  await get("logbook-from").fill("2024-03-26");
  await expect(get("logbook-no-match")).toBeVisible();

  const file = readFileSync(await download(page, () => get("logbook-export-csv").click()));
  const other = await otherBrowser();
  await visit(other, `${site}bowling/logbook`);
  await importGames(other, file);
  await expectGames(other, ...all);
  expect(readFileSync(await download(other, () => other.getByTestId("logbook-export-csv").click()))).toEqual(file);
  await other.getByTestId("undo-notice-button").click();
  await expect(other.getByTestId("logbook-empty")).toBeVisible();
});

test("an ambiguous date is asked about, and a bad cell is named", async ({ page }) => {
  const get = (id: string) => page.getByTestId(id);
  await openLogbook(page);
  await chooseFile(page, "date,player,score\n03/04/2024,Ana,187\n03/05/2024,Ana,387");
  await expect(get("game-error")).toContainText("dois jeitos");
  await expect(get("import-problem")).toHaveText(/^Linha 3, coluna C \(score\): “387” não é um total/);
  await get("import-date").selectOption({ label: "4 de março de 2024" });
  await get("import-skip").check();
  await get("import-confirm-button").click();
  await expectGames(page, "2024-03-04 Ana 187");
  await chooseFile(page, "");
  await expect(get("game-error")).toHaveText("O arquivo está vazio.");
});

test("any game can be dated, corrected and deleted, with an undo", async ({ page }) => {
  const keeper = new Bowling(page);
  await openLogbook(page);
  await importGames(page, "data,pontos\n2024-03-25,187\n2024-03-25,100");
  await keeper.get("logbook-game").first().click();
  await keeper.get("details-date").fill("2031-01-01");
  await keeper.get("details-save-button").click();
  await expect(keeper.get("details-error")).toContainText("até hoje");
  await keeper.get("details-date").fill("2024-03-26");
  await keeper.get("details-save-button").click();
  await expectGames(page, "2024-03-26 Jogador 1 187", "2024-03-25 Jogador 1 100");

  await keeper.get("logbook-game").last().click();
  await keeper.get("logbook-correct-link").click();
  await keeper.total(101);
  await keeper.get("details-button").click();
  await keeper.get("details-alley").fill("Centro");
  await keeper.get("details-save-button").click();
  await expect(keeper.get("sheet-date")).toHaveText("25 de março de 2024 · Centro");
  await page.goBack();
  await expectGames(page, "2024-03-26 Jogador 1 187", "2024-03-25 Jogador 1 101");

  await keeper.get("logbook-game").last().click();
  await keeper.get("logbook-delete-button").click();
  await expectGames(page, "2024-03-26 Jogador 1 187");
  await keeper.get("undo-notice-button").click();
  await expectGames(page, "2024-03-26 Jogador 1 187", "2024-03-25 Jogador 1 101");
  await expect(keeper.get("logbook-session").last()).toContainText("Centro");
});

test("the leaves that are missed at the alley come first in practice, which takes any other too", async ({ page }) => {
  const keeper = new Bowling(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "bowling/scorekeeper");
  for (const [leave, second] of [[[10], 0], [[10], 0], [[10], 1], [[5, 6, 9], 2], [[7], 1]] as const) {
    await keeper.leave(...leave);
    await keeper.keypad(second);
  }
  await expect(page.locator("[data-split=true]")).toHaveAccessibleName("7 pinos, split 5-6-9");
  await keeper.keypad(...Array(7).fill(10));
  await keeper.get("logbook-link").click();
  await expect(keeper.get("logbook-leave")).toHaveCount(3);
  const leaves = await keeper.get("logbook-leave").evaluateAll((all) => all.map(({ dataset }) => `${dataset.leave} ${dataset.made}/${dataset.tried}`));
  expect(leaves).toEqual(["10 1/3", "7 1/1", "5-6-9 0/1"]);

  await visit(page, "bowling/practice");
  await expect(keeper.get("spare-leave")).toHaveText(["10", "5-6-9", "10", "5-6-9", "10"]);
  for (const pin of [2, 8]) await keeper.get("pin-button").nth(pin - 1).click();
  await keeper.get("practice-start-button").click();
  await expect(keeper.get("spare-leave")).toHaveText(Array(5).fill("2-8"));
  await keeper.finish();
  await expectAccessible(page);
  await openLogbook(page);
  await keeper.get("logbook-leave").nth(1).click();
  await expect(keeper.get("spare-leave")).toHaveText(Array(5).fill("7"));
  await visit(page, "bowling/practice?leave=11");
  await expect(keeper.get("game-error")).toContainText("de 1 a 10");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a team of five and the pins fit on one screen, upright or on its side", async ({ page }) => {
    const keeper = new Bowling(page);
    await visit(page, "bowling/scorekeeper");
    await keeper.name("Ana", "Bruno", "Carla", "Davi", "Eva");
    await keeper.get("pin-button").last().tap();
    await doubleTap(keeper.get("pins-leave"));
    await expect(keeper.frame(1)).toHaveAttribute("data-rolls", "9");
    await pressInView(keeper.get("pins-leave"));
    await pressInView(keeper.get("pins-leave"));
    expect([(await keeper.rolls(0))[0], (await keeper.rolls(1))[0]]).toEqual([[9, 1], [10]]);
    for (const theme of THEMES) {
      await setTheme(page, theme);
      for (const [width, height] of [[320, 568], [640, 360], [360, 640]]) {
        await page.setViewportSize({ width, height });
        for (const part of await page.getByTestId(/^(bowling-row|pin-button|pins-(leave|0|10))$/).all()) await expectInView(part);
        await expectFitsPhone(page);
      }
    }
    await expectAccessible(page);
  });

  test("a corrected first ball shows at once, and asks for the second in view", async ({ page }) => {
    const keeper = new Bowling(page);
    await visit(page, "bowling/scorekeeper");
    await keeper.name("Ana", "Bruno");
    await keeper.keypad(4, 4, 10, 5);
    await pressInView(keeper.get("sheet-toggle"));
    await pressInView(keeper.frame(1).getByRole("img").first());
    await pressInView(keeper.get("pins-7"));
    await expect(keeper.frame(1)).toHaveAttribute("data-rolls", "7");
    await expect(keeper.get("game-status")).toContainText("frame 1, bola 2");
    for (const part of [keeper.frame(1), keeper.get("game-status")]) await expectInView(part);
    await pressInView(keeper.get("pins-2"));
    await keeper.expectTotals([9]);
  });

  test("the logbook fits", async ({ page }) => {
    await openLogbook(page);
    await importGames(page, SEASON);
    await page.getByTestId("logbook-filters-button").tap();
    await page.getByTestId("logbook-game").nth(2).tap();
    await expectInView(page.getByTestId("logbook-game-panel").getByTestId("bowling-row"));
    await page.setViewportSize({ width: 320, height: 568 });
    await expectFitsPhone(page);
  });
});
