// A seeded walk through the shell: wherever it leads, the address, the front window and the taskbar agree.
import type { Page } from "@playwright/test";
import { submitLogin } from "./pages/account";
import { visit } from "./pages/games";
import { expect, test } from "./support/test";

const APPS = ["grid", "tower", "minefield", "bowling", "trunfo", "records", "settings"];
const APP_AT: Record<string, string> = { history: "records", login: "account" };

/** Park and Miller's generator, as a chooser. */
function chooser(seed: number) {
  return <T>(items: T[]): T => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
}

const shell = (page: Page, site: string) =>
  page.evaluate((site) => ({
    screen: location.href.slice(site.length).split(/[/?#]/)[0],
    windows: [...document.querySelectorAll<HTMLElement>("[data-testid=window]")].map((window) => window.dataset.app),
    pressed: [...document.querySelectorAll<HTMLElement>(".tasks [aria-pressed=true]")].map((task) => task.dataset.testid),
  }), site);

async function expectAgreement(page: Page, site: string, wanted?: string): Promise<void> {
  await expect(async () => {
    const { screen, windows, pressed } = await shell(page, site);
    const app = APP_AT[screen] ?? screen;
    expect(windows).toEqual(app ? [app] : []);
    expect(pressed).toEqual(APPS.includes(app) ? [`task-${app}`] : []);
    // Bowling asks a guest to sign in first.
    if (wanted !== undefined) expect(wanted === "bowling" ? ["bowling", "account"] : [wanted]).toContain(app);
  }).toPass({ timeout: 10_000 });
  await expect(page.locator(".window-body > .loading")).toHaveCount(0);
}

for (const seed of [1, 2, 3]) {
  test(`a walk with Back, Forward, reloads and double clicks, seed ${seed}`, async ({ page, site }) => {
    const choose = chooser(seed * 7919);
    const get = (id: string) => page.getByTestId(id);
    const pressIfThere = async (id: string) => (await get(id).count()) > 0 && (await get(id).click(), true);
    /** Each gives the app that must then be in front, where that is certain. */
    const steps: Record<string, (app: string) => Promise<string | void>> = {
      icon: (app) => get(`open-${app}`).click().then(() => app),
      "double click": (app) => get(`open-${app}`).dblclick().then(() => app),
      start: async (app) => {
        await get("start-button").click();
        await page.locator(`.taskbar a[href$="/${app}"], .taskbar a[href$="/${app}/"]`).click();
        return app;
      },
      task: async (app) => {
        const wasFront = (await shell(page, site)).pressed.includes(`task-${app}`);
        if (await pressIfThere(`task-${app}`)) return wasFront ? "" : app;
      },
      close: () => pressIfThere("window-close").then(() => ""),
      minimise: () => pressIfThere("window-minimise").then(() => ""),
      "second screen": async () => void ((await pressIfThere("history-link")) || (await pressIfThere("open-match"))),
      "sign up": async () => {
        if (await get("login-name").count()) await submitLogin(page, "signup", `Ana ${await page.evaluate(() => localStorage.length)}`);
      },
      back: async () => {
        if (await page.evaluate(() => navigation.canGoBack)) await page.goBack();
      },
      forward: async () => void (await page.goForward()),
      reload: async () => {
        await page.reload();
        await get("start-button").waitFor();
      },
    };
    await visit(page, "");
    for (let step = 0; step < 45; step++) {
      const [name, app] = [choose([...Object.keys(steps), "back", "back", "forward", "icon"]), choose(APPS)];
      await test.step(`${name} ${app}`, async () => expectAgreement(page, site, (await steps[name](app)) ?? undefined));
    }
  });
}

test("an app opens again after Back and Forward, and after signing up", async ({ page, site }) => {
  const open = async (app: string) => {
    await page.getByTestId(`open-${app}`).click();
    await expectAgreement(page, site, app);
  };
  await visit(page, "");
  await open("grid");
  await open("tower");
  await page.goBack();
  await page.goForward();
  await open("grid");
  await open("bowling");
  await submitLogin(page, "signup", "Ana");
  await expect(page.getByTestId("match-new-button")).toBeVisible();
  await page.goBack();
  await open("bowling");
  await expect(page.getByTestId("match-new-button")).toBeVisible();
  await page.getByTestId("window-close").click();
  await expectAgreement(page, site, "");
});

test("Back from a field that is being typed in shows the previous screen", async ({ page }) => {
  await visit(page, "bowling");
  await submitLogin(page, "signup", "Ana");
  await page.locator("a[href*=scorekeeper]").click();
  await page.getByTestId("bowler-name").pressSequentially("Bia");
  await page.goBack();
  await expect(page.getByTestId("match-new-button")).toBeVisible();
  await expect(page.getByTestId("crash")).toBeHidden();
});
