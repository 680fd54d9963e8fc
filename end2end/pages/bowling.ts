import type { Locator, Page } from "@playwright/test";
import { expect, idle } from "../support/test";

export const USUAL_LINE = "X 7/ 9- X -8 8/ -6 X X X81";

/** The score sheet, and the ways to a match and through it. */
export class Bowling {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get(id: string): Locator {
    return this.page.getByTestId(id);
  }

  row(seat = 0): Locator {
    return this.get("bowling-row").nth(seat);
  }

  frame(frame: number, seat = 0): Locator {
    return this.row(seat).getByTestId("bowling-frame").nth(frame - 1);
  }

  /** The pins of each ball, frame by frame. */
  rolls(seat = 0): Promise<number[][]> {
    return this.row(seat).getByTestId("bowling-frame").evaluateAll((frames) =>
      frames.map((frame) => (frame.dataset.rolls ?? "").split(",").filter(Boolean).map(Number)));
  }

  async expectTotals(totals: number[], seat = 0): Promise<void> {
    await expect(this.row(seat).getByTestId("frame-total")).toHaveText(Array.from({ length: 10 }, (_, frame) => String(totals[frame] ?? "")));
  }

  /** From the sign-in screen to the list of matches. */
  async signUp(name: string): Promise<void> {
    await this.get("login-name").fill(name);
    await this.get("signup-button").click();
    await this.get("match-new-button").waitFor();
  }

  async open(query = "?seed=1"): Promise<void> {
    await this.page.goto(`bowling${query}`);
    await this.signUp("Ana");
  }

  /** From the list to a new match against one bot, or alone. */
  async create({ level = "medium", quick = false, alone = false } = {}): Promise<void> {
    await this.get("match-new-button").click();
    await this.get("match-difficulty").selectOption(level);
    if (alone) await this.get("player-remove-button").click();
    await this.get("match-create-button").click();
    await this.get("quick-throw").setChecked(quick);
  }

  async throw(): Promise<void> {
    await this.get("throw-button").click();
    await idle(this.page);
  }

  async finish(throwOnce = () => this.get("throw-button").click()): Promise<void> {
    for (let balls = 0; (await this.get("game-status").getAttribute("data-status")) === "playing"; balls++) {
      expect(balls).toBeLessThan(42);
      await throwOnce();
      await idle(this.page);
    }
  }

  async type(line: string): Promise<void> {
    await this.get("score-input").fill(line);
    await this.get("score-button").click();
  }

  async total(total: number): Promise<void> {
    await this.get("total-input").fill(String(total));
    await this.get("total-button").click();
  }

  /** Names the rows of the scorekeeper's line-up, adding those that it lacks. */
  async name(...names: string[]): Promise<void> {
    await this.get("bowler-name").first().waitFor();
    for (const [place, name] of names.entries()) {
      if ((await this.get("bowler-name").count()) === place) await this.get("player-add-button").click();
      await this.get("bowler-name").nth(place).fill(name);
      await this.get("bowler-name").nth(place).press("Enter");
    }
  }

  /** A first ball that leaves these pins standing. */
  async leave(...pins: number[]): Promise<void> {
    for (const pin of pins) await this.get("pin-button").nth(pin - 1).click();
    await this.get("pins-leave").click();
  }

  async keypad(...counts: number[]): Promise<void> {
    for (const count of counts) await this.get(`pins-${count}`).click();
  }
}

/** The running totals of a whole game, worked out apart from the app. */
export function totalsOf(frames: number[][]): number[] {
  let total = 0;
  return frames.map((frame, index) => {
    const balls = frames.slice(index).flat();
    const isMark = frame[0] === 10 || frame[0] + frame[1] === 10;
    return (total += balls[0] + balls[1] + (isMark ? balls[2] : 0));
  });
}
