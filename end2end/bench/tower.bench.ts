import { TowerPage, shortest } from "../pages/tower";
import { collectSpans, inputToPaint, median, ms, paintRow, plainCopy, row, slowCpu } from "../support/bench";
import { expect, test } from "../support/test";

const FLIGHT_MS = 450;

test("a Tower move", async ({ page }) => {
  const tower = await new TowerPage(page).open("?board=000000000000");
  const plain = await plainCopy(page);
  const times = [[], []] as number[][];
  const click = (peg: number) => document.querySelectorAll<HTMLElement>(".tower-peg")[peg].click();
  const lift = (peg: number) => document.querySelectorAll(".tower-peg")[peg].setAttribute("data-selected", "true");
  // The same changes as the app's: the disc and its flight, the pegs' names, and four texts.
  const drop = ([from, to]: number[]) => {
    const pegs = document.querySelectorAll(".tower-peg");
    const disc = pegs[to].appendChild(pegs[from].lastElementChild as HTMLElement);
    disc.className = "tower-disc flying";
    disc.style.cssText = `--back: ${from - to}; --from-level: ${pegs[from].childElementCount}; --leg: 1`;
    pegs[from].setAttribute("data-selected", "false");
    for (const peg of [from, to]) pegs[peg].setAttribute("aria-label", `${from} ${to}`);
    const texts = "[data-testid=move-count], [data-testid=tower-remaining], [data-testid=game-status], #announcer";
    for (const text of document.querySelectorAll(texts)) text.textContent = `${from}${to}`;
  };
  await Promise.all([slowCpu(page), slowCpu(plain)]);
  for (const [from, to] of shortest(5)) {
    await page.bringToFront();
    await page.evaluate(click, from);
    await page.waitForTimeout(FLIGHT_MS);
    times[0].push(await inputToPaint(page, click, to));
    await page.waitForTimeout(FLIGHT_MS);
    await plain.bringToFront();
    await plain.evaluate(lift, from);
    await plain.waitForTimeout(FLIGHT_MS);
    times[1].push(await inputToPaint(plain, drop, [from, to]));
    await plain.waitForTimeout(FLIGHT_MS);
  }
  await tower.expectMoves(31);
  paintRow("a Tower move", times[0], times[1]);
});

test("the Tower's largest search", async ({ page }) => {
  const spans = await collectSpans(page, "tower-solve");
  await new TowerPage(page).open("?board=012340123401&pegs=5");
  for (let round = 1; round <= 9; round++) {
    await page.getByTestId("hint-button").click();
    await expect.poll(() => spans.length).toBe(round);
  }
  row("Tower: a hint for 12 scrambled discs on 5 pegs, median", ms(median(spans)), "");
});
