import type { Locator, Page } from "@playwright/test";
import {
  act,
  choices,
  counter,
  dock,
  duel,
  expectMapToMatchServer,
  finishTurn,
  instruction,
  openRoom,
  settled,
  skipToAttacking,
  startSeeded,
  state,
  takeSeat,
  tray,
} from "../support/conquest";
import { button, DESKTOP, expect, test, visit } from "../support/fixtures";
import { HeldMoves } from "../support/moves";
import { bestRaid, pieces, stroke } from "../support/strokes";
import { nameOf, neighboursOf } from "../support/world";

/** Large enough to have every counter on screen. */
const TABLET = { ...DESKTOP, hasTouch: true, reducedMotion: "reduce" } as const;

async function box(part: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  const found = await part.boundingBox();
  if (!found) throw new Error("it is not on the page");
  return found;
}

const expectBoardInView = (page: Page) =>
  expect
    .poll(async () => (await box(page.locator(".dock"))).y - (await box(page.locator(".map"))).y)
    .toBeGreaterThan(230);

test("no button floats on the board, and bids, cards and help leave it in view", async ({ device }) => {
  const page = await device({ reducedMotion: "reduce" });
  await startSeeded(page);
  await act(page, "auto_place");
  await expect(tray(page, "Bids")).toBeVisible();
  await expectBoardInView(page);
  await act(page, "submit_bid", { bidAmount: 3 });
  await button(page, "Help").tap();
  await expect(tray(page, "Help")).toContainText("Placing units");
  await expectBoardInView(page);
  await button(page, "Auto-place").tap();
  await button(page, /^Land/).tap();
  await button(page, /^Buy 1 card/).tap();
  await expect(page.getByRole("group", { name: "Your cards" })).toBeVisible();
  await expectBoardInView(page);
  await expect(page.locator(".game-board button")).toHaveCount(0);
});

test("the Moon is under Earth on a phone held upright, and beside South America on one turned over", async ({
  device,
}) => {
  const page = await device({ reducedMotion: "reduce" });
  await startSeeded(page);
  const offset = async () => {
    await button(page, "Fit the map").tap();
    const [moon, earth] = [await box(counter(page, "harpalus")), await box(counter(page, "patagonia"))];
    return { below: moon.y > earth.y, left: moon.x < earth.x };
  };
  await expect.poll(offset).toEqual({ below: true, left: false });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(offset).toEqual({ below: false, left: true });
});

test("a stroke through several counters shows arrows and odds, and one tap takes them all", async ({ device }) => {
  const page = await device(TABLET);
  await startSeeded(page);
  await skipToAttacking(page);
  const before = await state(page);
  const route = bestRaid(before).slice(0, 3);
  await stroke(page, route, async () => {
    await expect(page.locator(".odds")).toHaveText([/\d+%/, /\d+%/]);
    await expect(page.locator(".arrow").first()).toHaveAttribute("d", /z.+z$/);
  });
  expect(await state(page), "a drag only aims").toEqual(before);
  await button(page, "Attack all 2").tap();
  await expect(counter(page, route[2] ?? "")).toHaveAccessibleName(/Otter:/);
  await expectMapToMatchServer(page);
});

test("an attack says what it would win, and a region taken is a moment", async ({ device }) => {
  const page = await device(TABLET);
  await openRoom(page, "Otter");
  await act(page, "update_settings", { rules: "classic", seed: 7, botPace: "instant" });
  for (const type of ["add_bot", "add_bot", "add_bot", "start"]) await act(page, type);
  await act(page, "auto_place");
  await act(page, "submit_bid", { bidAmount: 3 });
  await counter(page, "brazil").tap();
  await button(page, "Done").tap();
  await expect(instruction(page)).toHaveText("Your turn: attack");
  await counter(page, "patagonia").tap();
  await button(page, "Attack").tap();
  await button(page, "No more").tap();
  await counter(page, "orinoco").tap();
  await expect(dock(page)).toContainText("completes South America, +2");
  await expect(page.locator('[data-region="south-america"]')).toHaveText("South America +2 · 3/4");
  await Promise.all([
    button(page, "Attack").tap(),
    expect(page.getByRole("status", { name: "News" })).toContainText("You rule South America"),
  ]);
});

test("no pick outlasts its phase", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await skipToAttacking(page);
  const [source = "", target = ""] = bestRaid(await state(page));
  for (const territory of [source, target]) await counter(page, territory).press("Enter");
  await button(page, "Attack").tap();
  await button(page, /^Advance/).tap();
  await button(page, "End attacks").tap();
  await expect(dock(page), "the conquest is not picked to fortify from").toContainText("From where?");
  for (const asked of ["Move from", "→"]) {
    await choices(page).first().tap();
    await expect(instruction(page)).toContainText(asked);
  }
  await finishTurn(page);
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await act(page, "submit_bid", { bidAmount: 2 });
  await button(page, "Auto-place").tap();
  await button(page, "Done").tap();
  await button(page, "End attacks").tap();
  await expect(dock(page), "last year's pair is forgotten").toContainText("From where?");
});

test("the bids stay until they are put away, open again, and have room for long names", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await visit(heron, `/game/${await openRoom(otter, "Otter")}`);
  await takeSeat(heron, "Wolkenkratzerbewohn");
  for (const type of ["add_bot", "add_bot", "add_bot"]) await act(otter, type);
  await act(otter, "update_settings", { rules: "classic", seed: 7, botPace: "instant" });
  await act(otter, "start");
  for (const page of [otter, heron]) await act(page, "auto_place");
  await act(heron, "submit_bid", { bidAmount: 2 });
  const bidder = tray(otter, "Bids").getByRole("listitem").filter({ hasText: "Wolken" });
  await expect(bidder.locator(".sealed")).toBeInViewport({ ratio: 1 });
  await otter.clock.install();
  await act(otter, "submit_bid", { bidAmount: 3 });
  await expect(bidder).toContainText("2nd");
  await otter.clock.runFor(6000);
  expect((await box(bidder.getByText("2nd"))).height).toBeLessThan(22);
  await button(otter, "Hide the bids").tap();
  await expect(bidder).toBeHidden();
  await button(otter, "Year 1").tap();
  await expect(bidder).toContainText("2nd");
});

test("doing as the guide says leaves the energy to play what was bought, and the rules lead to the Moon", async ({
  device,
}) => {
  const page = await device();
  await visit(page, "/rules");
  await expect(page.getByRole("main")).toContainText(/from one of your bases to a landing site/);
  await visit(page, "/");
  await page.getByLabel("Your name").fill("Otter");
  await button(page, "Learn in 5 minutes").tap();
  const guide = page.getByRole("status", { name: "Guide" });
  await button(page, "Auto-place").tap();
  await expect(guide).toContainText("Bid 4 to go first");
  await button(page, "Seal a bid of 4").tap();
  await expect(guide).toContainText("fresh units", { timeout: 60_000 });
  await choices(page).first().tap();
  await expect(guide).toContainText("Hire the Naval commander");
  await button(page, /^Naval/).tap();
  await choices(page).first().tap();
  await expect(guide).toContainText("buy one card");
  const deck = /Tap (\w+) and buy/.exec(await guide.innerText())?.[1];
  for (const name of [new RegExp(`^${deck}`), /^Buy 1/]) await button(page, name).tap();
  await expect(page.getByRole("group", { name: "Your cards" })).toBeVisible();
  const { players, you, hand } = await state(page);
  expect(players[you ?? 0]?.energy).toBeGreaterThanOrEqual(Math.max(1, hand[0]?.cost ?? Number.NaN));
});

test("commanders who were kept out of a battle stay out of the advance", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await skipToAttacking(page);
  const now = await state(page);
  const isLed = (id: string) => now.territories[id]?.owner === now.you && now.territories[id]?.commanders.length;
  const isWeak = (id: string) => now.territories[id]?.owner !== now.you && pieces(now, id) === 1;
  const source = Object.keys(now.territories).find((id) => isLed(id) && neighboursOf(id).some(isWeak)) ?? "";
  for (const territory of [source, neighboursOf(source).find(isWeak) ?? ""])
    await counter(page, territory).press("Enter");
  await button(page, "Choose the pieces").tap();
  for (const toggle of await button(page, /^Send the .* commander$/).all()) await toggle.tap();
  await button(page, "Attack").tap();
  await button(page, /^Advance/).tap();
  await expect(button(page, "End attacks")).toBeVisible();
  expect((await state(page)).territories[source]?.commanders, nameOf(source)).toEqual(
    now.territories[source]?.commanders,
  );
});

test("a button that arrives under a finger cannot be tapped at once, however late it comes", async ({ device }) => {
  const page = await device();
  const { held } = await HeldMoves.of(page, "submit_bid");
  await startSeeded(page);
  await act(page, "auto_place");
  for (let raises = 0; raises < 3; raises++) await button(page, "Bid: one more").tap();
  const { x, y, width, height } = await box(button(page, "Seal a bid of 3"));
  const underFinger = page.evaluate(
    ([x, y]) =>
      new Promise((resolve) => {
        const look = () =>
          document.querySelector(".dock-title")?.textContent?.startsWith("Your turn")
            ? resolve(document.elementFromPoint(x, y)?.closest("button")?.textContent)
            : requestAnimationFrame(look);
        look();
      }),
    [x + width / 2, y + height / 2] as const,
  );
  await button(page, "Seal a bid of 3").tap();
  await expect.poll(() => held.length).toBe(1);
  await page.waitForTimeout(900);
  held[0]?.();
  expect(await underFinger).toBeUndefined();
  await button(page, "Auto-place").tap();
  await expect(instruction(page)).toHaveText("Hire and buy cards");
});

test("ending the attacks or the turn with a sure conquest left can be taken back", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron);
  await button(otter, "Auto-place").tap();
  await button(otter, "Done").tap();
  await button(otter, "End attacks").tap();
  await expect(otter.getByText(/You could still take/)).toBeVisible();
  await button(otter, "Go back").tap();
  await button(otter, "End attacks").tap();
  await otter.clock.install();
  await button(otter, "End turn").tap();
  await button(otter, "Take it back").tap();
  await otter.clock.runFor(4000);
  await settled(otter);
  expect(await state(otter)).toMatchObject({ currentPlayerIndex: 0, currentPlayerPhase: 6 });
  await button(otter, "End turn").tap();
  await expect(instruction(heron)).toHaveText(/Your turn: place/);
});

test("sound and the wake lock are started inside a tap, as Safari demands", async ({ device }) => {
  const page = await device();
  await page.addInitScript(() => {
    const note = (what: string) =>
      document.documentElement.setAttribute(`data-${what}`, window.event?.type ?? "no event");
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        note("speaker");
      }
    };
    navigator.wakeLock.request = async () => {
      note("wake-lock");
      throw new DOMException("", "NotAllowedError");
    };
  });
  await visit(page, "/game/global");
  await expect(page.locator("html")).not.toHaveAttribute("data-speaker");
  await page.getByLabel("Your name").tap();
  await expect(page.locator("html")).toHaveAttribute("data-speaker", "click");
  await expect(page.locator("html")).toHaveAttribute("data-wake-lock", "click");
});
