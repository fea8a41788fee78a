import { act } from "../support/conquest";
import { button, DESKTOP, expect, REFUSALS, test, visit } from "../support/fixtures";
import { join, openPrivateRoom, record, rows, stage, throwGesture } from "../support/rpsls";

test("three phones and the big screen play a tie, a cancel, a late joiner and a podium", async ({ device }) => {
  const [otter, heron, newt, screen] = [await device(), await device(), await device(), await device(DESKTOP)];
  await heron.clock.setSystemTime(Date.now() + 10 * 60 * 1000);
  const room = `/game/${await openPrivateRoom(otter, "Otter")}`;
  await otter.getByRole("group", { name: "Seconds to throw" }).getByRole("button", { name: "60" }).tap();
  await otter.getByRole("group", { name: "Wins to end" }).getByRole("button", { name: "1", exact: true }).tap();
  await act(otter, "update_settings", { firstTo: 2 });
  await join(heron, room, "Heron");
  await visit(screen, `${room}/screen`);
  await expect(screen.getByTestId("room-code")).toHaveText(room.slice(-6));
  const [otterSaw, heronSaw, screenSaw] = [await record(otter), await record(heron), await record(screen)];
  await button(otter, "Start the game").tap();

  await throwGesture(otter, "Paper");
  await button(otter, /^Cancel/).tap();
  await expect(stage(screen)).toContainText("0 of 2 have thrown");
  await join(newt, room, "Newt");
  await expect(stage(newt)).toContainText("You are watching");
  const newtSaw = await record(newt);

  const { endsAt } = (await (await otter.request.get(room.replace("/game/", "/api/rooms/"))).json()).state;
  await expect(async () => {
    const before = Date.now();
    const shown = Number(await heron.getByRole("timer").innerText()) * 1000;
    expect(shown).toBeLessThan(endsAt - before + 250);
    expect(shown).toBeGreaterThan(endsAt - Date.now() - 250);
  }).toPass();

  await throwGesture(otter, "Rock");
  await expect(stage(screen)).toContainText("1 of 2 have thrown");
  await throwGesture(heron, "Rock");
  await expect(stage(otter)).toContainText("Tiebreak 1");
  await throwGesture(otter, "Lizard");
  await throwGesture(heron, "Spock");
  await expect(rows(screen).first()).toHaveText(/1\s*Otter\s*host\s*1\s*0/);

  await expect(stage(newt)).toContainText("0 of 3 have thrown");
  await Promise.all([throwGesture(otter, "Paper"), throwGesture(heron, "Paper"), throwGesture(newt, "Rock")]);
  await expect(stage(newt)).toContainText(/Tiebreak 1.*You sit this one out/);
  await throwGesture(otter, "Scissors");
  await throwGesture(heron, "Paper");
  for (const page of [heron, screen]) {
    await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
      /Otter/,
      /Newt/,
      /Heron/,
    ]);
  }
  await expect(heron.getByText("You are #3 of 3")).toBeVisible();

  expect(await otterSaw()).toMatch(/GET READY[\s\S]*Everyone threw Rock.*You are in the tiebreak[\s\S]*You win!/);
  expect(await heronSaw()).toContain("Otter wins!Lizard poisons Spock.");
  expect(await newtSaw()).toContain("Paper covers Rock.You sit this one out");
  expect(await screenSaw()).toMatch(/Tie: Otter and Heron[\s\S]*Scissors cuts Paper[\s\S]*Otter wins the match!/);
  await button(otter, "Play again").tap();
  await expect(rows(screen)).toHaveText([/Otter\s*host\s*0\s*0/, /Heron\s*0\s*0/, /Newt\s*0\s*0/]);
});

test("the global room is one tap away, and shows a player's own row among 200", async ({ device }) => {
  const page = await device();
  for (let number = 0; number < 199; number++) await page.request.get(`/join-game?user=Script ${number}`);
  await visit(page, "/");
  await page.getByLabel("Your name").fill("Otter");
  await button(page, "Play with everyone").tap();
  await expect(rows(page)).toHaveCount(11);
  await expect(rows(page).last()).toContainText("Otter");
  await expect(page.getByText(/You are #\d+ of 200/)).toBeInViewport();
  await button(page, "Show all 200").tap();
  await expect(rows(page)).toHaveCount(200);

  await button(page, "Rules").tap();
  await expect(page.getByRole("list", { name: "What beats what" }).getByRole("listitem")).toHaveCount(10);
  await button(page, "Close").tap();
  await button(page, "Menu").tap();
  await button(page, "Leave this room").tap();
  await button(page, "Yes, leave").tap();
  await expect(button(page, "Play with everyone")).toBeVisible();
});

test("someone alone on plain HTTP plays a bot, goes away, and comes back with a tap", async ({ device, server }) => {
  const page = await device();
  await openPrivateRoom(page, "Otter", `http://party.test:${server.port}`);
  await button(page, "Alone? Add a bot").tap();
  await page.getByRole("group", { name: "Seconds to throw" }).getByRole("button", { name: "5", exact: true }).tap();
  await button(page, "Start the game").tap();
  await expect(button(page, "I’m back")).toBeVisible({ timeout: 40_000 });
  await button(page, "I’m back").tap();
  await throwGesture(page, "Spock");
  await expect(button(page, "Spock")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Rock")).toBeDisabled();
});

test("the join form works before the wasm has loaded, and a name brings a dead phone's seat", async ({
  device,
  tolerated,
}) => {
  tolerated.push(REFUSALS, /was preloaded using link preload but not used/);
  const [first, second] = [await device(), await device({ javaScriptEnabled: false })];
  await join(first, "/game/global", "Otter");
  await second.goto("/game/global");
  const tryToJoin = async () => {
    await second.getByLabel("Your name").fill("otter");
    await button(second, "Join the Game!").tap();
  };
  await tryToJoin();
  await expect(second.getByRole("alert")).toContainText("try again in 10 seconds");
  await first.close();
  await expect(async () => {
    await tryToJoin();
    await expect(second.getByText("You are #1 of 1")).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("a phone buzzes and stays awake where it can", async ({ device }) => {
  const page = await device();
  await page.addInitScript(() => {
    const note = (what: string) => document.documentElement.setAttribute(`data-${what}`, "");
    navigator.vibrate = () => note("buzzed") ?? true;
    navigator.wakeLock.request = async () => {
      note("awake");
      return { release: async () => note("released") } as WakeLockSentinel;
    };
  });
  await page.request.get("/join-game?user=Script");
  await join(page, "/game/global", "Otter");
  await expect(page.locator("html[data-awake][data-buzzed]")).toBeAttached();
  await page.getByRole("link", { name: "Home" }).tap();
  await expect(page.locator("html[data-released]")).toBeAttached();
});
