import type { Page } from "@playwright/test";
import { expect } from "../support/test";

/** Fills the login form that is on screen, and presses one of its buttons. */
export async function submitLogin(page: Page, button: "login" | "signup", name: string, password = ""): Promise<void> {
  await page.getByTestId("login-name").fill(name);
  await page.getByTestId("login-password").fill(password);
  await page.getByTestId(`${button}-button`).click();
}

/** Creates a profile, and ends on the records page. */
export async function signUp(page: Page, name: string, password = ""): Promise<void> {
  await page.goto("login?next=/records");
  await submitLogin(page, "signup", name, password);
  await expect(page.getByTestId("current-profile")).toHaveText(name);
}
