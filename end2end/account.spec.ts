import type { Page } from "@playwright/test";
import { signUp, submitLogin } from "./pages/account";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/test";

async function expectAt(page: Page, path: string): Promise<void> {
  await expect(page).toHaveURL((url) => url.pathname.replace(/\/$/, "") === `/some/where/${path}`);
}

test("the signed-out go to login, and come back to the page that sent them", async ({ page }) => {
  await page.goto("bowling/new?seed=3");
  await expectAt(page, "login");
  await expect(page.getByTestId("current-profile")).toHaveCount(0);
  await page.reload();
  await submitLogin(page, "signup", "Ana");
  await expectAt(page, "bowling/new");
  await expect(page).toHaveURL(/seed=3/);
  await expect(page.getByTestId("current-profile")).toHaveText("Ana");
  await page.getByTestId("logout-button").click();
  await expectAt(page, "login");
  await submitLogin(page, "login", "ana");
  await expectAt(page, "bowling");
});

test("the signed-in go from login to bowling, and never to a page that isn't ours", async ({ page }) => {
  await signUp(page, "Ana");
  for (const address of ["login", "login?next=/nowhere"]) {
    await page.goto(address);
    await expectAt(page, "bowling");
  }
});

test("a password is checked, and never stored", async ({ page }) => {
  await signUp(page, "<b>Ana</b>", "segredo-longo");
  expect(await page.evaluate(() => Object.values(localStorage).map((text) => atob(text.slice(3).replaceAll("-", "+").replaceAll("_", "/"))).join()))
    .toMatch(/^(?!.*segredo).*<b>Ana/s);
  await page.getByTestId("logout-button").click();
  await page.getByTestId("login-link").click();
  for (const [button, name, password, cause] of [
    ["login", "<b>Ana</b>", "outra", "Senha incorreta"],
    ["login", "Bia", "", "Não há perfil"],
    ["signup", "<B>ANA</B>", "", "Já existe"],
    ["signup", " ", "", "Digite um nome"],
    ["signup", "x".repeat(31), "", "até 30 caracteres"],
  ] as const) {
    await submitLogin(page, button, name, password);
    await expect(page.getByTestId("login-error")).toContainText(cause);
  }
  await expect(page.getByTestId("login-notice")).toContainText("não protege nada");
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectFitsPhone(page);
  await page.getByTestId("login-profile").click();
  await page.keyboard.type("segredo-longo");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("current-profile")).toHaveText("<b>Ana</b>");
});

test("another tab follows a sign-in and a sign-out", async ({ page, context }) => {
  await page.goto("login?next=/records");
  await page.getByTestId("login-name").waitFor();
  const other = await context.newPage();
  await signUp(other, "Ana");
  await expect(page.getByTestId("current-profile")).toHaveText("Ana");
  await other.getByTestId("logout-button").click();
  await expect(page.getByTestId("current-profile")).toHaveCount(0);
});

test("namesakes from a backup stay two, and each signs in", async ({ page, otherBrowser, baseURL }) => {
  await signUp(page, "Ana");
  const other = await otherBrowser();
  await other.goto(`${baseURL}login?next=/settings`);
  await submitLogin(other, "signup", "Ana");
  const [backup] = await Promise.all([other.waitForEvent("download"), other.getByTestId("backup-export").click()]);
  await page.getByTestId("logout-button").click();
  await page.goto("settings");
  await page.getByTestId("backup-import").setInputFiles(await backup.path());
  await expect(page.getByTestId("backup-result")).not.toBeEmpty();
  await page.goto("records");
  for (const [index, name] of ["Ana", "Ana (2)"].entries()) {
    await page.getByTestId("login-link").click();
    await expect(page.getByTestId("login-profile")).toHaveText(["Ana", "Ana (2)"]);
    await page.getByTestId("login-profile").nth(index).click();
    await expect(page.getByTestId("current-profile")).toHaveText(name);
    await page.getByTestId("logout-button").click();
  }
});
