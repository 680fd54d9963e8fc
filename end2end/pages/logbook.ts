import type { Page } from "@playwright/test";
import { expect } from "../support/test";
import { visit } from "./games";

export const openLogbook = (page: Page): Promise<void> => visit(page, "bowling/logbook");

export const chooseFile = (page: Page, text: string | Buffer, name = "jogos.csv"): Promise<void> =>
  page.getByTestId("logbook-import").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

export async function importGames(page: Page, text: string | Buffer): Promise<void> {
  await chooseFile(page, text);
  await page.getByTestId("import-confirm-button").click();
  await expect(page.getByTestId("undo-notice")).toContainText("importado", { timeout: 120_000 });
}

/** Each as `2024-03-25 Ana 187`, as they are listed. */
export async function expectGames(page: Page, ...games: string[]): Promise<void> {
  await page.getByTestId("logbook-import").waitFor({ state: "attached" });
  const listed = () => page.getByTestId("logbook-game").evaluateAll((all) => all.map(({ dataset }) => `${dataset.date} ${dataset.player} ${dataset.score}`));
  await expect.poll(listed).toEqual(games);
}
