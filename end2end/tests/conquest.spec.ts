import { look } from "../support/audit";
import {
  act,
  choices,
  counter,
  dock,
  expectMapToMatchServer,
  fromMenu,
  instruction,
  openRoom,
  openSettings,
  Player,
  skipToHiring,
  startSeeded,
  state,
  takeSeat,
} from "../support/conquest";
import { button, expect, hydrated, NETWORK_ERRORS, REFUSALS, test, visit } from "../support/fixtures";

test("a newcomer plays two bots from the home page to the standings, by taps alone", async ({ device }) => {
  test.setTimeout(360_000);
  const page = await device();
  await visit(page, "/");
  await page.getByLabel("Your name").tap();
  await page.keyboard.type("Otter");
  await button(page, "Play against bots").tap();

  await button(page, "Menu").tap();
  await button(page, "Fast").tap();
  await expect(button(page, "Fast")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Close").tap();

  const player = new Player(page);
  const standings = page.getByRole("region", { name: "Final standings" });
  await player.playUntil(() => standings.isVisible());

  const end = await state(page);
  expect(end.status).toBe("finished");
  await expect(standings.getByRole("listitem")).toHaveText(
    end.standings.map(({ seat, score }) => new RegExp(`${end.players[seat]?.name}.*${score}$`)),
  );
  expect([...player.made]).toEqual(expect.arrayContaining(["place", "bid", "hire", "roll once", "roll all"]));
  await expectMapToMatchServer(page);
  await look(page, "the end of a war");

  await expect(page.locator(".far:not(.lunar)").first()).toBeAttached();
  await button(page, "Rematch").tap();
  await button(page, "Start a new game").tap();
  await expect(page.locator(".far:not(.lunar)")).toHaveCount(0);
  await look(page, "a rematch");
});

test("two friends and a bot play a year through a reload and a dropped socket", async ({ device, link, tolerated }) => {
  tolerated.push(NETWORK_ERRORS);
  const [host, guest] = [await device(), await device()];
  const code = await openRoom(host, "Otter");

  await visit(guest, link.url);
  await guest.getByLabel("Have a room code?").fill(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} `);
  await button(guest, "Join").tap();
  await expect(guest).toHaveURL(new RegExp(code));
  await expect(button(guest, "Take a seat")).toBeVisible();
  await takeSeat(guest, "Heron");
  await button(host, "Add a bot").tap();
  await expect(guest.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveText([
    /Otter/,
    /Heron/,
    /Cog/,
  ]);
  await openSettings(host);
  await button(host, "Fast").tap();
  await button(host, "Start the game").tap();

  const players = [new Player(host), new Player(guest)];
  await Promise.all(players.map((player) => player.playUntilAsked("Bid for the turn order")));

  await guest.reload();
  await hydrated(guest);
  await expect(instruction(guest)).toHaveText("Bid for the turn order");

  link.control.cut();
  await expect(guest.getByText("Offline")).toBeVisible();
  await act(host, "submit_bid", { bidAmount: 2 });
  link.control.mend();
  await expect(guest.getByText("Offline")).toBeHidden();
  const bids = guest.getByRole("region", { name: "Bids" });
  await expect(bids.getByRole("listitem").filter({ hasText: "Otter" })).toHaveText(/sealed$/);

  await button(guest, "Seal a bid of 0").tap();
  // Under the standard rules the bot bids too, and may come before or between them.
  await expect(bids.getByRole("listitem").filter({ hasNotText: "Cog" })).toHaveText([
    /^(1st|2nd).*Otter.*2$/,
    /^(2nd|3rd).*Heron.*0$/,
  ]);
  await Promise.all(players.map((player) => player.playUntil(async () => (await state(host)).currentYear === 2)));

  await expectMapToMatchServer(host);
  await expectMapToMatchServer(guest);
  await fromMenu(guest, "Log");
  for (const line of [/Otter bid 2/, /Cog collected \d+ energy/, /Heron placed \d+ units/]) {
    await expect(guest.getByRole("dialog").getByText(line).first()).toBeAttached();
  }
});

test("setup by hand goes through its four phases, with taps on the map", async ({ device }) => {
  const page = await device({ reducedMotion: "reduce" });
  await startSeeded(page);
  const name = (await choices(page).first().innerText()).split("\n")[0];
  await button(page, "+1").tap();
  await choices(page).first().tap();
  const onMap = page.getByRole("button", { name: `${name}. Otter:` });
  await expect(onMap).toHaveAccessibleName(/2 units/);

  await button(page, "All").tap();
  for (const reserve of [21, 19, 16, 13, 10, 7, 4, 1]) {
    await expect(dock(page)).toContainText(`${reserve} left in all`);
    await onMap.tap();
  }
  for (const piece of ["land commander", "diplomat commander", "space base"]) {
    await expect(instruction(page)).toHaveText(`Place your ${piece}`);
    await expect(button(page, "Auto-place")).toBeEnabled();
    await onMap.tap();
  }
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await expect(onMap).toHaveAccessibleName(/23 units and the diplomat and land commanders, with a base/);
});

test("an attack shows its chance and its dice, and a conquest can be followed up and fortified", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await skipToHiring(page);
  await button(page, "Done").tap();
  await expect(instruction(page)).toHaveText("Your turn: attack");
  await choices(page).first().tap();
  await expect(instruction(page)).toHaveText(/^Attack from/);
  await expect(page.locator("[data-lit]")).toHaveCount(await choices(page).count());
  await choices(page).first().tap();

  const chance = page.getByTestId("chance");
  const withAll = await chance.innerText();
  await button(page, "Choose the pieces").tap();
  const force = page.getByRole("slider", { name: "Units" });
  const most = await force.inputValue();
  await force.fill("0");
  await expect(chance).not.toHaveText(withAll);
  await force.fill(most);
  await expect(chance).toHaveText(withAll);

  await button(page, "Units: one less").tap();
  await button(page, "Attack").tap();
  await expect(page.getByTestId("dice")).toBeVisible();
  await expect(page.getByTestId("announcer")).toContainText("falls");
  await button(page, /^Advance/).tap();
  await button(page, "End attacks").tap();
  const player = new Player(page);
  await player.playUntil(async () => player.made.has("fortify"));
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await expectMapToMatchServer(page);
});

test("two taps on a button 80 ms apart press it once", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await skipToHiring(page);
  await button(page, "Done").evaluate(async (done: HTMLElement) => {
    const { x, y, width, height } = done.getBoundingClientRect();
    done.click();
    await new Promise((resolve) => setTimeout(resolve, 80));
    (document.elementFromPoint(x + width / 2, y + height / 2) as HTMLElement).click();
  });
  await expect(button(page, "End attacks")).toBeEnabled();
  expect((await state(page)).currentPlayerPhase).toBe(5);
});

test("what cannot be done says why", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const [host, guest] = [await device(), await device()];
  const code = await openRoom(host, "Otter");
  await visit(guest, `/game/${code}`);
  await guest.getByLabel("Your name").fill(" otter ");
  await button(guest, "Take a seat").tap();
  await expect(guest.getByRole("alert")).toContainText("already has that name");
  await takeSeat(guest, "Heron");
  await expect(guest.locator(".dot.here")).toHaveCount(2);
  await expect(button(guest, "Host gone? Take over")).toBeHidden();
  await host.goto("about:blank");
  await button(guest, "Host gone? Take over").tap();
  await expect(guest.getByRole("alert")).toContainText("only after 3 minutes");
  await visit(host, `/game/${code}`);

  await button(host, "Start the game").tap();
  await expect(instruction(host)).toHaveText("Place 17 units");
  const theirs = Object.entries((await state(host)).territories).find(([, { owner }]) => owner === 1)?.[0] ?? "";
  await counter(host, theirs).press("Enter");
  await expect(host.getByRole("region", { name: "Territory" })).toContainText(/Heron: 1 unit.*You do not hold/);

  await visit(guest, "/game/AAAAAA");
  await expect(guest.getByRole("heading")).toHaveText(/No room has that code/);
});

test("a visitor without a seat watches", async ({ device }) => {
  const [player, visitor] = [await device(), await device()];
  await startSeeded(player);
  await visit(visitor, player.url());
  await expect(dock(visitor)).toContainText("You are watching");
  await skipToHiring(player);
  await expect(instruction(visitor)).toHaveText("Otter is hiring");
  await expect(dock(visitor).getByRole("button")).toHaveCount(0);
  await expectMapToMatchServer(visitor);
});
