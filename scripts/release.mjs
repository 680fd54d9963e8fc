// A release is the files of a built site; its service worker lists them all.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

/** Relative paths, in order. @param {string} folder @returns {string[]} */
export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();

/** @param {string | Buffer} content */
export const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Short enough for a file name. @param {string | Buffer} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** @param {string} site */
export function writeServiceWorker(site) {
  // Only a chat asks for the previews.
  const paths = filesUnder(site).filter((path) => path !== "sw.js" && !path.startsWith("preview/"));
  const files = JSON.stringify(Object.fromEntries(paths.map((path) => [path, integrity(readFileSync(join(site, path)))])));
  buildSync({
    entryPoints: ["web/sw/sw.ts"],
    outfile: join(site, "sw.js"),
    bundle: true,
    minify: true,
    define: { FILES: files, RELEASE: JSON.stringify(integrity(files)) },
  });
}
