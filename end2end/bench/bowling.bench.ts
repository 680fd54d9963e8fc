import { Bowling } from "../pages/bowling";
import { ms, percentile, row, slowCpu } from "../support/bench";
import { test } from "../support/test";

/** Throws, and gives the time between frames until a person is up again. */
function frameGaps(): Promise<number[]> {
  const status = document.querySelector<HTMLElement>("[data-testid=game-status]");
  document.querySelector<HTMLElement>("[data-testid=throw-button]")?.click();
  const times: number[] = [];
  return new Promise((done) => {
    requestAnimationFrame(function frame(time) {
      times.push(time);
      if (status?.dataset.busy === "true") requestAnimationFrame(frame);
      else done(times.slice(1).map((time, index) => time - times[index]));
    });
  });
}

test("the lane's frame rate", async ({ page }) => {
  const bowling = new Bowling(page);
  await bowling.open();
  await bowling.create({ level: "hard" });
  await slowCpu(page);
  const gaps: number[] = [];
  for (let ball = 0; ball < 6; ball++) gaps.push(...(await page.evaluate(frameGaps)));
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  row("Bowling lane, CPU ÷ 4: six balls and the bot's replies", `${rate.toFixed(1)} frames/s, 95% within ${ms(percentile(gaps, 95))}`, "60 frames/s");
});
