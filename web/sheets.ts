// The spreadsheet worker: one request in, one answer out. `null` tells the page that it failed.
import start, { answer } from "wasm:sheets";

onmessage = async ({ data }: MessageEvent<Uint8Array>): Promise<void> => {
  try {
    await start({ module_or_path: new URL(WASM_FILE, location.href) });
    postMessage(answer(data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
