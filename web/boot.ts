// Inlined in the page's head: what must happen before the first paint, or without the wasm.

/** The first byte of what `src/ui/preferences.rs` stored: a boolean, or the place of a variant. */
function setting(name: string): number | undefined {
  try {
    return atob(localStorage.getItem(`fliperama.setting.${name}`)?.slice(3, 5) ?? "").codePointAt(0);
  } catch {
    return undefined;
  }
}

/** In the order of `Lang`. */
const LANGUAGES = ["pt-BR", "en"];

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
const params = new URLSearchParams(location.search);
const named = (param: string): string | undefined => LANGUAGES.find((tag) => params.get(param)?.startsWith(tag.slice(0, 2)));
// Release 1 stored `english`, whose true is that language's place.
const chosen = setting("language") ?? setting("english");
root.lang = named("lang") ?? (chosen === undefined ? named("hl") : LANGUAGES[chosen]) ?? root.lang;

// A Rust panic reaches JavaScript as a trap.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash());
addEventListener("fliperama-failed-to-start", showCrash);

export {};
