// Inlined in the page's head: what must happen before the first paint, or without the wasm.

/** Reads a boolean that `src/ui/preferences.rs` stored: the first byte after the `v1.` prefix. */
function setting(name: string): boolean {
  try {
    return atob(localStorage.getItem(`fliperama.setting.${name}`)?.slice(3, 5) ?? "") === "\x01";
  } catch {
    return false;
  }
}

function showCrash(): void {
  const screen = document.getElementById("crash");
  const reload = screen?.querySelector("button");
  if (!screen?.hidden || !reload) return;
  document.querySelector(".shell")?.remove();
  screen.hidden = false;
  reload.onclick = () => location.reload();
  reload.focus();
}

// A relative base would follow the address as the router changes it.
const base = document.querySelector("base");
base?.setAttribute("href", base.href);

if (location.pathname.endsWith("/index.html")) {
  history.replaceState(null, "", location.href.replace("/index.html", "/"));
}

const root = document.documentElement;
if (setting("modern")) root.dataset.theme = "modern";
if (new URLSearchParams(location.search).get("lang")?.startsWith("en") ?? setting("english")) root.lang = "en";

// A Rust panic reaches JavaScript as a trap.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash());
addEventListener("fliperama-failed-to-start", showCrash);

export {};
