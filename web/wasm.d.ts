// What `scripts/build.mjs` supplies to the bundles.

/** The hashed name of the bundle's wasm file. */
declare const WASM_FILE: string;

declare module "wasm:*" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
  /** Once started, it returns the exports. */
  export function initSync(): WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };
  export function answer(request: Uint8Array): Uint8Array;
}
