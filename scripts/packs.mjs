// wasm-split makes a file for each set of lazy modules that share code: hundreds, most of them tiny.
// A pack is the files of one module merged, so a route is a few requests and compresses as a whole.
// Code that several modules share is in each of their packs.
import { readFileSync, writeFileSync } from "node:fs";
import api from "binaryen";
import { binaryen } from "./binaryen.mjs";

/**
 * The files that each module needs, of those that wasm-split wrote, its own first. Only its loader lists them.
 * @param {string} folder @returns {Record<string, string[]>}
 */
export function splitFiles(folder) {
  const loader = readFileSync(`${folder}/__wasm_split.js`, "utf8");
  const chunks = [...loader.matchAll(/\/\* (.+) \*\/\nconst __(chunk_\d+)/g)].map(([, users, name]) => ({ name, users: users.split(", ") }));
  /** @param {string} module */
  const filesOf = (module) => [`split_${module}`, ...chunks.filter(({ users }) => users.includes(module)).map(({ name }) => name)].map((name) => `${folder}/${name}.wasm`);
  return Object.fromEntries([...loader.matchAll(/export const __wasm_split_load_(\w+)/g)].map(([, module]) => [module, filesOf(module)]));
}

const STATIC = /^ \(data \$\.(?:data|bss)\S* (\(i32\.const \d+\) ".+")\)$/gm;

/**
 * A second copy of a static would reset it, so the statics leave the shared files for one of their own.
 * @param {string[]} shared @param {string} statics
 */
export function moveStatics(shared, statics) {
  const segments = [];
  for (const file of shared) {
    const module = api.readBinary(readFileSync(file));
    const text = module.emitText();
    module.dispose();
    const found = [...text.matchAll(STATIC)].map(([, segment]) => `(data ${segment})`);
    if (found.length > 0) writeFileSync(file, assemble(text.replace(STATIC, "")));
    segments.push(...found);
  }
  writeFileSync(statics, assemble(`(module (import "main" "memory" (memory 0)) ${segments.join("")})`));
}

/** @param {string} text */
const assemble = (text) => api.parseText(text).emitBinary();

/**
 * Writes a module that passes on what every split file imports, so that wasm-merge sees one memory and one table.
 * @param {string} splitFile Any small one: it states the sizes. @param {string} path
 */
export async function writeSharedImports(splitFile, path) {
  const { stdout } = await binaryen("wasm-dis", [splitFile]);
  const sized = stdout.match(/\(import "__wasm_split" "\w+" \((memory|table) .*/g) ?? [];
  writeFileSync(
    path,
    `(module ${sized.join("").replaceAll("__wasm_split", "main")}
      (global (export "__wasm_split_shared0") (import "main" "__wasm_split_shared0") (mut i32))
      (export "memory" (memory 0)) (export "__indirect_function_table" (table 0)))`,
  );
}

/** @param {string[]} files @param {string} sharedImports @param {string} pack */
export const merge = (files, sharedImports, pack) => binaryen("wasm-merge", [sharedImports, "__wasm_split", ...files.flatMap((file) => [file, file]), "-o", pack]);
