// The game frame at four sizes: each action is in view, and so is what it causes.
import type { Page } from "@playwright/test";
import { Bowling } from "./pages/bowling";
import { GRID, MINEFIELD, TOWER, visit } from "./pages/games";
import { DIAGONALS, NEARLY, openBoard } from "./pages/grid";
import { MinefieldPage } from "./pages/minefield";
import { TowerPage } from "./pages/tower";
import { MatchPage } from "./pages/trunfo-match";
import { Editor } from "./pages/trunfo";
import { SIZES, expectInView, pressInView } from "./support/sight";
import { THEMES, expect, expectAccessible, expectFitsPhone, idle, setTheme, test } from "./support/test";

async function expectFirstScreenful(page: Page, board: string): Promise<void> {
  await expectInView(page.locator(board));
  await expectInView(page.locator(".status-line"));
  const actions = await page.getByTestId("game-actions").locator("> :visible").all();
  expect(actions.length).toBeGreaterThan(2);
  expect(actions.length).toBeLessThanOrEqual(6);
  for (const action of actions) {
    await expectInView(action);
    const [word, box] = [(await action.locator("> span").boundingBox())!, (await action.boundingBox())!];
    expect(word.width).toBeGreaterThan(15);
    expect(word.width).toBeLessThanOrEqual(box.width);
  }
}

/** On a desktop the tools start open, so it closes them first. */
async function openTools(page: Page): Promise<void> {
  const close = page.getByTestId("tools-close-button");
  await close.waitFor({ state: "attached" });
  if (await close.isVisible()) await pressInView(close);
  await pressInView(page.getByTestId("more-button"));
  await expectInView(page.getByTestId("tools").getByRole("heading", { name: "Ferramentas" }));
}

async function expectToolsAndShare(page: Page): Promise<void> {
  await openTools(page);
  await page.getByTestId("share-button").click();
  await expectInView(page.locator(".share"));
  await pressInView(page.locator(".share").getByRole("button", { name: "Fechar" }));
}

async function expectEnding(page: Page, board: string): Promise<void> {
  const get = (id: string) => page.getByTestId(id);
  await expectInView(get("result"));
  await expectInView(page.locator(board));
  await pressInView(get("result-share-button"));
  // A real game's sheet can't be a challenge, and gets the plain link.
  await expectInView(page.getByTestId(/^(challenge-send|share-copy)-button$/));
  await pressInView(page.locator(".share, .challenge").getByRole("button", { name: "Fechar" }));
  await pressInView(get("result-review-button"));
  await expectInView(page.locator(".player"));
  await expectInView(page.locator(board));
  await pressInView(get("result-again-button"));
  await expect(get("result")).toHaveCount(0);
  await expectFirstScreenful(page, board);
}

const GAMES: Record<string, (page: Page, press: (id: string) => Promise<void>) => Promise<void>> = {
  async minefield(page, press) {
    const field = await MinefieldPage.open(page, "seed=1");
    await expectFirstScreenful(page, ".mine-board");
    await field.dig(4, 4);
    await press("mine-flag-mode");
    const flagged = page.locator("[data-state=hidden]").first();
    await pressInView(flagged);
    await expect(field.id("mine-counter")).toHaveText("9");
    await press("undo-button");
    await expect(field.id("mine-counter")).toHaveText("10");
    await press("mine-flag-mode");
    await press("hint-button");
    await expectInView(field.id("hint"));
    await expectInView(page.locator("[data-hint]").first());
    await expectToolsAndShare(page);
    await field.id("mine-level").selectOption("custom");
    await expectInView(field.id("mine-rows"));
    await field.custom(0, 5, 5);
    await expectInView(field.id("game-error"));
    await visit(page, MINEFIELD.address);
    await MINEFIELD.move(page);
    await MINEFIELD.win(page);
    await expectEnding(page, ".mine-board");
  },

  async grid(page, press) {
    await visit(page, "grid?seed=1");
    await press("grid-start-button");
    await expectFirstScreenful(page, ".grid-board");
    await openBoard(page, DIAGONALS);
    await press("hint-button");
    await expectInView(page.getByTestId("hint"));
    await expectInView(page.locator("button[data-hint]"));
    await press("grid-follow-button");
    await expect(page.getByTestId("move-count")).toHaveText("1");
    await press("undo-button");
    await expect(page.getByTestId("move-count")).toHaveText("0");
    await press("solve-button");
    await expectInView(page.locator(".player"));
    await expectInView(page.locator(".grid-board"));
    await press("new-game-button");
    await expect.poll(() => GRID.position(page)).not.toBe([...DIAGONALS.replaceAll("-", "")].join());
    await expectToolsAndShare(page);
    await openBoard(page, NEARLY);
    await press("grid-shift-D2");
    await expectEnding(page, ".grid-board");
  },

  async tower(page, press) {
    const tower = await new TowerPage(page).open();
    await expectFirstScreenful(page, ".tower-board");
    await tower.play([0, 1], [0, 1]);
    await expectInView(page.getByTestId("game-error"));
    await press("undo-button");
    await tower.expectMoves(0);
    await press("hint-button");
    await expectInView(page.getByTestId("hint"));
    await press("solve-button");
    await expectInView(page.locator(".player"));
    await press("replay-step-button");
    await press("new-game-button");
    await tower.expectMoves(0);
    await expectToolsAndShare(page);
    await visit(page, TOWER.address);
    await TOWER.move(page);
    await TOWER.win(page);
    await expectEnding(page, ".tower-board");
  },

  async bowling(page, press) {
    const match = new Bowling(page);
    await match.open();
    await match.get("match-new-button").click();
    await match.get("match-create-button").click();
    await expectFirstScreenful(page, "canvas");
    await press("throw-button");
    await press("skip-button");
    await idle(page);
    await expect(match.frame(1)).toHaveAttribute("data-rolls", /\d/);
    await expectInView(match.frame(1));
    await press("undo-button");
    await expect(match.frame(1)).toHaveAttribute("data-rolls", "");
    await expectToolsAndShare(page);
    await match.get("quick-throw").check();
    await match.finish();
    await expectEnding(page, ".bowling-stage");
    await press("matches-link");
    await expectInView(match.get("match-item").first());
  },

  async scorekeeper(page, press) {
    const keeper = new Bowling(page);
    await visit(page, "bowling/scorekeeper");
    await expectFirstScreenful(page, ".bowling-keypad");
    await press("pins-7");
    await expectInView(keeper.frame(1));
    await press("undo-button");
    await press("players-button");
    await press("player-add-button");
    await keeper.get("player-remove-button").last().click();
    await press("undo-notice-button");
    await expect(keeper.get("bowling-row")).toHaveCount(2);
    await keeper.get("undo-button").click();
    await keeper.type("X 99");
    await expectInView(keeper.get("game-error"));
    await page.reload();
    await expectToolsAndShare(page);
    await keeper.type("X X X X X X X X X XXX");
    await expectEnding(page, ".bowling-scores");
  },

  async trunfo(page, press) {
    const match = new MatchPage(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page, "trunfo/match?seed=1");
    await press("match-start-button");
    await expectFirstScreenful(page, ".match-table");
    await press("match-attr-4");
    for (const card of await page.getByTestId("match-card").all()) await expectInView(card);
    await expectInView(page.locator(".status-line"));
    await press("undo-button");
    await expectToolsAndShare(page);
    await match.playOut(() => pressInView(match.step));
    await expectEnding(page, ".match-table");
    await press("new-game-button");
    await expectInView(page.getByTestId("match-start-button"));
  },

  async "trunfo's editor"(page, press) {
    const editor = await Editor.open(page);
    await editor.fill({ name: "Ema" });
    await editor.get("photo-file").scrollIntoViewIfNeeded();
    await editor.get("photo-file").setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
    await expectInView(editor.get("game-error"));
    await editor.get("save-button").click();
    await expectInView(editor.get("undo-notice"));
    await expect(editor.get("undo-notice")).toContainText("Carta salva.");
    await editor.get("share-button").click();
    await expectInView(page.locator(".share"));
    await press("undo-notice-button");
    await expect(editor.get("deck-card")).toHaveCount(0);
  },
};

SIZES.forEach(({ name, ...device }, nth) => {
  test.describe(name, () => {
    test.use(device);
    Object.entries(GAMES).forEach(([game, play], at) => {
      // Each game meets each theme at two of the sizes.
      const theme = THEMES[(nth + at) % THEMES.length];
      test(`${game}, ${theme}: what a press causes is in view`, async ({ page }) => {
        await visit(page, "");
        await setTheme(page, theme);
        await play(page, (id) => pressInView(page.getByTestId(id)));
        if (device.isMobile) await expectFitsPhone(page);
      });
    });
  });
});

test.describe("a short phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("Grid's hint and solution show, and so does a result, accessibly", async ({ page }) => {
    await openBoard(page, DIAGONALS);
    await pressInView(page.getByTestId("hint-button"));
    await expectInView(page.getByTestId("hint"));
    await pressInView(page.getByTestId("solve-button"));
    await pressInView(page.getByTestId("replay-end-button"));
    await expectInView(page.getByTestId("result"));
    await expectAccessible(page);
  });
});

for (const { name, ...device } of SIZES) {
  test.describe(name, () => {
    test.use(device);

    test("a replay's controls stay put", async ({ page }) => {
      const tower = await new TowerPage(page).open();
      await tower.win();
      const back = page.getByTestId("replay-back-button");
      await back.click({ trial: true });
      const place = await back.boundingBox();
      for (const moves of [6, 5]) {
        await back.click();
        await tower.expectMoves(moves);
        expect(await back.boundingBox()).toEqual(place);
      }

      await openBoard(page, NEARLY);
      await page.getByTestId("solve-button").click();
      const step = page.getByTestId("replay-step-button");
      await expectInView(step);
      const first = await step.boundingBox();
      await step.click();
      await expectInView(page.getByTestId("result"));
      expect(await step.boundingBox()).toEqual(first);
    });
  });
}

test("the tool window closes, stays closed, and comes back from the menu", async ({ page }) => {
  await visit(page, "tower");
  await page.getByTestId("tools-close-button").click();
  await expect(page.getByTestId("more-button")).toBeFocused();
  await page.reload();
  await expect(page.getByTestId("more-button")).toBeVisible();
  await expect(page.getByTestId("tools")).toBeHidden();
  await page.getByTestId("game-button").click();
  await page.getByTestId("game-menu").getByRole("button", { name: "Compartilhar" }).click();
  await expectInView(page.getByTestId("share-link"));
  await page.getByTestId("view-button").click();
  await page.getByTestId("view-menu").getByRole("button", { name: "Ferramentas" }).click();
  await expectInView(page.getByTestId("tower-scramble-button"));
});
