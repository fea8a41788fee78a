import type { Page } from "@playwright/test";
import { act, counter, dock, instruction, settled, startSeeded, state } from "../support/conquest";
import { button, DESKTOP, expect, test } from "../support/fixtures";
import { bestRaid, pieces, stroke } from "../support/strokes";
import { isLand, neighboursOf } from "../support/world";

interface Action {
  seat: number | null;
  type: string;
  data: { decks?: string[] };
}

/** The fewest taps that a move takes when each is picked and confirmed by itself. */
function tapsOneByOne({ type, data }: Action): number {
  const taps: Record<string, number> = {
    place_unit: 1,
    end_phase: 1,
    set_trap: 2,
    attack_territory: 2,
    advance: 1,
    fortify_territory: 3,
  };
  return type === "buy_cards" ? 1 + (data.decks?.length ?? 0) : (taps[type] ?? 0);
}

/** Makes the next move of a player who stacks up, buys a card, raids while it is safe, and fortifies. Answers with its taps. */
async function move(page: Page): Promise<number> {
  await settled(page);
  const [now, asked] = [await state(page), await instruction(page).innerText()];
  const tap = (name: string | RegExp) => dock(page).getByRole("button", { name }).tap();
  const own = Object.keys(now.territories).filter((id) => now.territories[id]?.owner === now.you);
  const isFront = (id: string) =>
    neighboursOf(id).some((other) => isLand(other) && !own.includes(other) && !now.territories[other]?.nuked);
  const strongest = own.sort((one, other) => pieces(now, other) - pieces(now, one));
  const raid = bestRaid(now).slice(0, 11);

  if (now.status === "bidding")
    return act(page, "submit_bid", { bidAmount: 0 })
      .then(() => page.waitForTimeout(1500))
      .then(() => 0);
  if (/^Your turn: place/.test(asked))
    return counter(page, strongest.find(isFront) ?? "")
      .tap()
      .then(() => 1);
  if (/^Hire/.test(asked))
    return tap(/^Land/)
      .then(() => tap(/^Buy/))
      .then(() => 2);
  const hasNothingToPlay = /play cards$/.test(asked) && /Tap an enemy/.test(await dock(page).innerText());
  if (/play cards$/.test(asked) && !(hasNothingToPlay && raid.length > 1))
    return dock(page)
      .getByRole("button")
      .first()
      .tap()
      .then(() => 1);
  if (/is yours!$/.test(asked))
    return tap((await button(page, "Advance 0").count()) ? "No more" : /^Advance/).then(() => 1);
  if (now.currentPlayerPhase === 5 || hasNothingToPlay) {
    if (asked.includes("→")) return tap("Back").then(() => 1);
    if (raid.length < 2) return tap("End attacks").then(() => 1);
    await stroke(page, raid);
    return tap(/^Attack|^Move in/).then(() => 2);
  }
  const [from = ""] = strongest;
  const to = neighboursOf(from).find((id) => own.includes(id));
  if (now.currentPlayerIndex !== now.you) return page.waitForTimeout(200).then(() => 0);
  if (!to) return tap("End turn").then(() => 1);
  await stroke(page, [from, to]);
  return tap(/^Move \d/).then(() => 2);
}

test("a game's turns take fewer taps than their moves would one by one", async ({ device }) => {
  test.slow();
  const page = await device({ ...DESKTOP, hasTouch: true, reducedMotion: "reduce" });
  await startSeeded(page);
  await act(page, "auto_place");
  let taps = 0;
  while ((await state(page)).status !== "finished") taps += await move(page);
  const { actions } = await (await page.request.get(`${page.url().replace("/game/", "/api/rooms/")}/export`)).json();
  const oneByOne = (actions as Action[])
    .filter(({ seat }) => seat === 0)
    .reduce((sum, action) => sum + tapsOneByOne(action), 0);
  console.log(`Five turns: ${taps} taps and strokes, for moves that take ${oneByOne} one by one`);
  // Just above what they take, so that no change adds taps unnoticed.
  expect(taps).toBeLessThanOrEqual(0.55 * oneByOne);
});
