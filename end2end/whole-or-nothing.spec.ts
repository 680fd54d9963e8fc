// Restores and imports store all that they say, or nothing.
import type { Page } from "@playwright/test";
import { TOWER, exportBackup, saveCard, storedEntries, visit } from "./pages/games";
import { Editor } from "./pages/trunfo";
import { fillDatabaseAfter } from "./support/storage";
import { expect, expectStatus, test } from "./support/test";

async function restore(page: Page, file: string): Promise<void> {
  await visit(page, "settings");
  await page.getByTestId("backup-import").setInputFiles(file);
  await expect(page.getByTestId("backup-result")).toContainText("restaurado");
}

async function previewCards(editor: Editor, count: number, picture = "carta.png"): Promise<void> {
  const rows = Array.from({ length: count }, (_, at) => `Carta ${at + 1};1;2;3;"${picture}"`);
  const buffer = Buffer.from(["nome;atributo1;atributo2;atributo3;imagem", ...rows].join("\n"));
  await editor.get("deck-import").setInputFiles({ name: "muitas.csv", mimeType: "text/csv", buffer });
  await editor.get("import-confirm-button").waitFor({ timeout: 30_000 });
}

test("the newer backup's card and game win, and the message counts them", async ({ page, otherBrowser }) => {
  await visit(page, TOWER.address);
  await TOWER.move(page);
  await visit(page, "trunfo");
  await saveCard(page, "Antes");
  const other = await otherBrowser();
  await restore(other, await exportBackup(page));

  await visit(page, "tower");
  await TOWER.win(page);
  const editor = await Editor.open(page);
  await editor.get("edit-button").click();
  await saveCard(page, "Depois");
  await restore(other, await exportBackup(page));
  await expect(other.getByTestId("backup-result")).toContainText(/1 jogo.* 1 carta/);
  await expect((await Editor.open(other)).names).toHaveText(["Depois"]);
  await visit(other, "tower");
  await expectStatus(other, "won");
});

test("a restore or an import that does not fit stores nothing, and says so", async ({ page, otherBrowser }) => {
  await (await Editor.open(page)).importMany(60);
  await visit(page, TOWER.address);
  await TOWER.move(page);
  const other = await otherBrowser();
  await visit(other, "settings");
  await fillDatabaseAfter(other, 20);
  await other.getByTestId("backup-import").setInputFiles(await exportBackup(page));
  await expect(other.getByTestId("game-error")).toContainText("espaço");
  expect(await storedEntries(other)).toEqual({});

  const editor = await Editor.open(other);
  await expect(editor.cards).toHaveCount(0);
  await previewCards(editor, 60);
  await fillDatabaseAfter(other, 20);
  await editor.get("import-confirm-button").click();
  await expect(other.getByTestId("game-error").first()).toContainText("espaço");
  await expect(editor.get("import-status")).not.toContainText("importad");
  await expect((await Editor.open(other)).cards).toHaveCount(0);
});

test("250 cards with photos are stored once the import says so, and their backup restores", async ({ page, otherBrowser }) => {
  const editor = await Editor.open(page);
  const photo = await page.evaluate(() => Object.assign(document.createElement("canvas"), { width: 40, height: 30 }).toDataURL());
  await previewCards(editor, 250, photo);
  await editor.get("import-confirm-button").click();
  await expect(editor.get("import-status")).toContainText("importad", { timeout: 60_000 });
  await page.reload();
  await expect(editor.cards).toHaveCount(250);
  const copy = await editor.restoreIn(await otherBrowser());
  await expect(copy.cards).toHaveCount(250);
  await copy.cards.last().scrollIntoViewIfNeeded();
  await expect(copy.cards.last().getByTestId("image-card")).toHaveJSProperty("naturalWidth", 40);
});

test("a tab that dies in an import leaves the whole deck or none", async ({ page, context }) => {
  const editor = await Editor.open(page);
  await previewCards(editor, 1000);
  await editor.get("import-confirm-button").click();
  await page.close();
  const next = await Editor.open(await context.newPage());
  await expect(next.get("deck-count")).toHaveText(/^(0|1\.000) cartas?$/);
});
