import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The shell runs tests in half the time. Benchmarks measure the browser that players have. */
const SHELL = process.env.BENCH ? [] : ["chromium-headless-shell"];

/** The system's Chromium where there is one, else the one that Playwright downloaded. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(...SHELL, "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-background-networking", "--disable-gpu"],
};
