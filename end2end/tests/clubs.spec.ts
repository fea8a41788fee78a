import type { Page } from "@playwright/test";
import { listed, signUp } from "../support/accounts";
import { audit, look } from "../support/audit";
import { act, dock, duel, finishTurn, fromMenu, instruction, openRoom, state, takeSeat } from "../support/conquest";
import { button, DESKTOP, expect, hydrated, NETWORK_ERRORS, REFUSALS, test, visit } from "../support/fixtures";
import { scan, TV } from "../support/party";

test.use({ serverOptions: "--admin-key sesame --push-hosts 127.0.0.1:1" });

const STILL = { reducedMotion: "reduce" } as const;
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function arriveAtBoard(page: Page): Promise<void> {
  await expect(page).toHaveURL(/\/game\//, { timeout: 40_000 });
  await hydrated(page);
  await expect(dock(page)).toBeVisible();
}

test("a table is kept, and its lasting link leads to next week's game", async ({ device }) => {
  const [otter, heron, newcomer] = [await device(STILL), await device(STILL), await device(STILL)];
  await duel(otter, heron);
  await act(heron, "resign");
  await button(otter, "Keep this table for next time").tap();
  await otter.getByLabel("The table’s name").fill("Thursday night");
  await audit(otter, "keeping a table");
  await button(otter, "Keep it").tap();
  await link(otter, "Standings of Thursday night").tap();
  await expect(listed(otter, "Season 1")).toHaveText([/Otter\s*Won 1 of 1\s*3/, /Heron\s*Won 0 of 1\s*0/]);
  await expect(listed(otter, "Who has beaten whom")).toHaveText([/Otter\s*1 – 0\s*Heron/]);
  await hydrated(otter);
  await audit(otter, "a table's record");
  const [record, desktop] = [
    otter.url(),
    await device({ ...DESKTOP, storageState: await otter.context().storageState() }),
  ];
  await visit(desktop, record);
  await look(desktop, "a table's record on a desktop");
  const lasting = (await scan(desktop)) ?? "";

  await visit(heron, "/");
  await expect(link(heron, /With Otter/)).toContainText(/Otter won just now/);
  await button(otter, "Begin RPSLS").tap();
  await expect(heron.getByRole("region", { name: "Invitation" })).toContainText(/Otter invites you to RPSLS/);
  await audit(heron, "the home page of a regular");
  await visit(newcomer, new URL(lasting).pathname);
  await expect(newcomer).toHaveURL(otter.url());

  await button(desktop, "Close season 1").click();
  await button(desktop, "Yes, close it").click();
  await expect(listed(desktop, "Past champions")).toContainText([/Season 1: Otter/]);
});

test("strangers meet at an open table and by Play now, and one who waits alone is offered bots", async ({ device }) => {
  const [otter, heron, badger] = [await device(STILL), await device(STILL), await device(STILL)];
  await visit(heron, "/");
  await openRoom(otter, "Otter");
  await button(otter, "Open to anyone").tap();
  await look(otter, "a public lobby");
  await heron
    .getByRole("region", { name: "Open tables" })
    .getByRole("link", { name: /Otter.*1 of 8/ })
    .tap();
  await takeSeat(heron, "Heron");

  const playNow = async (page: Page, name: string) => {
    await visit(page, "/");
    await page.getByLabel("Your name").fill(name);
    await button(page, "Play now, online").tap();
    await expect(page.getByRole("heading", { name: "Looking for opponents…" })).toBeVisible();
  };
  await Promise.all([playNow(otter, "Otter"), playNow(heron, "Heron")]);
  await Promise.all([otter, heron].map(arriveAtBoard));
  expect(otter.url()).toBe(heron.url());
  await playNow(badger, "Badger");

  await button(otter, "Menu").tap();
  await expect(button(otter, /Pause|Restart/)).toHaveCount(0);
  await button(otter, "Close").tap();
  await act(heron, "resign");
  await expect(link(otter, "Play again")).toBeVisible();
  await visit(heron, "/people");
  await button(heron, "Block").tap();
  await expect(button(heron, "Unblock")).toBeVisible();
  await audit(heron, "past opponents");

  await expect(button(badger, "Play against bots")).toBeVisible({ timeout: 40_000 });
  await audit(badger, "waiting for opponents");
  await button(badger, "Play against bots").tap();
  await arriveAtBoard(badger);
});

test("my games are live, and a finished turn leads to the next game and offers notifications", async ({ device }) => {
  const [otter, heron] = [await device(STILL), await device(STILL)];
  await otter.context().grantPermissions(["notifications"]);
  await otter.addInitScript(() => {
    Object.defineProperty(Notification, "permission", { get: () => "granted" });
    const keys = {
      p256dh: "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU",
      auth: "A".repeat(22),
    };
    Reflect.set(PushManager.prototype, "getSubscription", async () => null);
    Reflect.set(PushManager.prototype, "subscribe", async () => ({ endpoint: "https://127.0.0.1:1/otter", keys }));
  });
  await duel(otter, heron, { turnSeconds: 86_400 });
  const first = otter.url();
  const second = `/game/${await openRoom(otter, "Otter")}`;
  for (const type of ["add_bot", "start"]) await act(otter, type);
  await visit(heron, "/");
  await expect(link(heron, /With Otter/)).toContainText(/Waiting for Otter for under a minute/);

  await visit(otter, first);
  await finishTurn(otter);
  await expect(link(heron, /With Otter/)).toContainText("Your turn");
  await look(heron, "my games");
  await expect(link(otter, "Next game")).toBeVisible();
  await audit(otter, "between turns");
  await button(otter, "Notify me").tap();
  await expect.poll(async () => (await (await otter.request.get("/api/push")).json()).subscribed).toBe(true);
  await link(otter, "Next game").tap();
  await expect(otter).toHaveURL(new RegExp(second));
});

test("the worker shows one notice for a room, and sounds again when it is replaced", async ({ device, server }) => {
  const page = await device();
  await page.context().grantPermissions(["notifications"]);
  await visit(page, "/");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const chromium = await page.context().newCDPSession(page);
  const registered = new Promise<string>((found) =>
    chromium.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [one] }) => one && found(one.registrationId),
    ),
  );
  await chromium.send("ServiceWorker.enable");
  const shown = () =>
    page.evaluate(async () => {
      const notices = await (await navigator.serviceWorker.ready).getNotifications();
      return notices.map((notice) => [notice.title, notice.data, Reflect.get(notice, "renotify")]);
    });
  for (const title of ["Your bid", "Your turn"]) {
    const data = JSON.stringify({ title, body: "With Otter", tag: "K7QM2X", url: "/game/K7QM2X", waiting: 1 });
    await expect(async () => {
      await chromium.send("ServiceWorker.deliverPushMessage", {
        origin: server.url,
        registrationId: await registered,
        data,
      });
      await expect.poll(shown, { timeout: 3000 }).toEqual([[title, "/game/K7QM2X", true]]);
    }).toPass();
  }
});

test("a knockout takes waiting pages to their tables, and the TV shows its bracket", async ({ device }) => {
  test.slow();
  const [otter, tv] = [await device(STILL), await device({ ...TV, ...STILL })];
  await signUp(otter, "Otter");
  await otter.getByLabel("What the bot is called").fill("Clockwork");
  await button(otter, "Make a token").tap();
  await expect(otter.getByLabel("The new token")).toHaveValue(/^parlor_/);
  await look(otter, "a bot's token");
  await visit(otter, "/tournaments");
  await otter.getByLabel("Its name").fill("Winter Cup");
  await button(otter, /^Quick duel/).tap();
  await audit(otter, "opening a tournament");
  await button(otter, "Open the tournament").tap();
  await expect(otter).toHaveURL(/tournaments\/\w+/);
  await hydrated(otter);
  await button(otter, "Enter the tournament").tap();
  const home = otter.url();
  await visit(tv, `${home}/screen`);
  const players = [otter];
  for (const name of ["Heron", "Badger", "Newt"]) {
    const page = await device(STILL);
    await visit(page, new URL((await scan(tv)) ?? "").pathname);
    await page.getByLabel("Your name").fill(name);
    await button(page, "Enter the tournament").tap();
    players.push(page);
  }
  await expect(listed(tv, "Entrants")).toHaveCount(4);
  await expect(button(otter, "Start the tournament")).toBeEnabled();
  await Promise.all([audit(otter, "a tournament's entries"), look(tv, "entries on the TV")]);
  await button(otter, "Start the tournament").tap();
  await Promise.all(players.map(arriveAtBoard));

  const [beaten, ...more] = players.filter((page) => page !== otter && page.url() === otter.url());
  const [finalist, last] = players.filter((page) => page.url() !== otter.url());
  if (!beaten || !finalist || !last || more.length) throw new Error("the tables are not two duels");
  const before = otter.url();
  for (const page of [beaten, last]) await act(page, "resign");
  await link(beaten, "Bracket").tap();
  await expect(beaten.getByText("You are out. You can watch any table.")).toBeVisible();
  await expect(otter).not.toHaveURL(before, { timeout: 40_000 });
  await expect(finalist).toHaveURL(otter.url());
  await arriveAtBoard(finalist);
  await expect(tv.getByRole("region", { name: "Final" })).toContainText("Playing");
  await Promise.all([audit(beaten, "a bracket"), audit(tv, "a bracket on the TV")]);
  await act(finalist, "resign");
  await expect(tv.getByRole("heading", { name: /Otter is the champion!/ })).toBeVisible();
});

test("a player reports a message, and the operator removes it and closes the room", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS, NETWORK_ERRORS);
  const [otter, heron, operator] = [await device(STILL), await device(STILL), await device(STILL)];
  await duel(otter, heron);
  await button(heron, "Chat").tap();
  await heron.getByLabel("Message", { exact: true }).fill("<b>an insult</b>");
  await button(heron, "Send").tap();
  await expect(button(otter, /^Chat 1 unread/)).toBeVisible();
  await fromMenu(otter, "Report or block someone");
  await button(otter, "Report").tap();
  await expect(button(otter, "Reported")).toBeVisible();
  await audit(otter, "reporting");

  await visit(operator, "/admin");
  await operator.getByLabel("Admin key").fill("barley");
  await button(operator, "Open").tap();
  await expect(operator.getByRole("alert")).toHaveText("That needs the admin key.");
  await operator.getByLabel("Admin key").fill("sesame");
  await button(operator, "Open").tap();
  await expect(listed(operator, "Reports")).toContainText(["<b>an insult</b>"]);
  await audit(operator, "the operator's page");
  await operator.setViewportSize({ width: 1440, height: 900 });
  await look(operator, "the operator's page on a desktop");
  await button(operator, "Remove message").tap();
  await button(operator, "Yes").tap();
  await expect(heron.getByRole("list", { name: "Messages" })).not.toContainText("insult");
  expect((await state(heron)).status).toBe("playing");
  await expect(instruction(heron)).toHaveText("Otter is deploying");

  await listed(operator, "Rooms").filter({ hasText: "Conquest" }).getByRole("button", { name: "Close" }).tap();
  await button(operator, "Yes").tap();
  await expect(listed(operator, "What has been done")).toContainText([/Closed the room/, /Removed message 1/]);
  await expect(heron.getByText(/no (such )?room/i).first()).toBeVisible({ timeout: 40_000 });
});
