import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { signUp } from "./pages/account";
import { GRID, TOWER, expectPosition, exportBackup, saveCard, storedEntries, visit } from "./pages/games";
import { expect, test } from "./support/test";

test("a backup merges into another browser, once, and overwrites nothing", async ({ page, otherBrowser }) => {
  await visit(page, TOWER.address);
  await TOWER.move(page);
  await TOWER.win(page);
  await visit(page, "grid");
  await GRID.dealAndMove(page);
  const grid = await GRID.position(page);
  await visit(page, "trunfo");
  await saveCard(page, "Viajante");
  await signUp(page, "Ana");
  const backup = await exportBackup(page);

  const other = await otherBrowser();
  await signUp(other, "Ana");
  await other.getByTestId("logout-button").click();
  await visit(other, "tower");
  await TOWER.dealAndMove(other);
  const tower = await TOWER.position(other);
  await visit(other, "settings");
  const before = await storedEntries(other);
  await other.getByTestId("backup-import").setInputFiles(backup);
  await expect(other.getByTestId("backup-result")).toContainText("restaurado");
  const merged = await storedEntries(other);
  expect(merged).toMatchObject(before);
  expect(Object.keys(merged).filter((key) => key.startsWith("fliperama.profile."))).toHaveLength(2);
  await other.getByTestId("backup-import").setInputFiles(backup);
  await expect(other.getByTestId("backup-result")).toContainText("já estava aqui");
  expect(await storedEntries(other)).toEqual(merged);

  await other.getByTestId("open-tower").click();
  await expectPosition(other, TOWER, tower);
  await other.getByTestId("open-grid").click();
  await expectPosition(other, GRID, grid);
  await other.getByTestId("open-records").click();
  await expect(other.getByTestId("record-row")).toHaveAttribute("data-assisted", "1");
  await other.getByTestId("open-trunfo").click();
  await expect(other.getByTestId("deck-card")).toContainText("Viajante");
});

test("a bad backup gets its cause, and changes nothing", async ({ page, otherBrowser }, testInfo) => {
  await visit(page, "trunfo");
  await saveCard(page, "Carta");
  const text = readFileSync(await exportBackup(page), "utf8");
  const other = await otherBrowser();
  await visit(other, "settings");
  const huge = testInfo.outputPath("huge.backup");
  writeFileSync(huge, text);
  truncateSync(huge, 100_000_001);
  const file = (content: string) => ({ name: "a.backup", mimeType: "text/plain", buffer: Buffer.from(content) });
  for (const [bad, words] of [
    [file(text.slice(0, -20)), "incompleto"],
    [huge, "100 MB"],
    [file(text.slice(0, 40) + (text[40] === "A" ? "B" : "A") + text.slice(41)), "alterado"],
    [file(text.replace("v1.", "v2.")), "versão mais nova"],
    [file(""), "não é um backup"],
  ] as const) {
    await other.getByTestId("backup-import").setInputFiles(bad);
    await expect(other.getByTestId("game-error")).toContainText(words);
    expect(await storedEntries(other)).toEqual({});
  }
});

test("the browser is asked to keep the data once there is a result", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = "yes"));
  });
  await visit(page, TOWER.address);
  await TOWER.move(page);
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await TOWER.win(page);
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
  await page.getByTestId("open-settings").click();
  await expect(page.getByText("prometeu não apagar")).toBeVisible();
});
