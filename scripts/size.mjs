// Prints the size of the first download, and fails above the budget.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { filesUnder } from "./release.mjs";

/** In kB of 1,000 bytes: what the app weighs, with a little room. The limits are 400 and 300. */
const BUDGET = { gzip: 370, brotli: 298 };

/** What a first visit to the desktop fetches in order to play: the page, the app and the icons. */
export function firstDownload() {
  const paths = filesUnder("dist").filter((path) => /^(index\.html|manifest|assets\/(fliperama|style)-|icons\/.*\.svg)/.test(path));
  /** @param {(bytes: Buffer) => Buffer} compress */
  const total = (compress) => paths.reduce((sum, path) => sum + compress(readFileSync(`dist/${path}`)).length, 0) / 1000;
  return { gzip: total(gzipSync), brotli: total(brotliCompressSync) };
}

if (process.argv[1] === import.meta.filename) {
  const size = firstDownload();
  for (const method of /** @type {const} */ (["gzip", "brotli"])) {
    const isOver = size[method] > BUDGET[method];
    console.log(`First download with ${method}: ${size[method].toFixed(1)} kB, ${isOver ? "OVER" : "within"} the budget of ${BUDGET[method]} kB`);
    if (isOver) process.exitCode = 1;
  }
}
