// Starts the app, then makes it work offline.
import start from "wasm:fliperama";
import { watchForUpdates } from "./updates";

start({ module_or_path: new URL(WASM_FILE, import.meta.url) }).then(watchForUpdates, (error: unknown) => {
  console.error(error);
  dispatchEvent(new Event("fliperama-failed-to-start"));
});
