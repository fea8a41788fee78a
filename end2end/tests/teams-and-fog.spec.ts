import type { Page } from "@playwright/test";
import { audit } from "../support/audit";
import {
  act,
  choices,
  counter,
  expectMapToMatchServer,
  instruction,
  openRoom,
  openSettings,
  Player,
  state,
  takeSeat,
  tray,
} from "../support/conquest";
import { button, DESKTOP, expect, test, visit } from "../support/fixtures";
import { word } from "../support/languages";

const isOver = async (page: Page) => (await state(page)).status === "finished";

test("the lobby offers a few kinds of game, and adds seats as they fill", async ({ device }) => {
  const page = await device();
  await openRoom(page, "Otter");
  const terms = page.getByTestId("terms");
  await expect(terms).toHaveText("Standard rules");
  await expect(button(page, "Classic")).toBeHidden();
  await button(page, /^Long game/).tap();
  await expect(terms).toHaveText("Standard rules · 1 day a turn");
  await button(page, /^Quick duel/).tap();
  await expect(page.getByRole("region", { name: "The map" })).toContainText("2 players");
  await button(page, /^Teams/).tap();
  await expect(terms).toHaveText("Standard rules · 2 teams");

  for (let bots = 1; bots < 8; bots++) {
    await expect.poll(async () => (await state(page)).settings.seats).toBeGreaterThan(bots);
    await act(page, "add_bot");
  }
  await expect(page.getByRole("heading", { name: "Players · 8 of 8" })).toBeVisible();
  await expect(button(page, "Add a bot")).toBeDisabled();
  await button(page, "Otter: move to team B").tap();
  await expect(page.getByRole("group", { name: "Team B" }).getByRole("button")).toHaveCount(5);
  await openSettings(page);
  await audit(page, "a lobby of eight in teams");
});

test("eight set up at once, can start over, and each has a shape of their own", async ({ device }) => {
  const page = await device();
  await openRoom(page, "Otter");
  await act(page, "update_settings", { seed: 7, botPace: "instant" });
  for (const type of [...Array(7).fill("add_bot"), "start"]) await act(page, type);
  await expect(instruction(page)).toHaveText("Place 13 units");
  await choices(page).first().tap();
  await expect(instruction(page)).toHaveText("Place 10 units");
  await button(page, "Start over").tap();
  await expect(instruction(page)).toHaveText("Place 13 units");
  const shapes = await page.locator(".score .badge path").evaluateAll((all) => all.map((one) => one.getAttribute("d")));
  expect(new Set(shapes).size).toBe(8);
  await button(page, "Auto-place").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await audit(page, "eight bidding");
});

test("two friends take on bots in full fog, with a chat and pings of their own", async ({ device }) => {
  test.slow();
  const [otter, heron, screen] = [await device(), await device(), await device(DESKTOP)];
  const room = `/game/${await openRoom(otter, "Otter")}`;
  await visit(heron, room);
  await takeSeat(heron, "Heron");
  await button(otter, "Humans against bots").tap();
  await expect(heron.getByRole("group", { name: "Team A" })).toHaveText(/Otter.*Heron/);
  await openSettings(otter);
  await button(otter, "Full").tap();
  await expect(heron.getByTestId("terms")).toContainText("full fog");
  await act(otter, "update_settings", { seed: 7, botPace: "instant" });
  await button(otter, "Start the game").tap();
  await act(heron, "auto_place");

  await visit(screen, `${room}/screen`);
  await expect(screen.locator("[data-territory] .count")).toHaveCount(0);
  await expectMapToMatchServer(heron);
  const hidden = Object.entries((await state(heron)).territories).find(([, { fogged }]) => fogged)?.[0] ?? "";
  await counter(heron, hidden).press("Enter");
  await expect(tray(heron, "Territory")).toContainText("Hidden by the fog.");
  await button(heron, "Show my team").tap();
  await expect(otter.locator(`[data-beacon="${hidden}"]`)).toBeAttached();
  await button(otter, /^Chat/).tap();
  await expect(otter.getByRole("list", { name: "Messages" })).toContainText(/Heron · to the team\s*Look at/);
  await audit(otter, "a team's chat");
  await button(otter, "Show me").tap();
  await visit(heron, `${room}?lang=de`);
  await heron.getByTitle(await word(heron, "chat-title")).tap();
  await expect(heron.locator(".chat")).toContainText("Seht mal: ");
  await visit(heron, `${room}?lang=en`);

  await Promise.all([otter, heron].map((page) => new Player(page).playUntil(() => isOver(page))));
  for (const page of [otter, screen]) {
    await expect(page.locator(".counter.fogged")).toHaveCount(0);
    await expect(tray(page, "Final standings")).toContainText(/Team A · [\d.]+ each/);
  }
  await expect(instruction(otter)).toHaveText(/^(Your team wins!|Team B wins)$/);
  await expectMapToMatchServer(otter);
});
