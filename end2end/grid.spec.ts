// The Grid's specification, its addresses, and what it takes from the shared session.
import { DIAGONALS, NEARLY, cell, consoleLines, openBoard, readBoard, shift, start } from "./pages/grid";
import { expect, expectStatus, test } from "./support/test";

test("the form starts with 4 and ok, and no board", async ({ page }) => {
  await page.goto("grid");
  await expect(page.getByTestId("grid-size-input")).toHaveValue("4");
  await expect(page.getByTestId("grid-size-input")).toHaveAttribute("type", "text");
  await expect(page.getByTestId("grid-start-button")).toHaveText("ok");
  await expect(page.getByTestId("grid-goal")).toHaveValue("groups");
  await expect(page.getByTestId("grid-level")).toHaveValue("random");
  await expect(page.getByTestId("grid-cell")).toHaveCount(0);
});

test("each broken rule has its own message", async ({ page }) => {
  await page.goto("grid");
  const [input, error] = [page.getByTestId("grid-size-input"), page.getByTestId("game-error")];
  for (const [size, rule, words] of [
    ["4.5", "integer", "inteiro"],
    ["-4", "positive", "positivo"],
    ["2", "min", "mínimo é 4"],
    ["36", "max", "máximo é 32"],
    ["5", "even", "tamanho precisa ser par"],
    ["6", "half-even", "metade"],
    ["", "integer", "inteiro"],
  ]) {
    await input.fill(size);
    await page.getByTestId("grid-start-button").click();
    await expect(error).toHaveAttribute("data-rule", rule);
    await expect(error).toContainText(words);
    await expect(input).toBeEditable();
    await expect(page.getByTestId("grid-cell")).toHaveCount(0);
  }
  await input.fill("4");
  await input.press("Enter");
  await expect(page.getByTestId("grid-cell")).toHaveCount(16);
  await expect(error).toHaveCount(0);
});

test("ok locks the input and deals four colours in equal numbers, at random", async ({ page }) => {
  await start(page, 8, { address: "grid" });
  await expect(page.getByTestId("grid-size-input")).toBeDisabled();
  await expect(page.getByTestId("grid-start-button")).toHaveText("recomeçar");
  const board = await readBoard(page);
  expect([..."0123"].map((colour) => board.split(colour).length - 1)).toEqual([16, 16, 16, 16]);
  await page.getByTestId("new-game-button").click();
  expect(await readBoard(page)).not.toBe(board);
  await page.getByTestId("undo-button").click();
  expect(await readBoard(page)).toBe(board);
});

test("recomeçar reloads the page, back to the empty form", async ({ page }) => {
  await openBoard(page, DIAGONALS, "squares");
  await shift(page, "E0");
  const board = await readBoard(page);
  await Promise.all([page.waitForEvent("load"), page.getByTestId("grid-start-button").click()]);
  await expect(page).toHaveURL(/grid\/?$/);
  await expect(page.getByTestId("grid-start-button")).toHaveText("ok");
  await expect(page.getByTestId("grid-size-input")).toBeEditable();
  await expect(page.getByTestId("grid-cell")).toHaveCount(0);
  await page.getByTestId("undo-button").click();
  expect(await readBoard(page)).toBe(board);
});

test("each edge has a button for each line, with its arrow", async ({ page }) => {
  await start(page, 8);
  for (const [side, arrow, row, column, right, down] of [
    ["C", "/\\", 0, 5, 0, -1],
    ["D", ">", 5, 7, 1, 0],
    ["B", "\\/", 7, 5, 0, 1],
    ["E", "<", 5, 0, -1, 0],
  ] as const) {
    await expect(page.getByTestId(new RegExp(`^grid-shift-${side}`))).toHaveText(Array(8).fill(arrow));
    const [button, nearest] = [await page.getByTestId(`grid-shift-${side}5`).boundingBox(), await cell(page, row, column).boundingBox()];
    expect([Math.sign(button!.x - nearest!.x), Math.sign(button!.y - nearest!.y)]).toEqual([right, down]);
  }
});

test("a button logs its line and shifts it in a circle", async ({ page }) => {
  const lines = consoleLines(page);
  await openBoard(page, DIAGONALS);
  for (const [name, after] of [
    ["E0", "1230-1230-2301-3012"],
    ["D1", "1230-0123-2301-3012"],
    ["C2", "1220-0103-2311-3032"],
    ["B3", "1222-0100-2313-3031"],
  ]) {
    await shift(page, name);
    expect(await readBoard(page)).toBe(after);
  }
  expect(lines).toEqual(["E0", "D1", "C2", "B3"]);
  await expect(page.getByTestId("move-count")).toHaveText("4");
  await expect(cell(page, 0, 1)).toHaveAccessibleName("linha 1, coluna 2: quadrado amarelo");
});

test("a win shows its message and kills the buttons, the keys and the drag", async ({ page }) => {
  const lines = consoleLines(page);
  await openBoard(page, NEARLY, "squares");
  await expect(page.getByTestId("grid-progress")).toHaveText("14 de 16 casas no lugar");
  await shift(page, "D2");
  await expectStatus(page, "won");
  await expect(page.getByTestId("game-status")).toHaveText("Você venceu com 1 movimento, o mínimo possível!");
  await expect(page.locator('[data-testid^="grid-shift-"]:disabled')).toHaveCount(16);
  await page.getByTestId("grid-shift-E0").dispatchEvent("click");
  await page.getByRole("grid").press("Shift+ArrowDown");
  await cell(page, 0, 0).dragTo(cell(page, 0, 2));
  expect(await readBoard(page)).toBe("0011-0011-2233-2233");
  expect(lines).toEqual(["D2"]);
  await page.getByTestId("grid-retry-button").click();
  expect(await readBoard(page)).toBe(NEARLY);
  await expect(page.getByTestId("grid-shift-E0")).toBeEnabled();
});

test("any shapes win groups, but not squares", async ({ page }) => {
  for (const [goal, status] of [["groups", "won"], ["squares", "playing"]] as const) {
    await openBoard(page, "0010-2011-2231-2333", goal);
    await shift(page, "D0");
    expect(await readBoard(page)).toBe("0001-2011-2231-2333");
    await expectStatus(page, status);
  }
});

test("the chosen goal is pictured, and changing it deals again", async ({ page }) => {
  const picture = page.getByTestId("grid-goal-picture");
  await page.goto("grid");
  await expect(picture).toHaveAttribute("src", /groups/);
  await page.getByTestId("grid-goal").selectOption("squares");
  await expect(picture).toHaveAttribute("src", /squares/);
  await expect(picture).toHaveJSProperty("naturalWidth", 64);
  await page.getByTestId("grid-start-button").click();
  await page.getByTestId("grid-goal").selectOption("groups");
  await expect(page.getByTestId("game-status")).toContainText("um só grupo");
  await page.getByTestId("undo-button").click();
  await expect(page.getByTestId("grid-goal")).toHaveValue("squares");
  await expect(picture).toBeVisible();
});

test("a malformed board gets its cause, and the form still works", async ({ page }) => {
  for (const [query, cause] of [
    ["board=0011-0011", "quadrado"],
    ["board=0011-0011-2233-22x3", "algarismo"],
    ["board=0011-0011-2233-2232", "mesmo número"],
    ["board=01-23", "mínimo é 4"],
    [`board=${NEARLY}&goal=rings`, "goal"],
  ]) {
    await page.goto(`grid?${query}`);
    await expect(page.getByTestId("game-error")).toContainText(cause);
  }
  await page.getByTestId("grid-start-button").click();
  await expect(page.getByTestId("grid-cell")).toHaveCount(16);
});

test("a seed fixes the deal, and a reload resumes it with its time", async ({ page, otherBrowser, site }) => {
  const other = await otherBrowser();
  await start(page, 12, { address: "grid?seed=5" });
  await start(other, 12, { address: `${site}grid?seed=5` });
  expect(await readBoard(page)).toBe(await readBoard(other));
  await shift(page, "B11", "E3");
  const board = await readBoard(page);
  await expect(page.getByTestId("timer")).not.toHaveText("0:00");
  await page.reload();
  await expect(page.getByTestId("grid-size-input")).toHaveValue("12");
  await expect(page.getByTestId("timer")).not.toHaveText("0:00");
  expect(await readBoard(page)).toBe(board);
});

test("a link carries the largest board, its goal and its moves", async ({ page, otherBrowser }) => {
  await start(page, 32, { goal: "squares" });
  await shift(page, "C31");
  await page.getByTestId("share-button").click();
  await page.getByTestId("share-moves").check();
  const friend = await otherBrowser();
  await friend.goto(await page.getByTestId("share-link").inputValue());
  await expect(friend.getByTestId("move-count")).toHaveText("1");
  await expect(friend.getByTestId("grid-goal")).toHaveValue("squares");
  expect(await readBoard(friend)).toBe(await readBoard(page));
});

test("the daily puzzle is the date's own", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.goto("grid");
  await page.getByTestId("daily-button").click();
  await expect(page.getByTestId("grid-goal")).toHaveValue("squares");
  await expect(page.getByTestId("game-status")).toHaveAttribute("data-assisted", "false");
  expect(await readBoard(page)).toBe("1002-1222-1031-3033");
});

test("a shift writes only the cells that changed", async ({ page }) => {
  await start(page, 32);
  const before = await readBoard(page);
  const written = await page.getByRole("grid").evaluate(async (grid) => {
    const targets = new Set<Node>();
    new MutationObserver((changes) => changes.forEach(({ target }) => targets.add(target))).observe(grid, { subtree: true, attributes: true, childList: true });
    document.querySelector<HTMLElement>('[data-testid="grid-shift-B7"]')?.click();
    await new Promise(requestAnimationFrame);
    return targets.size;
  });
  const changed = [...(await readBoard(page))].filter((colour, at) => colour !== before[at]).length;
  expect(changed).toBeGreaterThan(0);
  expect(written).toBe(changed);
});

test("English renames the board in the middle of a game", async ({ page }) => {
  await openBoard(page, NEARLY);
  await page.getByTestId("language-toggle").click();
  await expect(cell(page, 2, 1)).toHaveAccessibleName("row 3, column 2: turquoise cross");
  await expect(page.getByTestId("grid-shift-D2")).toHaveAccessibleName("Row 3 right (D2)");
  await shift(page, "D2");
  await expect(page.getByTestId("game-status")).toContainText("You won in 1 move,");
});
