import type { Locator, Page } from "@playwright/test";
import { expect, expectStatus } from "../support/test";

export type Step = [from: number, to: number];

/** The shortest way to move a stack, worked out here and not by the app. */
export function shortest(discs: number, from = 0, to = 2): Step[] {
  const spare = 3 - from - to;
  return discs === 0 ? [] : [...shortest(discs - 1, from, spare), [from, to], ...shortest(discs - 1, spare, to)];
}

export class TowerPage {
  constructor(readonly page: Page) {}

  async open(query = ""): Promise<this> {
    await this.page.goto(`tower${query}`);
    await this.peg(0).waitFor();
    return this;
  }

  peg(index: number): Locator {
    return this.page.getByTestId("tower-peg").nth(index);
  }

  disc(size: number): Locator {
    return this.page.locator(`[data-testid=tower-disc][data-size="${size}"]`);
  }

  async play(...steps: Step[]): Promise<void> {
    for (const peg of steps.flat()) await this.peg(peg).click();
  }

  async type(...steps: Step[]): Promise<void> {
    for (const peg of steps.flat()) await this.page.keyboard.press(String(peg + 1));
  }

  /** Wins the usual three discs in seven moves. */
  async win(): Promise<void> {
    await this.type(...shortest(3));
    await expectStatus(this.page, "won");
  }

  /** The sizes on each peg, bottom first. */
  stacks(): Promise<number[][]> {
    return this.page.locator(".tower-peg").evaluateAll((pegs) =>
      pegs.map((peg) => [...peg.querySelectorAll<HTMLElement>("[data-testid=tower-disc]")].map((disc) => Number(disc.dataset.size))));
  }

  async expectStacks(...stacks: number[][]): Promise<void> {
    await expect.poll(() => this.stacks()).toEqual(stacks);
  }

  async expectMoves(count: number): Promise<void> {
    await expect(this.page.getByTestId("move-count")).toHaveText(String(count));
  }

  /** Asks for a hint, and reads its step from its words. */
  async hint(): Promise<Step> {
    await this.page.getByTestId("hint-button").click();
    const words = await this.page.getByTestId("hint").innerText();
    const [from, to] = [...words.matchAll(/pino (\d)/g)].map((peg) => Number(peg[1]) - 1);
    return [from, to];
  }
}

export async function centre(target: Locator): Promise<{ x: number; y: number }> {
  const box = (await target.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
