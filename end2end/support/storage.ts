// Putting a browser's storage in a given state, and making it refuse.
import type { Page } from "@playwright/test";

/** Release 1's localStorage, and its one IndexedDB table with each blob in base64. */
export interface Release1Storage {
  local: Record<string, string>;
  blobs: Record<string, string>;
}

export async function plantRelease1(page: Page, storage: Release1Storage): Promise<void> {
  await page.goto("icons/app.svg");
  await page.evaluate(async ({ local, blobs }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("fliperama", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("blobs");
      for (const [key, text] of Object.entries(blobs)) table.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), key);
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }, storage);
}

/** Until the page is reloaded, the database takes this many more rows and then reports that it is full. */
export const fillDatabaseAfter = (page: Page, rows: number): Promise<void> =>
  page.evaluate((rows) => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...row) {
      if (rows-- <= 0) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, row);
    };
  }, rows);
