import type { Page } from "@playwright/test";
import {
  act,
  choices,
  counter,
  dock,
  expectMapToMatchServer,
  handCard,
  instruction,
  openRoom,
  openSettings,
  state,
  takeSeat,
  tray,
} from "../support/conquest";
import { button, expect, hydrated, test, visit } from "../support/fixtures";
import { nameOf, neighboursOf, WORLD } from "../support/world";

/** On top: Muster, Ambush and Sleeper Cell (land), Prestige (diplomat), and a Missile for land. */
const TRAP_SEED = 3590;
/** On top: Reserves and Blackout, Reassignment and Airlift, Decapitation and a Cluster Strike for land. */
const AIMING_SEED = 8000;

const shown = (page: Page) => page.getByRole("log", { name: "Cards shown" });
const deck = (page: Page, name: string) => page.getByRole("group", { name: "For sale" }).getByRole("button", { name });
const place = (page: Page, name: string) => page.getByRole("group", { name: "Places" }).getByRole("button", { name });

async function seatBoth(otter: Page, heron: Page, seed: number): Promise<void> {
  await visit(heron, `/game/${await openRoom(otter, "Otter")}`);
  await takeSeat(heron, "Heron");
  await act(otter, "update_settings", { rules: "classic", seed });
}

async function startAndBid(otter: Page, heron: Page): Promise<void> {
  await act(otter, "start");
  for (const page of [otter, heron]) await act(page, "auto_place");
  await act(otter, "submit_bid", { bidAmount: 1 });
  await act(heron, "submit_bid", { bidAmount: 0 });
}

async function buy(page: Page, ...decks: string[]): Promise<void> {
  await expect(instruction(page)).toHaveText("Hire and buy cards");
  for (const name of decks) await deck(page, name).tap();
  await button(page, new RegExp(`^Buy ${decks.length} cards? for ${decks.length} energy`)).tap();
  await expect(instruction(page)).toHaveText("Your turn: play cards");
}

async function hireNuclear(page: Page): Promise<void> {
  await act(page, "auto_place");
  const { you, territories } = await state(page);
  const territoryId = Object.keys(territories).find((id) => territories[id]?.owner === you);
  await act(page, "place_commander", { territoryId, commanderType: "nuclear" });
  await expect(deck(page, "Nuclear")).toContainText("20 cards");
}

/** The id of the territory that a chip names. */
async function offered(page: Page, nth: number): Promise<string> {
  const name = (await choices(page).nth(nth).innerText()).split("\n")[0];
  return WORLD.territories.find((territory) => territory.name === name)?.id ?? "";
}

async function units(page: Page, territory: string): Promise<number> {
  return (await state(page)).territories[territory]?.units ?? 0;
}

/** Makes the plainest moves through the API until the game is over. */
async function passToTheEnd(pages: [Page, Page]): Promise<void> {
  for (let now = await state(pages[0]); now.status !== "finished"; now = await state(pages[0])) {
    const page = pages[now.currentPlayerIndex ?? now.bidding?.playersWaitingToBid[0] ?? 0] ?? pages[0];
    if (now.currentPlayerPhase === 1) await act(page, "auto_place");
    else if (now.currentPlayerPhase) await act(page, "end_phase", { phase: now.currentPlayerPhase });
    else if (now.currentPlayerIndex === null) await act(page, "submit_bid", { bidAmount: 0 });
    else await act(page, "choose_place", { place: 0 });
  }
}

test("two friends pick places, buy and play cards, and one walks into the other's trap", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await seatBoth(otter, heron, TRAP_SEED);

  for (const page of [otter, heron]) await openSettings(page);
  await button(otter, "Picks a place").tap();
  await expect(button(heron, "Picks a place")).toHaveAttribute("aria-pressed", "true");
  await startAndBid(otter, heron);

  await test.step("the highest bidder picks a place", async () => {
    await expect(instruction(heron)).toHaveText("Otter is picking a place");
    await expect(place(heron, "1st")).toHaveCount(0);
    await place(otter, "1st").tap();
    await expect(heron.getByRole("region", { name: "Bids" }).getByRole("listitem")).toHaveText([
      /1st.*Otter/,
      /2nd.*Heron/,
    ]);
    await button(otter, "Auto-place").tap();
  });

  await test.step("the shop says what is left and what opens a deck", async () => {
    await expect(deck(otter, "Land")).toContainText("20 cards");
    await expect(deck(otter, "Naval")).toContainText("Hire 3");
    await button(otter, "Card list").tap();
    await tray(otter, "The decks").getByRole("button", { name: "Naval" }).tap();
    await expect(tray(otter, "The decks")).toContainText(/Salvage.*5 of the 20/);
    await button(otter, "Put it away").tap();
    await buy(otter, "Land", "Land", "Land", "Diplomat");
    await expect(handCard(otter, "Prestige")).toBeDisabled();
    const score = (await state(otter)).players[0]?.score ?? NaN;
    await expect(otter.locator(".score.owner-0 b"), "one's own Prestige counts").toHaveText(`${score + 3}`);
    await expect(heron.locator(".score.owner-0 b"), "and is a secret").toHaveText(`${score}`);
    await expect(dock(heron)).toContainText("Otter bought 1 diplomat and 3 land cards.");
  });

  await test.step("Muster is aimed on the map and announced to both", async () => {
    await handCard(otter, "Muster").tap();
    await expect(button(otter, "Play it for 1 energy")).toBeDisabled();
    const held = Object.values((await state(otter)).territories).filter(({ owner }) => owner === 0);
    await expect(otter.locator("[data-lit]")).toHaveCount(held.length);
    const target = await offered(otter, 0);
    const before = await units(otter, target);
    await counter(otter, target).tap();
    await button(otter, "Play it for 1 energy").tap();
    for (const page of [otter, heron]) await expect(shown(page)).toContainText(/Otter played Muster.*gained 3 units/);
    expect(await units(heron, target)).toBe(before + 3);
  });

  await test.step("a Sleeper Cell is on its player's map alone", async () => {
    await handCard(otter, "Sleeper Cell").tap();
    await button(otter, "Play it for free").tap();
    await expect(shown(heron)).toContainText("Otter played Sleeper Cell");
    const hideout = (await state(otter)).sleeperCells[0]?.territoryId ?? "";
    await expect(counter(otter, hideout)).toHaveAccessibleName(/Your Sleeper Cell of 5 waits here/);
    await expect(shown(heron)).not.toContainText("It hides in");
  });

  const { territories } = await state(otter);
  const front = await test.step("so is a trap", async () => {
    const stacks = Object.entries(territories).filter(([, { owner, units }]) => owner === 1 && units > 2);
    const borders = stacks.flatMap(([from]) => neighboursOf(from).map((to) => ({ from, to })));
    const { from = "", to = "" } = borders.find(({ to }) => territories[to]?.owner === 0) ?? {};
    await handCard(otter, "Ambush").tap();
    await choices(otter).filter({ hasText: /^All / }).first().tap();
    await button(otter, /^Set it on \d+ in /).tap();
    await expect(handCard(otter, "Ambush")).toContainText(/Set on \d+ in /);
    await expect(dock(heron)).toContainText("Otter set a trap.");
    await handCard(otter, "Ambush").tap();
    for (const territory of (await state(otter)).traps[0]?.territoryIds ?? [])
      await counter(otter, territory).press("Enter");
    await counter(otter, to).press("Enter");
    await button(otter, /^Set it on/).tap();
    await expect(handCard(otter, "Ambush")).toContainText(`Set on ${nameOf(to)}`);

    await button(heron, "Players").tap();
    await expect(heron.getByRole("dialog")).toContainText("2 traps announced");
    await button(heron, "Close").tap();
    await otter.reload();
    await hydrated(otter);
    await expect(otter.locator(".pin")).toHaveCount(2);
    await expect(heron.locator(".pin")).toHaveCount(0);
    const served = async (page: Page) => (await page.request.get(page.url())).text();
    expect(await served(otter)).toMatch(/ambush/i);
    expect(await served(heron)).not.toMatch(/ambush/i);
    for (const label of ["Done", "End attacks", "End turn"]) await button(otter, label).tap();
    return { from, to };
  });

  await test.step("a Missile strikes on both maps", async () => {
    await expect(instruction(heron)).toHaveText(/Your turn: place/);
    await hireNuclear(heron);
    await buy(heron, "Nuclear");
    await handCard(heron, "Missile").tap();
    const target = await offered(heron, (await offered(heron, 0)) === front.to ? 1 : 0);
    await counter(heron, target).press("Enter");
    const blasts = [otter, heron].map((page) =>
      expect(page.locator(`.struck [data-blast="${target}"]`)).toBeAttached(),
    );
    await Promise.all([button(heron, "Play it for 2 energy").tap(), ...blasts]);
    await expect(shown(otter)).toContainText(/Heron played Missile.* lost \d/);
    await button(heron, "Done").tap();
  });

  await test.step("the trap fires by itself", async () => {
    await expect(instruction(heron)).toHaveText("Your turn: attack");
    await counter(heron, front.from).press("Enter");
    await counter(heron, front.to).press("Enter");
    await expect(dock(heron)).toContainText(
      `against ${await counter(heron, front.to).locator(".count").textContent()} `,
    );
    await button(heron, "Roll once").tap();
    for (const page of [otter, heron]) await expect(shown(page)).toContainText(/Otter sprang Ambush.*gained 3 units/);
    await expect(counter(otter, front.to).locator(".pin")).toHaveCount(0);
    await button(otter, "1 card").tap();
    await expect(tray(otter, "Your hand")).toContainText(/Prestige.*Scores at the end/);
    await button(otter, "Put it away").tap();
    for (const page of [otter, heron]) await expectMapToMatchServer(page);
  });

  await test.step("the end turns over Prestige", async () => {
    await passToTheEnd([otter, heron]);
    const row = heron
      .getByRole("region", { name: "Final standings" })
      .getByRole("listitem")
      .filter({ hasText: /Otter.*held/ });
    await expect(row.getByRole("img", { name: "Prestige of the diplomat deck: +3" })).toBeVisible();
    await expect(row).toHaveText(new RegExp(`${(await state(heron)).players[0]?.score}$`));
  });
});

test("each way of aiming a card works by taps", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await seatBoth(otter, heron, AIMING_SEED);
  await startAndBid(otter, heron);
  await act(otter, "auto_place");
  await act(otter, "end_phase", { phase: 2 });
  await buy(otter, "Land", "Land", "Diplomat", "Diplomat");

  await handCard(otter, "Reserves").tap();
  for (const nth of [0, 1, 2, 3]) await choices(otter).nth(nth).tap();
  await expect(choices(otter).and(otter.locator("[aria-pressed=true]"))).toHaveCount(3);
  await button(otter, "Play it for free").tap();
  await expect(shown(heron)).toContainText(/Reserves.+, .+ and .+ gained 1 unit each/);

  await handCard(otter, "Blackout").tap();
  await choices(otter).filter({ hasText: "Heron" }).tap();
  await button(otter, "Play it for free").tap();
  await expect(heron.getByRole("list", { name: "Cards at work" })).toHaveText("Heron’s traps are off");

  await handCard(otter, "Reassignment").tap();
  await choices(otter).filter({ hasText: "Diplomat" }).tap();
  const post = await offered(otter, 2);
  await choices(otter).nth(2).tap();
  await button(otter, "Play it for free").tap();
  await expect(counter(heron, post)).toHaveAccessibleName(/diplomat/);

  await handCard(otter, "Airlift").tap();
  await button(otter, "Play it for free").tap();
  await expect(dock(otter)).toContainText("Your hand is empty.");
  for (const label of ["Done", "End attacks"]) await button(otter, label).tap();
  for (const confirm of [/^Move \d+$/, /and end turn$/]) {
    for (const asked of ["Your turn: fortify", "Move from"]) {
      await expect(instruction(otter)).toContainText(asked);
      await expect(otter.getByRole("progressbar")).toHaveCount(0);
      await choices(otter).first().tap();
    }
    await button(otter, confirm).tap();
  }

  await expect(instruction(heron)).toHaveText(/Your turn: place/);
  await hireNuclear(heron);
  await buy(heron, "Nuclear", "Nuclear");
  await handCard(heron, "Decapitation").tap();
  await expect(choices(heron)).toHaveCount(2);
  await choices(heron).filter({ hasText: "Diplomat" }).tap();
  await button(heron, "Play it for 1 energy").tap();
  await expect(shown(otter)).toContainText(
    new RegExp(`${nameOf(post)} lost the diplomat|Nobody died in ${nameOf(post)}`),
  );

  await handCard(heron, "Cluster Strike").tap();
  await Promise.all([
    button(heron, "Play it for 1 energy").tap(),
    expect(otter.locator("[data-blast]")).toHaveCount(3),
  ]);
  for (const page of [otter, heron]) await expectMapToMatchServer(page);
});
