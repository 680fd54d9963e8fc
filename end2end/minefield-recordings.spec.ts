// Games from other programs, and the figures that players compare.
import type { Page } from "@playwright/test";
import { signUp } from "./pages/account";
import { visit } from "./pages/games";
import { CORNERS, MinefieldPage } from "./pages/minefield";
import { drop, evf, upload } from "./pages/recordings";
import { expectInView } from "./support/sight";
import { fillDatabaseAfter } from "./support/storage";
import { PHONE, expect, expectAccessible, expectFitsPhone, test } from "./support/test";

const WIN = evf("win.evf", CORNERS, [[0, 0, 0], [2, 2, 2500]]);
const FLAGGED_WIN = evf("flags.EVF", CORNERS, [[0, 0, 0], [0, 2, 500, true], [0, 0, 700], [2, 2, 1000]], { start: "1700086400" });
const LOSS = evf("loss.evf", CORNERS, [[0, 0, 0], [0, 2, 1200]], { software: "Arbiter", start: "2.1.2020.08:30:00:0000", end: "2.08:30:01:0200" });
/** A mine in row 0 of a format that counts from 1, on which the library panics. */
const PANIC = upload("panic.avf", [0, 0, 0, 0, 0, 3, 0, 0]);

test.use({ timezoneId: "America/Sao_Paulo" });

async function expectReport(page: Page, added: number, known: number, failed: number): Promise<void> {
  const report = page.locator("[data-testid=replay-import-result]:not([aria-busy])");
  await expect(report).toHaveAttribute("data-added", String(added));
  await expect(report).toHaveAttribute("data-known", String(known));
  await expect(report).toHaveAttribute("data-failed", String(failed));
}

test("each recording joins the history once, with its own date, and a bad file costs no other", async ({ page }) => {
  const workers: string[] = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await visit(page, "history");
  expect(workers).toEqual([]);
  const bad = [PANIC, upload("<b>notes.txt", "hello"), upload("empty.rmv", ""), upload("cut.evf", WIN.buffer.subarray(0, 30)), upload("huge.mvf", Buffer.alloc(5_000_001))];
  await page.getByTestId("replay-import").setInputFiles([WIN, ...bad, LOSS, FLAGGED_WIN, { ...WIN, name: "copy.evf" }]);
  await expectReport(page, 3, 1, 5);
  await expect(page.getByTestId("replay-import-failure")).toHaveText([/^panic.avf: está danificado/, /^<b>notes.txt: não é uma gravação/, /^empty.rmv: está vazio/, /^cut.evf: termina antes/, /^huge.mvf: .*5 MB/]);
  const rows = page.getByTestId("history-row");
  await expect(rows).toHaveText([/Vitória · 1,00 s.*2,00 3BV\/s · eficiência de 50% · 15\/11\/2023/, /2,50 s.*100% · sem bandeiras · 14\/11\/2023, 19:13/, /Derrota.*3BV 1\/2.*02\/01\/2020, 08:30/]);
  await expect(rows.nth(1)).toHaveAttribute("data-ms", "2500");
  await expect(rows.nth(1)).toHaveAttribute("data-bbbv", "2");
  await expectAccessible(page);

  await page.reload();
  await page.getByTestId("replay-import").setInputFiles([WIN, LOSS]);
  await expectReport(page, 0, 2, 0);
  await rows.first().getByTestId("history-open").click();
  await expect.poll(() => page.getByTestId("review-move").evaluateAll((moves) => moves.map((move) => move.dataset.verdict))).toEqual(["start", "flag", "wasted", "proven"]);
});

test("recordings have records of their own, for their own profile", async ({ page }) => {
  await visit(page, "history");
  await drop(page, [WIN, FLAGGED_WIN]);
  await expectReport(page, 2, 0, 0);
  await page.getByTestId("history-game").selectOption("minefield");
  await page.getByTestId("history-level").selectOption("3x3x2/classic/imported");
  await expect(page.getByTestId("record-best-speed")).toHaveText("2,00");
  await page.getByTestId("records-link").click();
  const card = page.getByTestId("imported-record-row");
  await expect(card).toContainText("De outro programa");
  await expect(card.getByTestId(/record-(best-speed|best-efficiency|no-flags)/)).toHaveText(["2,00", "100%", "1"]);
  await expect(card).toContainText("3BV/s das últimas 2 vitórias: 0,80 na primeira, 2,00 na mais recente");
  await expect(page.getByTestId("record-row")).toHaveCount(0);

  await signUp(page, "Bia");
  await page.getByTestId("history-link").click();
  await expect(page.getByTestId("history-empty")).toBeVisible();
  await page.getByTestId("replay-import").setInputFiles(WIN);
  await expectReport(page, 1, 0, 0);
});

test("a win made here adds its speed and its efficiency to the records", async ({ page }) => {
  const field = await MinefieldPage.open(page);
  await field.custom(1, 2, 1);
  await field.dig(0, 0);
  await visit(page, "records");
  await expect(page.getByTestId("record-row").getByTestId(/record-(best-speed|best-efficiency|no-flags)/)).toHaveText(["–", "100%", "1"]);
});

test("a full database names the files that it left out", async ({ page }) => {
  await visit(page, "history");
  await fillDatabaseAfter(page, 0);
  await page.getByTestId("replay-import").setInputFiles(WIN);
  await expectReport(page, 0, 0, 1);
  await expect(page.getByTestId("replay-import-failure")).toContainText("não tem espaço");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const way of ["dropped on", "picked in"]) {
    test(`a recording that is ${way} the game leads to its replay, and the game in play stays`, async ({ page }) => {
      const field = await MinefieldPage.open(page, "board=.x..x");
      await field.dig(0, 0);
      await (way === "dropped on" ? drop(page, [WIN]) : field.id("mine-import").setInputFiles(WIN));
      await expectReport(page, 1, 0, 0);
      await expectInView(field.id("replay-import-open"));
      await expectFitsPhone(page);
      await field.id("replay-import-open").click();
      await field.expectPicture("01F-121-F10");
      await expect(field.id("result-comparison")).toContainText("De outro programa");
      await expect(field.id("result")).not.toHaveAttribute("data-best");
      await field.id("replay-exit-button").click();
      await field.expectPicture("1....");
    });
  }
});
