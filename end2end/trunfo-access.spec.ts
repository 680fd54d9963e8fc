// The editor and the print screen without a mouse, without sight, and on a phone.
import { Editor } from "./pages/trunfo";
import { PHONE, expect, expectAccessible, expectFitsPhone, test } from "./support/test";

test("two cards are made, played and deleted by keyboard alone", async ({ page }) => {
  const editor = await Editor.open(page);
  const tabTo = async (id: string) => {
    const isFocused = () => page.evaluate((id) => document.activeElement?.getAttribute("data-testid") === id, id);
    for (let stops = 0; !(await isFocused()); stops++) {
      expect(stops).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
  };
  for (const name of ["Onça", "Anta"]) {
    for (const [field, text] of Object.entries({ name, description: "Bicho", attr1: "1", attr2: "2", attr3: "3", image: "x" })) {
      await tabTo(`${field}-input`);
      await page.keyboard.type(text);
    }
    await page.keyboard.press("Enter");
    await expect(editor.get("name-input")).toBeFocused();
  }
  await expect(page.locator("#announcer")).toHaveText("Carta salva.");
  await tabTo("play-button");
  for (const next of ["next-card-button", "restart-button", "next-card-button"]) {
    await page.keyboard.press("Enter");
    await expect(editor.get(next)).toBeFocused();
  }
  await tabTo("delete-button");
  await page.keyboard.press("Enter");
  await expect(editor.names).toHaveText(["Anta"]);
  await expect(editor.get("delete-button")).toBeFocused();
});

test("axe finds nothing in the editor, its dialogs or the sheets", async ({ page }) => {
  test.slow();
  const editor = await Editor.open(page);
  await editor.add({ name: "Onça", trunfo: true }, { name: "Anta", image: "missing" });
  await editor.fill({ name: "Quati", values: [91, 0, 0] });
  await editor.get("play-button").click();
  await expectAccessible(page);
  for (const [button, content] of [["deck-settings", "deck-apply"], ["deck-balance", "balance-verdict"]]) {
    await editor.get(button).click();
    await editor.get(content).waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  await editor.get("open-print").click();
  await editor.get("print-backs").selectOption("duplex");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a deck is played by touch, and each screen fits 320 px, upright or on its side", async ({ page }) => {
    const editor = await Editor.open(page);
    for (const name of ["Onça", "Anta"]) {
      await editor.fill({ name });
      await editor.get("save-button").tap();
    }
    for (const button of ["play-button", "next-card-button", "edit-button", "crop-toggle"]) await editor.get(button).first().tap();
    await expect(editor.get("restart-button")).toBeVisible();
    const expectFits = async () => {
      for (const [width, height] of [[568, 320], [320, 568]]) {
        await page.setViewportSize({ width, height });
        await expectFitsPhone(page);
      }
    };
    await editor.get("deck-settings").tap();
    await editor.get("deck-apply").waitFor();
    await expectFits();
    await editor.get("deck-apply").tap();
    await editor.get("open-print").tap();
    await editor.get("print-backs").selectOption("duplex");
    await expectFits();
  });
});
