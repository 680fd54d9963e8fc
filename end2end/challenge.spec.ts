// A finished game as a link, the answer to it, and the standings.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { chatPreview } from "../scripts/preview.mjs";
import { signUp } from "./pages/account";
import { CONTESTS, TOWER, challengeLink, expectStandings } from "./pages/challenge";
import { exportBackup, storedEntries, visit } from "./pages/games";
import { TowerPage, shortest } from "./pages/tower";
import { SIZES, expectInView, pressInView } from "./support/sight";
import { expect, expectAccessible, expectFitsPhone, expectStatus, test } from "./support/test";

const FIXTURE: { address: string; ms: number | null; points: number | null }[] = JSON.parse(readFileSync("end2end/fixtures/v2/challenges.json", "utf8"));
const TOWER_LINK = FIXTURE.find(({ address }) => address.startsWith("tower"))!;

for (const game of CONTESTS) {
  test(`${game.name}: a challenge and its answer go between two browsers`, async ({ page: ana, otherBrowser }) => {
    const bia = await otherBrowser();
    for (const page of [ana, bia]) await page.emulateMedia({ reducedMotion: "reduce" });
    await game.start(ana);
    const dealt = await game.dealt(ana);
    await game.finish(ana);
    const [ms, points] = [await ana.getByTestId("result").getAttribute("data-ms"), await ana.getByTestId("result").getAttribute("data-points")];

    await visit(bia, await challengeLink(ana, "Ana"));
    const banner = bia.getByTestId("challenge-banner");
    await expect(banner).toHaveAttribute("data-name", "Ana");
    await expect(banner).toHaveAttribute(ms ? "data-ms" : "data-points", ms ?? points ?? /\d/);
    await expectStatus(bia, "playing");
    expect(await game.dealt(bia)).toEqual(dealt);
    await game.finish(bia);
    await expect(bia.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
    await expect(bia.getByTestId("result-comparison")).toContainText("não vale recorde");
    await expect(bia.getByTestId("result")).not.toHaveAttribute("data-best");
    const answer = await challengeLink(bia, "Bia");
    await expectStandings(bia, "Ana", "Bia");
    // The same choices meet the same computer.
    if (game.name === "trunfo") expect(new Set(await bia.getByTestId("standing-row").locator("b").allTextContents()).size).toBe(1);

    for (let times = 0; times < 2; times++) {
      await visit(ana, "");
      await visit(ana, answer);
      await expectStandings(ana, "Ana", "Bia");
    }
    await ana.locator("[data-testid=standing-row][data-name=Bia] button").click();
    await expect(ana.getByTestId("replay-notice")).toBeVisible();
    await expect(ana.getByTestId("replay-scrubber")).toBeVisible();
    await ana.getByTestId("replay-exit-button").click();
    await expect(ana.getByTestId("game-status")).not.toHaveAttribute("data-status", "playing");
    await visit(ana, "history");
    await expect(ana.getByTestId("history-row")).toHaveCount(1);
  });
}

test("a name that is typed at once stays in the standings", async ({ page: ana, otherBrowser }) => {
  await TOWER.start(ana);
  await TOWER.finish(ana);
  // As soon as the game is in its table, and before the database answers anything more.
  await ana.evaluate(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (!key.includes("challenge.tower")) return;
      Storage.prototype.setItem = setItem;
      void (async () => {
        for (let turn = 0; turn < 1000; turn++) await null;
        const field = document.querySelector<HTMLInputElement>("[data-testid=challenge-name]")!;
        field.value = "Ana";
        field.dispatchEvent(new Event("input", { bubbles: true }));
      })();
    };
  });
  await ana.getByTestId("result-share-button").click();
  await expect(ana.getByTestId("challenge-text")).toHaveValue(/\nAna: /);
  const bia = await otherBrowser();
  await visit(bia, await ana.getByTestId("challenge-link").inputValue());
  await TOWER.finish(bia);
  await visit(ana, await challengeLink(bia, "Bia"));
  await expectStandings(ana, "Ana", "Bia");
});

test("the links of the fixture open, each under its sender's result", async ({ page }) => {
  for (const { address, ms, points } of FIXTURE) {
    await visit(page, address);
    await expect(page.getByTestId("challenge-banner")).toHaveAttribute(ms ? "data-ms" : "data-points", String(ms ?? points));
  }
});

test("the ghost follows the clock, a reload keeps the attempt, and each profile has its own", async ({ page }) => {
  const [tower, ghost] = [new TowerPage(page), page.getByTestId("ghost")];
  await page.clock.install();
  await visit(page, TOWER_LINK.address);
  await page.clock.fastForward(60_000);
  await expect(ghost).toHaveAttribute("data-progress", "0.00");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await tower.type([0, 2]);
  await page.clock.runFor(TOWER_LINK.ms! / 2 + 500);
  await expect(ghost).toHaveAttribute("data-progress", /^0\.[2-8]/);
  await page.clock.runFor(TOWER_LINK.ms!);
  await expect(ghost).toHaveAttribute("data-progress", "1.00");
  await page.clock.resume();
  await page.reload();
  await tower.expectMoves(1);
  await tower.type(...shortest(3).slice(1));
  await expect(page.getByTestId("standing-row")).toHaveText([/1\. Ana/, /2\. Você/]);
  await expectAccessible(page);

  await signUp(page, "Caio");
  await visit(page, TOWER_LINK.address);
  await tower.expectMoves(0);
  await tower.win();
  await expect(page.getByTestId("standing-row")).toHaveText([/1\. Caio/, /2\. Ana/, /3\. Alguém/]);
});

test("the message says the result against par and any help, and goes to the share sheet or the clipboard", async ({ page, context, otherBrowser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await TOWER.start(page);
  await page.getByTestId("hint-button").click();
  await page.getByTestId("hint").waitFor();
  await TOWER.finish(page);
  const link = await challengeLink(page, "<b>Ana</b>");
  const text = await page.getByTestId("challenge-text").inputValue();
  expect(text.split("\n")).toEqual([
    "Fliperama · Torre de Hanói · 3 discos, 3 pinos",
    expect.stringMatching(/^<b>Ana<\/b>: [\d,]+ s · 7 jogadas · mínimo: 7 · com ajuda$/),
    "Consegue fazer melhor?",
    link,
  ]);
  await expectAccessible(page);
  await page.getByTestId("challenge-send-button").click();
  await expect(page.getByTestId("challenge-send-button")).toHaveText("Copiado!");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await page.evaluate(() => (navigator.share = async (data) => void (document.body.dataset.shared = data?.text)));
  await page.getByTestId("challenge-send-button").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", text);

  const friend = await otherBrowser();
  await visit(friend, link);
  await expect(friend.getByTestId("challenge-banner")).toHaveText(/^Contra <b>Ana<\/b>: .*com ajuda/);
});

test("another reader decodes the QR code to the link, and a long link has none", async ({ page }) => {
  await TOWER.start(page);
  await TOWER.finish(page);
  const link = await challengeLink(page, "Ana");
  const decoded = async (id: string) => {
    const { data, width, height } = PNG.sync.read(await page.getByTestId(id).screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };
  expect(await decoded("challenge-qr")).toBe(link);
  await page.getByTestId("challenge-qr-button").click();
  expect(await decoded("challenge-qr-large")).toBe(link);

  await visit(page, "tower?board=0000000000");
  await page.getByTestId("solve-button").click();
  await page.getByTestId("replay-end-button").click();
  await challengeLink(page, "Ana");
  await expect(page.getByTestId("challenge-sheet")).toContainText("longo demais para um código QR");
});

test("pasted answers join the table once each, and a backup keeps it", async ({ page, otherBrowser }) => {
  await TOWER.start(page);
  await TOWER.finish(page);
  const [link, answers] = [await challengeLink(page, "Prof"), [] as string[]];
  for (const name of ["Bia", "Caio"]) {
    const pupil = await otherBrowser();
    await visit(pupil, link);
    await TOWER.finish(pupil);
    await challengeLink(pupil, name);
    answers.push(await pupil.getByTestId("challenge-text").inputValue());
  }
  await page.getByTestId("challenge-answers").fill([...answers, answers[0], TOWER_LINK.address, link.slice(0, -9)].join("\n[10:02] "));
  await page.getByTestId("challenge-answers-button").click();
  await expect(page.getByTestId("challenge-answers-result")).toHaveText("2 respostas entraram na classificação. 1 já estava nela. 1 é de outro desafio. 1 link está incompleto ou foi alterado.");
  await expectStandings(page, "Prof", "Bia", "Caio");
  await expect(page.getByTestId("result")).toContainText("Vale a confiança");

  const [backup, laptop] = [await exportBackup(page), await otherBrowser()];
  await visit(laptop, new URL("../settings", link).href);
  await laptop.getByTestId("backup-import").setInputFiles(backup);
  await expect(laptop.getByTestId("backup-result")).toHaveAttribute("data-added", "1");
  await visit(laptop, link);
  await expectStandings(laptop, "Prof", "Bia", "Caio");
});

test("an answer says who won, and offers the way back to the game in progress", async ({ page, otherBrowser }) => {
  await TOWER.start(page);
  await TOWER.finish(page);
  const [link, friend, tower] = [await challengeLink(page, "Ana"), await otherBrowser(), new TowerPage(page)];
  await visit(friend, link);
  await friend.getByTestId("hint-button").click();
  await friend.getByTestId("hint").waitFor();
  await TOWER.finish(friend);
  await expect(friend.getByTestId("standing-verdict")).toHaveText("Ana venceu.");
  await expect(friend.getByTestId("result-share-button")).toHaveText("Responder");
  const answer = await challengeLink(friend, "Bia");
  await expect(friend.getByTestId("challenge-text")).toHaveValue(/\nEm resposta a Ana: \d/);

  await page.getByTestId("result-again-button").click();
  await tower.play([0, 1]);
  await visit(page, answer);
  await expect(page.getByTestId("standing-verdict")).toHaveText("Você venceu Bia!");
  await page.getByTestId("set-aside-back-button").click();
  await tower.expectStacks([3, 2], [1], []);
});

test("an answer shows its standings after the game was undone for practice", async ({ page, otherBrowser }) => {
  await TOWER.start(page);
  await TOWER.finish(page);
  const friend = await otherBrowser();
  await visit(friend, await challengeLink(page, "Ana"));
  await TOWER.finish(friend);
  await page.getByTestId("undo-button").click();
  await visit(page, await challengeLink(friend, "Bia"));
  await expectStandings(page, "Ana", "Bia");
});

test("a link that is cut, altered, oversized or for another game gets a message and changes nothing", async ({ page }) => {
  const tower = await new TowerPage(page).open();
  await tower.play([0, 1]);
  const kept = async () => Object.keys(await storedEntries(page)).sort();
  const [before, whole] = [await kept(), TOWER_LINK.address];
  const spoiled = [
    [whole.slice(0, -6), "incompleto"],
    [whole.replace(/.(?=.{20}$)/, (letter) => (letter === "A" ? "B" : "A")), "alterado"],
    [whole + "A".repeat(40_000), "passa do limite"],
    [FIXTURE[0].address.replace("grid", "tower"), "outro jogo"],
  ];
  for (const [address, words] of spoiled) {
    await visit(page, "");
    await visit(page, address);
    await expect(page.getByTestId("game-error")).toContainText(words);
    await tower.expectStacks([3, 2], [1], []);
    expect(await kept()).toEqual(before);
  }
});

test("a link made in English opens in English, unless a language was chosen", async ({ page, otherBrowser }) => {
  await visit(page, "tower?lang=en");
  await TOWER.finish(page);
  const link = await challengeLink(page, "Ann");
  const [newcomer, regular] = [await otherBrowser(), await otherBrowser()];
  await visit(newcomer, link);
  await expect(newcomer.getByTestId("hint-button")).toHaveText("Hint");
  await visit(regular, new URL("../?lang=en", link).href);
  await regular.getByTestId("language-toggle").click();
  await visit(regular, link);
  await expect(regular.getByTestId("hint-button")).toHaveText("Dica");
});

test("each game's page has its own title, description and picture", async ({ request, site }) => {
  const [games, seen] = [["grid", "tower", "minefield", "bowling/challenge", "trunfo/match"], new Set()];
  for (const route of games) {
    const html = await (await request.get(`${route}/`)).text();
    for (const tag of ["title", "description"]) seen.add(html.match(new RegExp(`property="og:${tag}" content="([^"]+)"`))![1]);
    const picture = chatPreview(route.split("/")[0], site.slice(0, -1)).picture.match(/content="(http[^"]+)"/)![1];
    expect(PNG.sync.read(await (await request.get(picture)).body())).toMatchObject({ width: 1200, height: 630 });
    seen.add(picture);
  }
  expect(seen.size).toBe(3 * games.length);
});

for (const { name, ...device } of SIZES) {
  test.describe(name, () => {
    test.use(device);

    test("the banner, the standings and the way to answer are in view", async ({ page }) => {
      await visit(page, TOWER_LINK.address);
      await expectInView(page.getByTestId("challenge-banner"));
      await TOWER.finish(page);
      await expectStandings(page, "", "Ana");
      for (const row of await page.getByTestId("standing-row").all()) await expectInView(row);
      await pressInView(page.getByTestId("result-share-button"));
      await expectInView(page.getByTestId("challenge-send-button"));
      if (device.isMobile) await expectFitsPhone(page);
    });
  });
}
