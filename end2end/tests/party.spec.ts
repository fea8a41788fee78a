import { audit, look } from "../support/audit";
import { act, duel, fromMenu, instruction, openRoom, state } from "../support/conquest";
import { button, DESKTOP, expect, REFUSALS, test, visit } from "../support/fixtures";
import { expectToFit, moveTo, scan, scripts, TV } from "../support/party";
import { join, openPrivateRoom, rows, stage } from "../support/rpsls";

const LONG_NAME = "Christabel Wimbledon";
const GESTURES = ["rock", "paper", "scissors", "lizard", "spock"];

test("a code, a name and Enter lead into the room, where a visitor can also just watch", async ({ device }) => {
  const [otter, heron, visitor] = [await device(), await device(), await device()];
  const code = await openPrivateRoom(otter, "Otter");
  await visit(heron, "/");
  await look(heron, "home");
  await heron.getByLabel("Have a room code?").fill(code);
  await heron.getByLabel("Your name").fill("Heron");
  await heron.getByLabel("Your name").press("Enter");
  await expect(rows(heron).last()).toHaveText(/Heron\s*you/);

  await act(otter, "update_settings", { firstTo: 1, throwSeconds: 60 });
  await act(otter, "start");
  await visit(visitor, `/game/${code}`);
  await expect(stage(visitor).getByRole("timer", { name: "Seconds left" })).toBeVisible();
  await look(visitor, "watching RPSLS");
  await button(otter, "Rock").tap();
  await button(heron, "Paper").tap();
  await expect(visitor.getByRole("list", { name: "Podium" })).toContainText("Heron");
  await audit(otter, "a podium of two");
});

test("a player is told of a removal or a refusal even behind the menu, and can undo leaving", async ({
  device,
  tolerated,
}) => {
  tolerated.push(REFUSALS);
  const [otter, guest, newt] = [await device(), await device(), await device()];
  const room = `/game/${await openPrivateRoom(otter, "Otter")}`;
  await join(guest, room, LONG_NAME);
  await join(newt, room, "Newt");
  await act(otter, "lock", { locked: true });

  await fromMenu(newt, "Leave this room");
  await button(newt, "Yes, leave").tap();
  await expect(button(newt, "Private room")).toBeVisible();
  await join(newt, room, "Newt");

  await fromMenu(guest, "Host gone? Take over");
  const alerts = guest.getByRole("dialog", { name: "This room" }).getByRole("alert");
  await expect(alerts).toHaveText("The host can be replaced only after 3 minutes away.");
  await expect(alerts).toBeInViewport();

  const chromium = await otter.context().newCDPSession(otter);
  for (const standard of [21, 24, 32]) {
    await chromium.send("Page.setFontSizes", { fontSizes: { standard } });
    const lines = await otter.getByRole("columnheader").evaluateAll((headers) =>
      headers.map((header) => {
        const range = new Range();
        range.selectNodeContents(header);
        return new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size;
      }),
    );
    expect(Math.max(...lines), `lines in a heading at ${standard} px`).toBe(1);
    const overhang = await otter.getByTestId("room-code").evaluate((code) => {
      const range = new Range();
      range.selectNodeContents(code);
      return range.getBoundingClientRect().right - (code.closest(".card")?.getBoundingClientRect().right ?? 0);
    });
    expect(overhang, `the code beyond its card at ${standard} px`).toBeLessThan(0);
    await rows(otter).first().scrollIntoViewIfNeeded();
    await look(otter, `a leaderboard at ${standard}`);
  }
  await button(otter, `Remove ${LONG_NAME}`).tap();
  await expect(otter.getByRole("dialog")).toContainText(LONG_NAME);
  await button(otter, "Yes, remove").tap();
  await expect(alerts.last()).toContainText("You have been removed from this room.");
  await look(guest, "removed");
});

test("the TV fits a crowd with long names, and ranks visibly move", async ({ device }) => {
  const [otter, tv, desktop] = [await device(), await device(TV), await device(DESKTOP)];
  const room = `/game/${await openPrivateRoom(otter, "Otter")}`;
  await act(otter, "update_settings", { firstTo: 1, throwSeconds: 60 });
  const crowd = await scripts(
    otter,
    Array.from({ length: 70 }, (_, number) => `WWWW Wimbledon MM ${number + 22}`),
  );
  await Promise.all([visit(tv, `${room}/screen`), visit(desktop, room)]);
  await expectToFit(tv, "a crowd’s lobby");
  await act(otter, "start");
  await expect(stage(tv)).toContainText("0 of 71 have thrown");
  await Promise.all(crowd.map((act, number) => act("throw", { choice: GESTURES[number % 7 > 4 ? 0 : number % 7] })));
  await expectToFit(tv, "a crowd throws");
  await button(otter, "Rock").tap();
  await expect(stage(tv)).toContainText("Tie:");
  await Promise.all([
    expectToFit(tv, "a crowd’s reveal"),
    look(otter, "a crowd’s reveal on a phone"),
    look(desktop, "a crowd’s reveal on a desktop"),
  ]);
  await expect(stage(tv)).toContainText("Tiebreak 1");
  const { leaderboard } = (await state(otter)) as unknown as { leaderboard: { seat: number; inRound: boolean }[] };
  const tied = leaderboard.filter((row) => row.inRound).map((row) => crowd[row.seat - 1]);
  await Promise.all(tied.map((act, number) => act?.("throw", { choice: number === 3 ? "paper" : "rock" })));
  await expect(rows(tv).first()).toHaveAttribute("data-climb", "4");
  await expectToFit(tv, "a crowd’s winner");
  await expect(tv.getByRole("list", { name: "Podium" })).toContainText("and 67 more");
  await Promise.all([expectToFit(tv, "a crowd’s podium"), look(desktop, "a podium on a desktop")]);
});

test("with more people than seats, the host is told and chooses", async ({ device }) => {
  const [otter, heron, tv] = [await device(), await device(), await device(TV)];
  const room = `/game/${await openPrivateRoom(otter, "Otter")}`;
  await scripts(
    otter,
    Array.from({ length: 8 }, (_, number) => `Wimbledon Common ${number + 2}`),
  );
  await join(heron, room, "Heron");
  await fromMenu(otter, "Take everyone to Conquest");
  await expect(otter.getByText("You are 10, and Conquest seats 8.")).toBeVisible();
  await look(otter, "moving too many");
  await button(otter, "Cancel").tap();
  await moveTo(otter, "Conquest");
  const watching = otter.getByRole("region", { name: "Watching" });
  await expect(watching).toContainText("There are more people than seats");
  await visit(tv, `${room}/screen`);
  await expectToFit(tv, "a full lobby on the TV");
  expect(await scan(tv)).toBeUndefined();
  await watching.scrollIntoViewIfNeeded();
  await audit(otter, "a lobby with watchers");

  await button(otter, "Sit out Wimbledon Common 2").tap();
  await expect(watching.getByRole("listitem")).toHaveCount(3);
  await otter.waitForTimeout(400);
  await watching.getByRole("button", { name: "Seat Wimbledon Common 9" }).tap();
  await expect(otter.getByRole("heading", { name: "Players · 8 of 8" })).toBeVisible();
  await expect(watching).toContainText("Wimbledon Common 2");
  await look(heron, "a guest in a lobby with watchers");
});

test("a latecomer asks for a bot’s seat, and plays it once the host agrees", async ({ device }) => {
  const [otter, newt] = [await device(), await device()];
  const room = `/game/${await openRoom(otter, "Otter")}`;
  await act(otter, "update_settings", { botPace: "instant" });
  for (const type of ["add_bot", "start"]) await act(otter, type);
  await visit(newt, room);
  await look(newt, "a latecomer");
  await button(newt, "Ask for a seat").tap();
  await newt.getByLabel("Your name").fill("Newt");
  await audit(newt, "asking for a seat");
  await button(newt, /^Ask for Cog’s seat/).tap();
  await expect(otter.getByRole("alertdialog")).toContainText(/Newt asks for Cog’s seat.*unrated/);
  await look(otter, "a latecomer’s request");
  await button(otter, "Give the seat").tap();
  await act(otter, "auto_place");
  await expect(instruction(newt)).toHaveText("Bid for the turn order");
  expect(await state(newt)).toMatchObject({ you: 1, rated: false, players: [{ name: "Otter" }, { name: "Newt" }] });
});

test("a table that is short of time agrees to a new clock, a last year and a stand-in", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron, { seed: null, turnSeconds: 300 });
  const proposal = heron.getByRole("alertdialog");
  await fromMenu(otter, "Change the clock");
  await button(otter, "15 min").tap();
  await audit(otter, "changing the clock");
  await button(otter, "Propose 15 min a turn").tap();
  await expect(proposal).toContainText(/Otter asks to play on with 15 min a turn.*stays rated/);
  await button(heron, "Agree").tap();
  await expect(otter.getByRole("timer", { name: "Time left" })).toHaveText(/^1[45]:/);

  await button(otter, "Menu").tap();
  await look(otter, "the menu of a war");
  await button(otter, "Make this year the last").tap();
  await expect(otter.getByText(/ends with year 1\. The game becomes unrated/)).toBeVisible();
  await button(otter, "Yes, propose it").tap();
  await expect(proposal).toContainText("make this year the last");
  await look(heron, "a proposal to end");
  await button(heron, "Agree").tap();
  await expect(otter.getByRole("heading", { level: 1 })).toContainText("Last year");

  await button(heron, "Players").tap();
  await look(heron, "handing a seat over");
  await heron.getByRole("listitem").filter({ hasText: "Otter" }).getByRole("button", { name: "Hand to a bot" }).tap();
  await button(heron, "Yes, propose it").tap();
  await button(otter, "Agree").tap();
  await expect(instruction(heron)).toHaveText(/^Your turn: place/);
});

test("sound, vibration and the wake lock are asked for at the right moments", async ({ device }) => {
  const [otter, tv] = [await device(), await device(TV)];
  for (const page of [otter, tv]) {
    await page.addInitScript(() => {
      const asked: string[] = [];
      const note = (what: string) => asked.push(what);
      navigator.vibrate = (millis) => note(`buzz ${millis}`) > 0;
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => void note("release") };
        // As a browser does when the page is hidden.
        document.addEventListener("visibilitychange", () => Object.assign(lock, { released: true }));
        note("lock");
        return lock as WakeLockSentinel;
      };
      const { setValueAtTime } = AudioParam.prototype;
      AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value > 1) asked.push(`${value} Hz`);
        return setValueAtTime.call(this, value, time);
      };
      Object.assign(window, { asked });
    });
  }
  const asked = (page: typeof tv) => page.evaluate(() => (window as unknown as { asked: string[] }).asked.join("\n"));
  const room = `/game/${await openPrivateRoom(otter, "Otter")}`;
  const [heron] = await scripts(otter, ["Heron"]);
  await act(otter, "update_settings", { firstTo: 1, throwSeconds: 60 });
  await visit(tv, `${room}/screen`);
  await tv.keyboard.press("Enter");
  for (const page of [otter, tv]) await expect.poll(() => asked(page)).toMatch(/^lock$/);

  await button(otter, "Start the game").tap();
  await button(otter, "Paper").tap();
  await heron?.("throw", { choice: "rock" });
  await expect(tv.getByRole("list", { name: "Podium" })).toBeVisible();
  const [turn, seal, reveal, victory] = ["660 Hz\n990 Hz", "300 Hz", "330 Hz", "523 Hz\n659 Hz\n784 Hz"];
  expect(await asked(tv)).toMatch(new RegExp(`^lock\n(880 Hz\n){1,3}${turn}\n(${seal}\n){1,2}${reveal}\n${victory}$`));
  await expect
    .poll(() => asked(otter))
    .toMatch(new RegExp(`^lock\n${turn}\nbuzz 120\nbuzz 20\n${reveal}\nbuzz 40\n${victory}$`));

  await otter.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect.poll(() => asked(otter)).toMatch(/784 Hz\nlock/);
});
