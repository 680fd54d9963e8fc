// What a chat shows for a link to a page. Run it to draw the pictures in public/preview/ again.
import { readFileSync } from "node:fs";

/** By app. The empty name is the page of whatever is no game. @type {Record<string, { title: string, description: string }>} */
const PAGES = JSON.parse(readFileSync("web/pages.json", "utf8"));
const SIZE = { width: 1200, height: 630 };

/** A picture's address must be absolute, so there is none without the site's. @param {string} app @param {string} [site] */
export function chatPreview(app, site) {
  const name = app in PAGES ? app : "";
  const tags = (/** @type {URL} */ url) =>
    `<meta property="og:image" content="${url}" /><meta property="og:image:width" content="${SIZE.width}" />` +
    `<meta property="og:image:height" content="${SIZE.height}" /><meta name="twitter:card" content="summary_large_image" />`;
  return {
    title: name ? `${PAGES[name].title} · Fliperama` : PAGES[name].title,
    description: PAGES[name].description,
    picture: site ? tags(new URL(`preview/${name || "app"}.png`, site.replace(/\/?$/, "/"))) : "",
  };
}

/** @param {string} name */
function poster(name) {
  const icon = (/** @type {string} */ app, /** @type {number} */ side) =>
    `<img src="data:image/svg+xml;base64,${readFileSync(`public/icons/${app}.svg`, "base64")}" style="width:${side}px;height:${side}px;object-fit:cover;object-position:right">`;
  const icons = name ? icon(name, 280) : Object.keys(PAGES).filter(Boolean).map((app) => icon(app, 170)).join(" ");
  return `<body style="display:grid;place-content:center;gap:20px;height:100vh;margin:0;background:#141a2e;color:#fff;font:bold 100px sans-serif;text-align:center">
    <div>${icons}</div>${PAGES[name].title}<div style="font-size:44px;color:#9db2ff">${name ? "Fliperama" : "Cinco clássicos, sem conta"}</div>`;
}

if (process.argv[1] === import.meta.filename) {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ viewport: SIZE });
  for (const name of Object.keys(PAGES)) {
    await page.setContent(poster(name));
    await page.screenshot({ path: `public/preview/${name || "app"}.png` });
  }
  await browser.close();
}
