// The fifteen requirements of the Trunfo specification, by their numbers.
import { Editor } from "./pages/trunfo";
import { expect, test } from "./support/test";

const THREE = [{ name: "Onça", rarity: "raro" }, { name: "Anta", trunfo: true }, { name: "Pônei", rarity: "muito raro" }];

test("1: the form has each field, labelled, and no other id contains one of theirs", async ({ page }) => {
  const editor = await Editor.open(page);
  const types = { name: "text", description: "textarea", attr1: "number", attr2: "number", attr3: "number", image: "text", rare: "select-one", trunfo: "checkbox" };
  for (const [field, type] of Object.entries(types)) {
    const input = page.getByTestId(new RegExp(`${field}-input`));
    await expect(input).toHaveJSProperty("type", type);
    await expect(input).toHaveAccessibleName(/\S/);
    await expect(input).toBeInViewport();
  }
  await expect(editor.get("rare-input").locator("option")).toHaveText(["normal", "raro", "muito raro"]);
  await expect(page.getByTestId(/save-button/)).toHaveText("Salvar");
  await expect(editor.get("attr1-input")).toHaveValue("");
  await expect(page.getByTestId(/name-card/)).toHaveCount(1);
});

test("2: the form shows the page's state, and a half-typed card survives a reload", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.fill({ name: "Onç", description: "Gran", values: [1, "", 3], image: "x", rarity: "raro", trunfo: true });
  await page.reload();
  const fields = { name: "Onç", description: "Gran", attr1: "1", attr2: "", attr3: "3", image: "x", rare: "raro" };
  for (const [field, value] of Object.entries(fields)) await expect(editor.get(`${field}-input`)).toHaveValue(value);
  await expect(editor.get("trunfo-input")).toBeChecked();
});

test("3, 4: the preview follows each field", async ({ page }) => {
  const editor = await Editor.open(page);
  await expect(editor.get("trunfo-card")).toHaveCount(0);
  await editor.fill({ name: "<b>Onça</b>", description: "Pintada", values: ["090", 2, 3], image: "url da foto", rarity: "muito raro", trunfo: true });
  const shown = { name: "<b>Onça</b>", description: "Pintada", attr1: "90", attr2: "2", attr3: "3", rare: "muito raro", trunfo: "Super Trunfo" };
  for (const [part, text] of Object.entries(shown)) await expect(editor.preview.getByTestId(`${part}-card`)).toHaveText(text);
  const image = editor.get("image-card");
  await expect(image).toHaveAttribute("src", "url da foto");
  await expect(image).toHaveAttribute("alt", "<b>Onça</b>");
  // A picture that fails stays transparent, over the placeholder.
  await expect(image).toHaveCSS("opacity", "0");
  await editor.get("image-input").fill("animals/1B.svg");
  await expect(image).toHaveCSS("opacity", "1");
});

test("5: Salvar is disabled, and says why, until the card is right", async ({ page }) => {
  const editor = await Editor.open(page);
  await expect(editor.get("save-button")).toBeDisabled();
  const valid = { name: "Onça", description: "Pintada", image: "x", attr1: "90", attr2: "90", attr3: "30" };
  await editor.fill({ ...valid, values: [90, 90, 30] });
  const faults: [keyof typeof valid, string, string][] = [["name", " ", "nome"], ["description", "", "descrição"], ["image", "", "imagem"], ["attr3", "31", "soma de 211"], ["name", "x".repeat(101), "100 caracteres"]];
  for (const at of [1, 2, 3] as const) {
    faults.push([`attr${at}`, "91", `Atributo ${at} para 90`], [`attr${at}`, "-1", "negativo"], [`attr${at}`, "", `preencher Atributo ${at}`]);
  }
  for (const [field, value, reason] of faults) {
    await expect(editor.get("save-button")).toBeEnabled();
    await editor.get(`${field}-input`).fill(value);
    await expect(editor.get("save-button")).toBeDisabled();
    await expect(editor.get("save-problems")).toContainText(reason);
    await editor.get(`${field}-input`).fill(valid[field]);
  }
});

test("6: saving clears the form and the preview", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.add({ name: "Onça", rarity: "raro" });
  const fields = { name: "", description: "", image: "", attr1: "0", attr2: "0", attr3: "0", rare: "normal" };
  for (const [field, value] of Object.entries(fields)) await expect(editor.get(`${field}-input`)).toHaveValue(value);
  await expect(editor.preview.getByTestId("name-card")).toBeEmpty();
  await expect(page.getByText("Onça")).toHaveCount(1);
});

test("7, 8, 9: cards are listed and deleted, with one Super Trunfo, across a reload", async ({ page }) => {
  const editor = await Editor.open(page);
  await editor.add(...THREE);
  await page.reload();
  await expect(editor.names).toHaveText(["Onça", "Anta", "Pônei"]);
  await expect(editor.get("trunfo-input")).toHaveCount(0);
  await expect(page.getByText("Você já tem um Super Trunfo em seu baralho")).toBeVisible();
  await expect(page.getByTestId(/delete-button/)).toHaveText(["Excluir", "Excluir", "Excluir"]);
  await editor.get("delete-button").nth(1).click();
  await expect(editor.names).toHaveText(["Onça", "Pônei"]);
  await expect(editor.get("trunfo-input")).not.toBeChecked();
  await page.keyboard.press("Control+z");
  await expect(editor.names).toHaveText(["Onça", "Anta", "Pônei"]);
  await editor.get("redo-button").click();
  await expect(editor.names).toHaveText(["Onça", "Pônei"]);
});

test("10, 11, 12: name and rarity add up, and Super Trunfo stands alone", async ({ page }) => {
  const editor = await Editor.open(page);
  const [name, rarity] = [editor.get("name-filter"), editor.get("rare-filter")];
  await expect(rarity.locator("option")).toHaveText(["todas", "normal", "raro", "muito raro"]);
  await expect(rarity).toHaveValue("todas");
  await editor.add(...THREE);
  const cases: [string, string, string[]][] = [
    ["ON", "todas", ["Onça", "Pônei"]], ["zebra", "todas", []], ["", "normal", ["Anta"]], ["", "raro", ["Onça"]],
    ["", "muito raro", ["Pônei"]], ["on", "normal", []], ["", "todas", ["Onça", "Anta", "Pônei"]], ["ón", "raro", ["Onça"]],
  ];
  for (const [text, option, names] of cases) {
    await name.fill(text);
    await rarity.selectOption(option);
    await expect(editor.names).toHaveText(names);
  }
  await expect(editor.get("trunfo-filter")).toHaveAccessibleName("Super Trunfo");
  await editor.get("trunfo-filter").check();
  await expect(editor.names).toHaveText(["Anta"]);
  await expect(name).toBeDisabled();
  await expect(rarity).toBeDisabled();
  await editor.get("trunfo-filter").uncheck();
  await expect(editor.names).toHaveText(["Onça"]);
});

test("13, 14, 15: Jogar turns each card once, and Recomeçar shuffles again", async ({ page }) => {
  const editor = await Editor.open(page, "trunfo?seed=1");
  await expect(editor.get("play-button")).toBeDisabled();
  const names = ["A", "B", "C", "D", "E"];
  await editor.add(...names.map((name) => ({ name })));
  await expect(editor.get("drawn-card")).toHaveCount(0);
  const orders: string[][] = [];
  for (const start of ["Jogar", "Recomeçar"]) {
    await page.getByRole("button", { name: start }).click();
    const order = [];
    for (let at = 1; at <= names.length; at++) {
      await expect(editor.get("draw-position")).toHaveText(`Carta ${at} de 5`);
      order.push(await editor.get("drawn-card").getByTestId("name-card").innerText());
      await expect(editor.get("restart-button")).toHaveCount(at === 5 ? 1 : 0);
      if (at < 5) await page.getByRole("button", { name: "Próxima carta" }).click();
    }
    await expect(editor.get("next-card-button")).toHaveCount(0);
    expect(order.toSorted()).toEqual(names);
    orders.push(order);
  }
  expect(orders[0]).not.toEqual(names);
  expect(orders[1]).not.toEqual(orders[0]);
});
