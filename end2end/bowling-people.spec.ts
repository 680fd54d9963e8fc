// Whose a sheet or a match is, and whom it counts for.
import type { Page } from "@playwright/test";
import { signUp, submitLogin } from "./pages/account";
import { Bowling } from "./pages/bowling";
import { visit } from "./pages/games";
import { expectGames, openLogbook } from "./pages/logbook";
import { expect, expectStatus, test } from "./support/test";

const TODAY = "2026-03-10";

test.use({ timezoneId: "America/Sao_Paulo", contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.clock.install({ time: `${TODAY}T22:00:00-03:00` }));

async function signOut(page: Page): Promise<void> {
  await visit(page, "records");
  await page.getByTestId("logout-button").click();
}

async function switchTo(page: Page, name: string, password = ""): Promise<void> {
  await signOut(page);
  await visit(page, "login?next=/records");
  await submitLogin(page, "login", name, password);
  await expect(page.getByTestId("current-profile")).toHaveText(name);
}

/** Ana has a password. Bruno has none, and is signed in. */
async function twoProfiles(page: Page): Promise<Bowling> {
  await signUp(page, "Ana", "segredo");
  await signOut(page);
  await signUp(page, "Bruno");
  return new Bowling(page);
}

test("a sheet is its keeper's, and counts for a profile only where it is shown as linked", async ({ page }) => {
  const keeper = await twoProfiles(page);
  await visit(page, "bowling/scorekeeper");
  await expect(keeper.row().getByTestId("row-linked")).toBeVisible();
  await keeper.total(187);
  await keeper.get("result-again-button").click();
  await keeper.name("Carla", "Davi");
  await expect(keeper.get("row-linked")).toHaveCount(0);
  for (const total of [250, 90]) await keeper.total(total);
  await expect(keeper.get("result-comparison")).toContainText("Nenhuma linha conta");
  await visit(page, "records");
  await expect(keeper.get("record-best")).toHaveText("187");
  await expect(keeper.get("record-row")).toHaveAttribute("data-won", "0");

  await switchTo(page, "Ana", "segredo");
  await visit(page, "bowling/scorekeeper");
  await expect(keeper.row()).toHaveAttribute("data-player", "Ana");
  await expect(keeper.get("undo-button")).toBeDisabled();
  await expect(keeper.get("bowling-stats")).toHaveCount(0);
  await openLogbook(page);
  await expect(keeper.get("logbook-empty")).toBeVisible();
});

test("a sheet with no owner shows to all until it is claimed", async ({ page }) => {
  const keeper = new Bowling(page);
  await visit(page, "bowling/scorekeeper");
  await keeper.total(150);
  await signUp(page, "Bruno");
  await openLogbook(page);
  await expectGames(page, `${TODAY} Jogador 1 150`);
  await keeper.get("logbook-claim-button").click();
  await expect(keeper.get("logbook-claim-button")).toBeHidden();
  await keeper.get("logout-button").click();
  await expect(keeper.get("logbook-empty")).toBeVisible();
});

test("another's password is asked for once, on a sheet or for a match", async ({ page }) => {
  const bowling = await twoProfiles(page);
  const consent = async (password: string) => {
    await bowling.get("consent-password").fill(password);
    await bowling.get("consent-button").click();
  };
  await visit(page, "bowling/new");
  await bowling.get("match-player").selectOption({ label: "Ana" });
  await bowling.get("match-create-button").click();
  await expect(bowling.get("game-error")).toContainText("senha de Ana");

  await visit(page, "bowling/scorekeeper");
  await bowling.name("ana");
  await bowling.total(99);
  await consent("errada");
  await expect(bowling.get("consent-error")).toHaveText("Senha incorreta.");
  await expect(bowling.get("row-linked")).toHaveCount(0);
  await bowling.get("result-again-button").click();
  await consent("segredo");
  await expect(bowling.get("row-linked")).toBeVisible();
  await bowling.total(80);

  await visit(page, "bowling/new");
  await bowling.get("match-create-button").click();
  await expect(bowling.row(1)).toHaveAttribute("data-player", "Ana");
  await switchTo(page, "Ana", "segredo");
  await expect(bowling.get("record-best")).toHaveText("80");
});

test("a joint match leaves only the list of whoever deletes it, and each sees their own result", async ({ page }) => {
  const match = await twoProfiles(page);
  await switchTo(page, "Ana", "segredo");
  await visit(page, "bowling/new?seed=1");
  await match.get("match-player").selectOption({ label: "Bruno" });
  await match.get("match-create-button").click();
  await match.get("matches-link").click();
  await match.get("match-delete-button").click();
  await expect(match.get("match-item")).toHaveCount(0);

  await switchTo(page, "Bruno");
  await visit(page, "bowling?seed=1");
  await match.get("match-open").click();
  await match.get("quick-throw").check();
  await match.finish();
  const [ana, bruno] = (await match.get("bowling-total").allTextContents()).map(Number);
  expect(ana).not.toBe(bruno);
  await expectStatus(page, bruno > ana ? "won" : "lost");
  await switchTo(page, "Ana", "segredo");
  await expect(match.get("records-empty")).toBeVisible();
});

test("a password made with Web Crypto opens its profile on a page that has none", async ({ page }) => {
  await signUp(page, "Ana", "segredo");
  await page.addInitScript(() => Object.defineProperty(crypto, "subtle", { value: undefined }));
  await signOut(page);
  await visit(page, "login?next=/records");
  await submitLogin(page, "login", "Ana", "segredo");
  await expect(page.locator("form.login")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByTestId("current-profile")).toHaveText("Ana", { timeout: 60_000 });
});
