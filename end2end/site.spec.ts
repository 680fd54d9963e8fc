// The built folder as a host serves it.
import { serve } from "../scripts/serve.mjs";
import { PUZZLES, ROUTES, saveCard, visit } from "./pages/games";
import { expect, expectStatus, test } from "./support/test";

test("every route opens by a deep link, under a strict policy, and asks no other origin", async ({ page, site }) => {
  const strangers: string[] = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(site) || strangers.push(request.url()));
  for (const route of [...ROUTES, "bowling/match?id=1", "tower/", "tower/index.html?board=01"]) {
    await visit(page, route);
    await expect(page.getByTestId("window")).toHaveCount(route ? 1 : 0);
    await expect(page.getByTestId("not-found")).toHaveCount(0);
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/'unsafe-/);
  }
  expect(strangers).toEqual([]);
});

test("the same folder works at the root", async ({ page }) => {
  const server = await serve({});
  await visit(page, `${server.url}bowling/scorekeeper?lang=en`);
  await page.getByTestId("open-tower").click();
  await expect(page).toHaveURL(`${server.url}tower`);
  await page.reload();
  await expect(page.getByTestId("tower-peg")).toHaveCount(3);
  server.close();
});

test("an unknown route gets a friendly page that leads home", async ({ page, site }) => {
  await page.goto("no/such/game");
  await expect(page.getByTestId("not-found")).toContainText("Página não encontrada");
  await expect(page.getByRole("link")).toHaveAttribute("href", site);
  await page.getByRole("link").click();
  await expect(page.getByTestId("open-grid")).toBeVisible();
});

test("the first download plays all five games", async ({ page }) => {
  const late: string[] = [];
  page.on("request", (request) => /extras-|sheets-/.test(request.url()) && late.push(request.url()));
  for (const puzzle of PUZZLES) {
    await visit(page, puzzle.name);
    await puzzle.dealAndMove(page);
  }
  await visit(page, "trunfo");
  await saveCard(page, "Carta");
  await page.getByTestId("play-button").click();
  await expect(page.getByTestId("drawn-card")).toBeVisible();
  await visit(page, "bowling");
  await page.getByTestId("login-name").fill("Ana");
  for (const id of ["signup-button", "match-new-button", "match-create-button", "throw-button"]) await page.getByTestId(id).click();
  await expect(page.getByTestId("bowling-frame").first()).toHaveAttribute("data-rolls", /\d/);
  await expectStatus(page, "playing");
  expect(late).toEqual([]);
});

test("a game's frame is painted before the wasm arrives, where the real one will stand", async ({ page }) => {
  const { promise: released, resolve: release } = gate();
  await page.route("**/fliperama-*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("minefield", { waitUntil: "commit" });
  await expect(page.getByText("Carregando…")).toBeVisible();
  const frame = await page.locator("#first-paint .window").boundingBox();
  release();
  expect(await page.getByTestId("window").boundingBox()).toEqual(frame);
});

function gate(): { promise: Promise<void>; resolve: () => void } {
  let resolve = () => {};
  const promise = new Promise<void>((open) => (resolve = open));
  return { promise, resolve };
}
