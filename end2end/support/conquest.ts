import type { Locator, Page } from "@playwright/test";
import { button, expect, visit } from "./fixtures";

export interface State {
  you: number | null;
  status: string;
  currentYear: number;
  currentPlayerPhase: number | null;
  currentPlayerIndex: number | null;
  currentActionIndex: number;
  settings: { botPace: string; seats: number };
  players: { name: string; score: number; energy: number }[];
  hand: { id: number; card: string; cost: number }[];
  traps: { territoryIds?: string[] }[];
  sleeperCells: { territoryId: string }[];
  bidding: { playersWaitingToBid: number[]; ranking: number[]; placesChosen: Record<string, number> } | null;
  territories: Record<
    string,
    { owner: number | "neutral" | null; units: number; commanders: string[]; nuked: boolean; fogged?: boolean }
  >;
  standings: { seat: number; score: number }[];
}

export const dock = (page: Page) => page.getByRole("region", { name: "Your move" });
export const instruction = (page: Page) => dock(page).getByRole("heading");
export const choices = (page: Page) => page.getByRole("group", { name: "Choices" }).getByRole("button");
export const handCard = (page: Page, name: string) =>
  page.getByRole("group", { name: "Your cards" }).getByRole("button", { name: new RegExp(`^${name}`) });
export const tray = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const counter = (page: Page, territory: string) => page.locator(`[data-territory="${territory}"]`);

const api = (page: Page) => page.url().replace("/game/", "/api/rooms/");

export async function state(page: Page): Promise<State> {
  return (await (await page.request.get(api(page))).json()).state;
}

export async function act(page: Page, type: string, data: object = {}): Promise<void> {
  await expect(await page.request.post(`${api(page)}/actions`, { data: { type, data } })).toBeOK();
}

export async function openRoom(page: Page, name: string, home = "/"): Promise<string> {
  await visit(page, home);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open a room").click();
  return page.getByTestId("room-code").innerText();
}

export const openSettings = (page: Page) => page.getByText("More", { exact: true }).tap();

export async function takeSeat(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").tap();
  await expect(page.getByTestId("room-code")).toBeVisible();
}

/** A seeded classic game against two instant bots, in setup, with the page's player to move. */
export async function startSeeded(page: Page, home = "/"): Promise<void> {
  await openRoom(page, "Otter", home);
  await act(page, "update_settings", { rules: "classic", seed: 7, botPace: "instant" });
  for (const type of ["add_bot", "add_bot", "start"]) await act(page, type);
  await expect(instruction(page)).toHaveText("Your turn: place 3 units");
}

/** From setup to the player's first chance to hire. */
export async function skipToHiring(page: Page): Promise<void> {
  await act(page, "auto_place");
  await act(page, "submit_bid", { bidAmount: 3 });
  await expect(instruction(page)).toHaveText(/Your turn: place/);
  await act(page, "auto_place");
  await expect(instruction(page)).toHaveText("Hire and buy cards");
}

/** From setup to the player's first attack. */
export async function skipToAttacking(page: Page): Promise<void> {
  await skipToHiring(page);
  for (const phase of [2, 3]) await act(page, "end_phase", { phase });
  await expect(instruction(page)).toHaveText("Your turn: attack");
}

/** Opens what the menu leads to. */
export async function fromMenu(page: Page, name: string): Promise<void> {
  await button(page, "Menu").tap();
  await button(page, name).tap();
}

/** Waits until every move that the page has begun is on it. */
export async function settled(page: Page): Promise<void> {
  await expect(dock(page)).not.toHaveAttribute("aria-busy");
}

export async function finishTurn(page: Page): Promise<void> {
  const { you } = await state(page);
  for (let now = await state(page); now.currentPlayerIndex === you; now = await state(page)) {
    await act(page, now.currentPlayerPhase === 1 ? "auto_place" : "end_phase", { phase: now.currentPlayerPhase });
  }
}

/** With an Airlift in play, the move does not end the turn. */
const FORTIFY = /^Move \d+( and end turn)?$/;

/** Plays by taps alone, or by whatever `press` does, as a keen beginner would, and notes which kinds of move it has made. */
export class Player {
  readonly made = new Set<string>();
  private attacks = 0;
  private cardsTried = 0;
  private browsed = false;

  constructor(
    readonly page: Page,
    private readonly press = (control: Locator) => control.tap(),
  ) {}

  async playUntil(done: () => Promise<boolean>): Promise<void> {
    while (!(await done())) await this.answer(await this.look());
  }

  /** Leaves that move unmade, even if it comes up between two looks. */
  async playUntilAsked(move: string): Promise<void> {
    for (let asked = await this.look(); asked !== move; asked = await this.look()) await this.answer(asked);
  }

  private async look(): Promise<string> {
    await settled(this.page);
    return instruction(this.page).innerText();
  }

  /** Makes the one move that the screen asks for, if it asks for one. */
  private async answer(asked: string): Promise<void> {
    const { page } = this;
    const tap = (name: string | RegExp) => this.press(dock(page).getByRole("button", { name }));
    const offers = async (name: string | RegExp) => (await dock(page).getByRole("button", { name }).count()) > 0;
    const pick = () => this.press(choices(page).first());
    const canPick = (await choices(page).count()) > 0;

    if (/^(Your turn: place|Place \d)/.test(asked)) {
      this.attacks = 0;
      this.cardsTried = 0;
      this.browsed = false;
      if (
        (await offers("Auto-place")) &&
        /left in all|at once/.test(await dock(page).innerText()) &&
        this.made.has("place")
      ) {
        return tap("Auto-place");
      }

      await this.note("place", pick());
    } else if (/^Bid for/.test(asked)) {
      await tap("Bid: one more");
      await this.note("bid", tap(/^Seal a bid/));
    } else if (/^Hire/.test(asked)) {
      const open = async (offer: string) => (await dock(page).locator(offer).count()) > 0;
      if (!this.made.has("hire") && (await open(".offer:not(.barred, .pile):has-text('Nuclear')")))
        await tap(/Nuclear/);
      else if (await offers(/^Buy/)) await this.note("buy", tap(/^Buy/));
      else if (!this.browsed && (await open(".pile"))) {
        this.browsed = true;
        await this.press(dock(page).locator(".pile").last());
      } else await tap("Done");
    } else if (/^Pick your place/.test(asked)) {
      await this.note("pick", this.press(page.getByRole("group", { name: "Places" }).getByRole("button").first()));
    } else if (asked === "Your turn: play cards") {
      const ready = handCard(page, ".*(Play|Set) it$");
      await ((await ready.count()) > 0 && this.cardsTried++ < 3 ? this.press(ready.first()) : tap(/^Done/));
    } else if (/^(Play|Set) /.test(asked)) {
      await this.aimCard();
    } else if (/^Place your/.test(asked)) {
      // Placing waits out a double tap, like any button.
      await page.waitForTimeout(400);
      await this.note("hire", pick());
    } else if (asked === "Your turn: attack" || /^Attack from/.test(asked)) {
      await (canPick && this.attacks < 3 ? pick() : tap("End attacks"));
    } else if (asked === "Your turn: fortify" || /^Move from/.test(asked)) {
      await (canPick ? pick() : tap("End turn"));
    } else if (/is yours!$/.test(asked)) {
      const canAdvance = await dock(page)
        .getByRole("button", { name: /^Advance [1-9]/ })
        .count();
      await (canAdvance ? this.note("advance", tap(/^Advance/)) : tap("No more"));
    } else if (asked.includes("→") && (await offers(FORTIFY))) {
      await this.note("fortify", tap(FORTIFY));
    } else if (asked.includes("→")) {
      const once = !this.made.has("roll once") && (await offers("Roll once"));
      this.attacks += 1;
      await this.note(once ? "roll once" : "roll all", tap(once ? "Roll once" : /^Attack|Move in/));
    } else {
      await page.waitForTimeout(100);
    }
  }

  /** Picks the first choice until the card can be played, and puts it back if that does not do. */
  private async aimCard(): Promise<void> {
    const confirm = dock(this.page).getByRole("button", { name: /^(Play|Set) it/ });
    const needsTarget = () => confirm.evaluate((element: HTMLButtonElement) => element.disabled);
    for (let picks = 0; picks < 2 && (await needsTarget()); picks++) await this.press(choices(this.page).first());
    await ((await needsTarget()) ? this.press(button(this.page, "Back")) : this.note("card", this.press(confirm)));
  }

  private async note(kind: string, move: Promise<void>): Promise<void> {
    await move;
    this.made.add(kind);
  }
}

/** Checks every counter on the page against what the server has. */
export async function expectMapToMatchServer(page: Page): Promise<void> {
  await expect(async () => {
    const stored = Object.entries((await state(page)).territories).map(([id, { owner, units, commanders, fogged }]) => [
      id,
      `owner-${owner ?? "none"} ${owner === null ? "" : fogged ? "?" : units + commanders.length}`,
    ]);
    const drawn = await page
      .locator("[data-territory]")
      .evaluateAll((all) =>
        all.map((one) => [
          one.dataset.territory,
          `${one.classList[1]} ${one.querySelector(".count")?.textContent ?? ""}`,
        ]),
      );
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(stored));
  }).toPass({ timeout: 20_000 });
}

/** Otter is about to deploy in year 1. */
export async function duel(otter: Page, heron: Page, settings: object = {}): Promise<void> {
  await visit(heron, `/game/${await openRoom(otter, "Otter")}`);
  await takeSeat(heron, "Heron");
  await act(otter, "update_settings", { rules: "classic", seed: 7, botPace: "instant", ...settings });
  await act(otter, "start");
  for (const page of [otter, heron]) await act(page, "auto_place");
  await act(otter, "submit_bid", { bidAmount: 1 });
  await act(heron, "submit_bid", { bidAmount: 0 });
}
