// Runs the native and the browser benchmarks, and prints their rows as one table.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { routeDownloads } from "./size.mjs";

const ROWS_FILE = "target/bench-rows.tsv";

const native = execFileSync("cargo", ["run", "--locked", "--profile=speed", "--features=bench", "--bin=bench"], {
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
});
writeFileSync(ROWS_FILE, "");
const browser = spawnSync("npx", ["playwright", "test", "--reporter=dot"], { stdio: "inherit", env: { ...process.env, BENCH: ROWS_FILE } });
const brotli = routeDownloads(brotliCompressSync);
const size = routeDownloads()
  .map(({ route, kB }, at) => `Download of ${route}\t${kB.toFixed(0)} kB with gzip, ${brotli[at].kB.toFixed(0)} kB with Brotli\tat most 400 kB with gzip\n`)
  .join("");

console.log("\n| What | Result | Aim |\n|---|---|---|");
for (const row of (size + readFileSync(ROWS_FILE, "utf8") + native).split("\n").filter(Boolean)) {
  console.log(`| ${row.replaceAll("\t", " | ")} |`);
}
process.exitCode = browser.status ?? 1;
