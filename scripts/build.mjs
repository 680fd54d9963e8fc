// Builds the site into dist/. With --debug it skips the optimisers, for the inner loop.
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { digest, filesUnder, integrity, writeServiceWorker } from "./release.mjs";
import { buildWasm } from "./wasm.mjs";

const debug = process.argv.includes("--debug");
const DIST = "dist";
/** Later sheets build on these, in this order. */
const SHELL_SHEETS = ["tokens.css", "base.css", "glyphs.css", "shell.css", "modern.css", "play.css"];


/** @param {string} path @param {string | Buffer} content */
function emit(path, content) {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  writeFileSync(join(DIST, path), content);
  return path;
}

/** @param {string} name @param {string} extension @param {string | Buffer} content */
const emitAsset = (name, extension, content) => emit(`assets/${name}-${digest(content)}.${extension}`, content);

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  buildSync({ bundle: true, minify: true, write: false, target: "es2022", ...options }).outputFiles?.[0].text.trim() ?? "";

/** @param {string[]} sheets */
const bundleStyle = (sheets) =>
  bundle({
    stdin: { contents: sheets.map((sheet) => `@import "./${sheet}";`).join(""), resolveDir: "style", loader: "css" },
    loader: { ".svg": "dataurl" },
  });

/**
 * Emits one binary's wasm files and the script that starts it.
 * @param {string} binary @param {string} entry @param {"esm" | "iife"} format
 */
function buildProgram(binary, entry, format) {
  const { glue, main, extras } = buildWasm(binary, debug);
  const wasm = emitAsset(binary, "wasm", readFileSync(main));
  let code = bundle({
    entryPoints: [entry],
    format,
    alias: { [`wasm:${binary}`]: `./${glue}` },
    define: { WASM_FILE: JSON.stringify(basename(wasm)) },
  });
  if (extras) code = code.replace(basename(extras), basename(emitAsset("extras", "wasm", readFileSync(extras))));
  return { wasm, script: emitAsset(binary, "js", code) };
}

/** Each `Route::at("/…")` of the screens, with the app whose folder declares it. */
function routes() {
  return filesUnder("src/ui").flatMap((file) =>
    [...readFileSync(join("src/ui", file), "utf8").matchAll(/Route::at\("([^"]+)"\)/g)].map(([, path]) => ({ path, app: dirname(file).split("/")[0] })),
  );
}

/** @param {string} template @param {Record<string, string>} values */
const fill = (template, values) =>
  readFileSync(template, "utf8")
    .replace(/<!--.*?-->|\n\s*/g, "")
    .replace(/%([a-z-]+)%/g, (_, name) => values[name]);

/** Card pictures may come from any address that the player gives; nothing else leaves the origin. @param {string} script */
const policy = (script) =>
  `default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '${integrity(script)}'; connect-src 'self'; ` +
  "img-src * data: blob:; manifest-src 'self'; worker-src 'self'; base-uri 'self'; form-action 'none'";

rmSync(DIST, { recursive: true, force: true });
cpSync("public", DIST, { recursive: true });

const app = buildProgram("fliperama", "web/main.ts", "esm");
const worker = buildProgram("sheets", "web/sheets.ts", "iife").script;
const style = emitAsset("style", "css", bundleStyle([...new Set([...SHELL_SHEETS, ...readdirSync("style").sort()])]));
const boot = bundle({ entryPoints: ["web/boot.ts"] });

for (const { path, app: name } of routes()) {
  const depth = path.split("/").filter(Boolean).length;
  const page = fill("index.html", {
    ...app,
    worker,
    style,
    boot,
    policy: `${policy(boot)}; style-src 'self'`,
    base: "../".repeat(depth) || "./",
    app: name,
    windowed: depth > 0 ? "data-windowed" : "",
    "window-hidden": depth > 0 ? "" : "hidden",
  });
  emit(join(path, "index.html"), page);
}

const notFound = { script: bundle({ entryPoints: ["web/not-found.ts"] }), style: bundleStyle(["tokens.css", "base.css", "shell.css"]) };
emit("404.html", fill("web/404.html", { ...notFound, policy: `${policy(notFound.script)}; style-src '${integrity(notFound.style)}'` }));
writeServiceWorker(DIST);
console.log(`Built ${DIST}/`);
