// A smoke test of each game in the system's Firefox. Playwright can't drive Firefox ESR, so
// Puppeteer does, through WebDriver BiDi.
import { type Browser, type Page, launch } from "puppeteer-core";
import { onPath } from "./support/browsers";
import { expect, test } from "./support/test";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
test.skip(!executablePath, "Firefox is not installed");
test.describe.configure({ mode: "default" });

let firefox: Browser;
test.beforeAll(async () => void (firefox = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } })));
test.afterAll(() => firefox.close());

const id = (name: string, attribute = ""): string => `[data-testid=${name}]${attribute && `[${attribute}]`}`;
const WON = id("game-status", "data-status=won");

async function click(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) await page.locator(selector).click();
}

/** Plays, then expects something on the screen, and still there after a reload. */
function smoke(name: string, address: string, play: (page: Page) => Promise<void>, result: string): void {
  test(name, async ({ site, errors }) => {
    const page = await firefox.newPage();
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(site + address);
    await play(page);
    await page.waitForSelector(result);
    await page.reload();
    expect(await page.waitForSelector(result, { visible: true })).not.toBeNull();
    await page.close();
  });
}

smoke("grid", "grid?board=1100-0011-2233-2233&goal=squares", (page) => click(page, id("grid-shift-E0"), id("grid-shift-E0")), WON);
smoke("tower", "tower", (page) => click(page, id("tower-peg", "data-peg='0'"), id("tower-peg", "data-peg='2'"), id("solve-button"), id("replay-end-button")), WON);
smoke("minefield", "minefield?board=.x.", (page) => click(page, id("mine-cell", "data-col='0'"), id("mine-cell", "data-col='2'")), WON);

smoke("bowling", "bowling?seed=1", async (page) => {
  await page.locator(id("login-name")).fill("Ana");
  await click(page, ...["signup-button", "match-new-button", "match-create-button", "throw-button"].map((name) => id(name)));
}, `${id("bowling-frame")}:not([data-rolls=''])`);

smoke("trunfo's editor", "trunfo", async (page) => {
  const fields = { name: "Raposa", description: "ruiva", image: "x", attr1: "1", attr2: "2", attr3: "3" };
  for (const [field, value] of Object.entries(fields)) await page.locator(id(`${field}-input`)).fill(value);
  await click(page, id("save-button"));
}, id("deck-card"));

smoke("trunfo's match", "trunfo/match?seed=1", (page) => click(page, id("match-start-button"), id("match-attr-1")), id("match-next-button"));
