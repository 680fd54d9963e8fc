// Builds the site into dist/. With --debug it skips the optimisers, for the inner loop.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { filesUnder, integrity, writeServiceWorker } from "./release.mjs";

const debug = process.argv.includes("--debug");
const DIST = "dist";
const WORK = `target/site/${debug ? "debug" : "release"}`;
const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue", "mutable-globals"];
/** Later sheets build on these, in this order. */
const SHELL_SHEETS = ["tokens.css", "base.css", "glyphs.css", "shell.css", "modern.css", "play.css"];

/** @param {string} program @param {string[]} args */
const run = (program, args) => execFileSync(program, args, { stdio: "inherit" });
/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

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
 * Binds and optimises one binary, unless it is the one from last time, and bundles its script.
 * @param {string} binary @param {string} entry @param {"esm" | "iife"} format
 */
function buildProgram(binary, entry, format) {
  const compiled = `target/wasm32-unknown-unknown/${debug ? "debug" : "release"}/${binary}.wasm`;
  const bound = `${WORK}/${binary}_bg.wasm`;
  const [stampFile, stamp] = [`${WORK}/${binary}.stamp`, digest(readFileSync(compiled)) + digest(readFileSync(import.meta.filename))];
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    console.log(`Packing ${binary}.wasm`);
    const flags = ["--target=web", "--no-typescript", "--omit-default-module-path", "--remove-producers-section"];
    run("wasm-bindgen", [compiled, `--out-dir=${WORK}`, ...flags, "--remove-name-section", "--no-demangle"]);
    if (!debug) run("wasm-opt", ["-Oz", ...WASM_FEATURES.map((feature) => `--enable-${feature}`), bound, "-o", bound]);
    writeFileSync(stampFile, stamp);
  }
  const wasm = emitAsset(binary, "wasm", readFileSync(bound));
  const code = bundle({
    entryPoints: [entry],
    format,
    alias: { [`wasm:${binary}`]: `./${WORK}/${binary}.js` },
    define: { WASM_FILE: JSON.stringify(wasm.slice("assets/".length)) },
  });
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

run("cargo", ["build", "--locked", "--target=wasm32-unknown-unknown", ...(debug ? [] : ["--release"])]);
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
