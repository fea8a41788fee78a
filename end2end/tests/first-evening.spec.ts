import type { Locator } from "@playwright/test";
import { look } from "../support/audit";
import { act, choices, dock, instruction, openRoom, Player, startSeeded, state, takeSeat } from "../support/conquest";
import { button, DESKTOP, expect, NETWORK_ERRORS, REFUSALS, test, visit } from "../support/fixtures";

test("the guided game teaches each part by doing, and help for the phase is one tap away", async ({ device }) => {
  const page = await device();
  await visit(page, "/");
  await page.getByLabel("Your name").fill("Otter");
  await button(page, "Learn in 5 minutes").tap();
  const guide = page.getByRole("status", { name: "Guide" });
  await expect(guide).toContainText("Placing units");
  await button(page, "Help").tap();
  await expect(page.getByRole("region", { name: "Help" }).getByRole("heading")).toHaveText("Placing units");
  await button(page, "Put it away").tap();

  const lessons = new Set<string>();
  const readGuide = async () => {
    for (const lesson of await guide.getByRole("heading").allTextContents()) {
      if (!lessons.has(lesson)) await look(page, `the guide on ${lesson}`);
      lessons.add(lesson);
    }
  };
  const player = new Player(page, (control) => readGuide().then(() => control.tap()));
  await player.playUntil(() => readGuide().then(() => lessons.has("How to win")));
  expect([...lessons].join()).toBe("Placing units,Bidding,Commanders and bases,Cards,Attacking,Fortifying,How to win");
  expect([...player.made]).toEqual(expect.arrayContaining(["place", "bid", "hire", "buy", "card", "fortify"]));
  await expect(guide).toBeVisible();
  const history = await page.request.get(`/api/rooms/${page.url().split("/").at(-1)}/actions`);
  const actions: { type: string; seat: number }[] = (await history.json()).actions;
  const afterBids = actions.slice(actions.findIndex(({ type }) => type === "submit_bid"));
  expect(afterBids.find(({ type }) => type === "place_unit")?.seat, "who went first").toBe(0);
  await button(page, "Got it").tap();
  await page.reload();
  await expect(guide).toBeHidden();
});

test("the first attack against bots is at most 15 taps from the home page", async ({ device }) => {
  const page = await device();
  let taps = 0;
  const tap = async (control: Locator) => {
    await control.tap({ timeout: 60_000 });
    taps += 1;
  };
  await visit(page, "/");
  await tap(page.getByLabel("Your name"));
  await page.keyboard.type("Otter");
  await tap(button(page, "Play against bots"));
  await tap(button(page, "Auto-place"));
  await tap(button(page, /^Seal a bid/));
  await tap(button(page, "Auto-place"));
  while ((await instruction(page).innerText()) !== "Your turn: attack") {
    const asked = await instruction(page).innerText();
    if (/^Hire/.test(asked)) await tap(button(page, /^Done/));
    await expect(instruction(page)).not.toHaveText(asked);
  }
  await tap(choices(page).first());
  await expect(instruction(page)).toHaveText(/^Attack from/);
  await tap(choices(page).first());
  await tap(button(page, /^Attack$|Move in/));
  await expect(page.getByTestId("announcer")).toContainText(/falls|holds/);
  expect(taps).toBeLessThanOrEqual(15);
});

test("a wrong code is refused under its field, and a desktop's two columns hold", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const page = await device(DESKTOP);
  await visit(page, "/");
  const [code, name] = [page.getByLabel("Have a room code?"), page.getByLabel("Your name")];
  await code.fill("ZZZZZZ");
  await name.fill("Otter");
  await button(page, "Join").click();
  const refusal = page.getByRole("alert").filter({ hasText: "No room has that code" });
  const top = async (element: Locator) => (await element.boundingBox())?.y ?? Number.NaN;
  expect(await top(refusal)).toBeGreaterThan(await top(code));
  expect(await top(name)).toBeCloseTo(await top(code), 0);
  await look(page, "a wrong code on a desktop");
});

test("bots' turns can be sped up, and skipped without changing the pace for good", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await act(page, "auto_place");
  await expect.poll(async () => (await state(page)).currentActionIndex).toBeGreaterThan(6);
  await act(page, "pause");
  await act(page, "update_settings", { botPace: "normal" });
  await act(page, "submit_bid", { bidAmount: 0 });
  await button(page, "Faster").tap();
  await expect(button(page, "Slower")).toBeVisible();
  await button(page, "Skip the bots").tap();
  await act(page, "resume");
  await expect(instruction(page)).toHaveText(/Your turn: place/);
  await expect.poll(async () => (await state(page)).settings.botPace).toBe("fast");
});

test("the big screen shows Conquest, and the host takes it and every phone to another game", async ({ device }) => {
  const [host, friend, latecomer] = [await device(), await device(), await device()];
  const room = `/game/${await openRoom(host, "Otter")}`;
  await visit(friend, room);
  await takeSeat(friend, "Heron");
  const screen = await device(DESKTOP);
  await visit(screen, `${room}/screen`);
  const expectPagesFitTheirDevices = async () => {
    await expect(screen.locator("html"), "text grows with the screen").toHaveCSS("font-size", /^25\./);
    await expect(friend.locator("html"), "a pull does not reload").toHaveCSS("overscroll-behavior-y", "none");
  };
  await expect(screen.getByRole("list", { name: "Players" })).toContainText("Heron");
  await button(host, "Start the game").tap();
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("Otter and Heron are setting up");
  await expect(screen.locator("[data-territory]")).toHaveCount(69);
  const name = screen.getByRole("rowheader").getByText("Heron");
  expect(await name.evaluate((element) => element.scrollWidth - element.clientWidth), "pixels cut off").toBe(0);
  await expectPagesFitTheirDevices();

  await act(friend, "resign");
  await expect(screen.getByRole("region", { name: "Final standings" })).toBeVisible();
  await button(host, "Take everyone to RPSLS").tap();
  await button(host, "Yes, move").tap();
  await expect(friend.getByText("You are #1 of 2")).toBeVisible();
  await expect(screen.getByText("Waiting for Otter to start")).toBeVisible();
  await expectPagesFitTheirDevices();
  await visit(latecomer, room);
  await expect(button(latecomer, "Join the Game!")).toBeVisible();
});

test("the back button closes a sheet, and then leaves the game", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  const game = page.url();
  await button(page, "Menu").tap();
  await button(page, "Restart").tap();
  for (const sheets of [2, 1]) {
    await expect(page.locator("dialog[open]")).toHaveCount(sheets);
    await page.evaluate(() => history.back());
  }
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(page).toHaveURL(game);
  await expect(dock(page)).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(button(page, "Play against bots")).toBeVisible();
});

test("the app can be installed, shares by the phone's own sheet, and has a page for being offline", async ({
  device,
  server,
  tolerated,
}) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await page.addInitScript(() => {
    navigator.share = async (data) => document.documentElement.setAttribute("data-shared", data?.url ?? "");
  });
  const code = await openRoom(page, "Otter");
  await button(page, "Share").tap();
  await expect(page.locator("html")).toHaveAttribute("data-shared", new RegExp(`/game/${code}$`));
  const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([manifest.errors, JSON.parse(manifest.data ?? "").display]).toEqual([[], "standalone"]);

  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await server.kill();
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Parlor is out of reach");
  await server.start();
  await page.getByRole("link", { name: "Try again" }).tap();
  await expect(page.getByTestId("room-code")).toHaveText(code);
});
