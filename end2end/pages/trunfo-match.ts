import type { Locator, Page } from "@playwright/test";
import { idle } from "../support/test";

export class MatchPage {
  readonly status: Locator;
  /** The one thing that moves the match on: an attribute, "show my card" or "next round". */
  readonly step: Locator;

  constructor(readonly page: Page) {
    this.status = page.getByTestId("game-status");
    this.step = page.getByTestId(/^match-(attr-1|reveal-button|next-button)$/);
  }

  async start(): Promise<void> {
    await this.page.getByTestId("match-start-button").click();
    await this.page.getByTestId("match-pot").waitFor();
  }

  /** Each player's pile, then the pot. */
  piles(): Promise<number[]> {
    return this.page.getByTestId(/^match-(pile|pot)$/).evaluateAll((piles) => piles.map((pile) => Number(pile.getAttribute("data-cards"))));
  }

  /** The names on the cards that are face up. */
  faces(): Promise<string[]> {
    return this.page.getByTestId("name-card").allTextContents();
  }

  async playOut(press: () => Promise<void> = () => this.step.click()): Promise<void> {
    for (await idle(this.page); (await this.status.getAttribute("data-status")) === "playing"; await idle(this.page)) await press();
  }
}
