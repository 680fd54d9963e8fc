// The `test` of every spec: it serves dist/ under a sub-path, and fails on a console error or a panic.
import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, type Page, test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.mjs";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const THEMES = ["classic", "modern"] as const;
export type Theme = (typeof THEMES)[number];

/** Collects what went wrong in any page of a context. A card picture that is missing doesn't count. */
export function watchErrors(context: BrowserContext, errors: string[] = []): string[] {
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => {
    const isAppFile = /\/(assets|icons|help)\//.test(message.location().url);
    const isMissingPicture = message.text().startsWith("Failed to load resource") && !isAppFile;
    if (message.type() === "error" && !isMissingPicture) errors.push(message.text());
  });
  return errors;
}

export const test = base.extend<{ errors: string[]; otherBrowser: () => Promise<Page> }, { site: string }>({
  // eslint-disable-next-line no-empty-pattern
  site: [async ({}, use) => {
    const server = await serve({ prefix: "/some/where" });
    await use(server.url);
    server.close();
  }, { scope: "worker" }],

  // Addresses in specs are relative: `page.goto("grid?seed=1")`.
  baseURL: ({ site }, use) => use(site),

  errors: [async ({ context }, use) => {
    const errors = watchErrors(context);
    await use(errors);
    expect(errors).toEqual([]);
  }, { auto: true }],

  /** Opens a page that shares no storage with the test's own. */
  otherBrowser: async ({ browser, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watchErrors(context, errors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function setTheme(page: Page, theme: Theme): Promise<void> {
  const toggle = page.getByTestId("theme-toggle");
  await toggle.waitFor({ state: "attached" });
  if ((await page.locator("html").getAttribute("data-theme")) !== theme) await toggle.dispatchEvent("click");
  await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
}

/** No WCAG 2.2 AA violation on the present screen: classic, modern light and modern dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const [theme, colorScheme] of [["modern", "dark"], ["modern", "light"], ["classic", "light"]] as const) {
    await page.emulateMedia({ colorScheme });
    await setTheme(page, theme);
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ runOnly, preload: false, resultTypes: ["violations"] }).analyze();
    const found = violations.map(({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    expect(found, `${theme}, ${colorScheme}`).toEqual([]);
  }
}

/** Nothing is cut off or scrolls sideways, and each control outside a board is at least 44 px. */
export async function expectFitsPhone(page: Page, board = ".zoom-frame"): Promise<void> {
  const faults = await page.evaluate((board) => {
    const wide = [...document.querySelectorAll("html, .window-body, .taskbar")].filter((box) => box.scrollWidth > box.clientWidth + 1);
    const small = [...document.querySelectorAll("button, select, textarea, input, a.button")]
      .filter((control) => control.checkVisibility() && !control.closest(board))
      .map((control) => control.closest(".check, .file") ?? control)
      .filter((control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 43.5);
    return [...wide.map((box) => `too wide: ${box.className}`), ...small.map((control) => `too small: ${control.outerHTML.slice(0, 120)}`)];
  }, board);
  expect(faults).toEqual([]);
}

export async function expectStatus(page: Page, status: "playing" | "won" | "lost" | "drawn"): Promise<void> {
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-status", status);
}

/** Waits until the app has finished dealing, solving, animating or playing for a bot. */
export async function idle(page: Page): Promise<void> {
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-busy", "false", { timeout: 60_000 });
}
