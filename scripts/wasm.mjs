// Turns a binary of the crate into wasm files and their JavaScript glue.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { digest } from "./release.mjs";

const TARGET = "wasm32-unknown-unknown";
const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue", "mutable-globals", "simd"];

// A standard library built for size, with panics that trap at once, saves a sixth of the download.
// The flags are unstable, which is why the Makefile pins the compiler.
const SMALL_STD = {
  args: ["--release", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"],
  env: {
    RUSTC_BOOTSTRAP: "1",
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none -Ctarget-feature=+simd128",
  },
};

/** @param {string} program @param {string[]} args @param {Record<string, string>} [env] */
const run = (program, args, env) => execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });

/**
 * The app is split in two (see src/ui/extras.rs); the worker is one file.
 * @param {string} binary @param {boolean} debug
 * @returns {{ glue: string, main: string, extras?: string }}
 */
export function buildWasm(binary, debug) {
  const isApp = binary === "fliperama";
  const profile = debug ? "debug" : "release";
  const { args, env } = debug ? { args: [], env: {} } : SMALL_STD;
  const own = isApp ? ["--", "-Clink-arg=--emit-relocs"] : ["--features=worker"];
  run("cargo", ["rustc", "--locked", `--target=${TARGET}`, `--bin=${binary}`, ...args, ...own], env);

  const compiled = `target/${TARGET}/${profile}/${binary}.wasm`;
  const work = `target/site/${profile}/${binary}`;
  const files = { glue: `${work}/${binary}.js`, main: `${work}/${binary}_bg.wasm`, extras: isApp ? `${work}/split_extras.wasm` : undefined };
  const [stampFile, stamp] = [`${work}/stamp`, digest(readFileSync(compiled)) + digest(readFileSync(import.meta.filename))];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return files;

  console.log(`Packing ${binary}.wasm`);
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work, { recursive: true });
  if (isApp) run("wasm-split-cli", [compiled, work, `--out-name=${binary}`], { RUST_LOG: "error" });
  const flags = ["--target=web", "--no-typescript", "--omit-default-module-path", "--no-demangle", "--remove-name-section"];
  run("wasm-bindgen", [...(isApp ? [`${work}/${binary}.wasm`, "--keep-lld-exports"] : [compiled]), `--out-dir=${work}`, ...flags]);
  for (const wasm of debug ? [] : [files.main, files.extras ?? []].flat()) {
    run("wasm-opt", ["-Oz", "--strip-debug", "--strip-producers", ...WASM_FEATURES.map((feature) => `--enable-${feature}`), wasm, "-o", wasm]);
  }
  writeFileSync(stampFile, stamp);
  return files;
}
