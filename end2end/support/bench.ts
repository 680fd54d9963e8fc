// Tools for the browser rows of `make bench`.
import { appendFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export function row(what: string, result: string, aim: string): void {
  appendFileSync(process.env.BENCH ?? "", `${what}\t${result}\t${aim}\n`);
}

export function percentile(values: number[], rank: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * rank) / 100) - 1)];
}

export const median = (values: number[]): number => percentile(values, 50);
export const ms = (value: number): string => `${value.toFixed(1)} ms`;

export async function slowCpu(page: Page, rate = 4): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/**
 * Collects, across page loads, the durations that `Controls::work` and `task::in_slices` report
 * under a name. Call it before `goto`.
 */
export async function collectSpans(page: Page, name: string): Promise<number[]> {
  const spans: number[] = [];
  const report = `report ${name}`;
  await page.exposeFunction(report, (duration: number) => spans.push(duration));
  await page.addInitScript(([name, report]) => {
    new PerformanceObserver((list) => list.getEntriesByName(name).forEach((span) => window[report](span.duration))).observe({ type: "measure" });
  }, [name, report]);
  return spans;
}

/** Milliseconds from the start of a frame in which `input` runs in the page to the end of its paint. */
export function inputToPaint<Arg>(page: Page, input: (arg: Arg) => void, arg?: Arg): Promise<number> {
  return page.evaluate(`new Promise((done) => requestAnimationFrame(() => {
    const started = performance.now();
    (${input})(${JSON.stringify(arg)});
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now() - started);
    port2.postMessage(null);
  }))`);
}

/**
 * A page with the same DOM and style as the app now has, but no app: the stage for the minimal
 * plain-JavaScript change that an input is compared with.
 */
export async function plainCopy(page: Page): Promise<Page> {
  const html = await page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true) as HTMLElement;
    copy.querySelectorAll("script, meta[http-equiv], link[rel=preload]").forEach((node) => node.remove());
    return `<!doctype html>${copy.outerHTML}`;
  });
  const plain = await page.context().newPage();
  const url = new URL("plain-copy", page.url()).href;
  await plain.route(url, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: html }));
  await plain.goto(url);
  return plain;
}

/** A page, and what gives its timings for one round. */
type Turn = [Page, () => Promise<number[]>];

/** Slows both pages and times them by turns, so that the machine's drift falls on both. */
export async function byTurns(rounds: number, app: Turn, plain: Turn): Promise<[number[], number[]]> {
  const times: [number[], number[]] = [[], []];
  await Promise.all([slowCpu(app[0]), slowCpu(plain[0])]);
  for (let round = 0; round < rounds; round++) {
    for (const [side, [page, time]] of [app, plain].entries()) {
      await page.bringToFront();
      times[side].push(...(await time()));
    }
  }
  return times;
}

export function paintRow(what: string, app: number[], plain: number[]): void {
  const ratio = (median(app) / median(plain)).toFixed(2);
  row(`Input to paint, CPU ÷ 4: ${what}`, `${ms(median(app))}, ${ratio} × plain JavaScript (${ms(median(plain))})`, "within 1.3 ×");
}

/** Milliseconds from a click until `shown` is on the page and laid out. */
export const timeToShow = (page: Page, click: string, shown: string): Promise<number> =>
  page.evaluate(async ([click, shown]) => {
    const started = performance.now();
    document.querySelector(`[data-testid=${click}]`).click();
    await new Promise((done) => {
      const look = () => document.querySelector(`[data-testid=${shown}]`) && (observer.disconnect(), done());
      const observer = new MutationObserver(look);
      observer.observe(document.body, { childList: true, subtree: true });
    });
    document.body.getBoundingClientRect();
    return performance.now() - started;
  }, [click, shown]);
