import type { Locator, Page } from "@playwright/test";
import { signUp } from "../support/accounts";
import {
  act,
  choices,
  dock,
  duel,
  finishTurn,
  fromMenu,
  instruction,
  openRoom,
  state,
  takeSeat,
} from "../support/conquest";
import { button, expect, NETWORK_ERRORS, REFUSALS, test, visit } from "../support/fixtures";

const field = (page: Page) => page.getByLabel("Message", { exact: true });
const messages = (page: Page) => page.getByRole("list", { name: "Messages" }).getByRole("listitem");

async function say(page: Page, text: string): Promise<void> {
  await field(page).fill(text);
  await field(page).press("Enter");
}

/** The second tap lands on the button that would confirm, wherever a layout has put it. */
async function doubleTap(first: Locator, confirmation: string): Promise<void> {
  await first.evaluate(async (target: HTMLElement, name) => {
    target.click();
    await new Promise((done) => setTimeout(done, 120));
    const confirm = [...document.querySelectorAll("dialog[open] button")].find((one) => one.textContent === name);
    if (!confirm) throw new Error(`nothing asks "${name}"`);
    for (const animation of document.getAnimations())
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    const { x, y, width, height } = confirm.getBoundingClientRect();
    (document.elementFromPoint(x + width / 2, y + height / 2) as HTMLElement).click();
  }, confirmation);
}

test("a double tap confirms nothing", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron);
  await button(otter, "Menu").tap();
  await doubleTap(button(otter, "Resign"), "Yes, resign");
  await button(otter, "Cancel").tap();
  await doubleTap(button(otter, "Restart"), "Start a new game");
  await expect(button(otter, "Start a new game")).toBeVisible();
  await act(heron, "resign");
  await expect(instruction(heron)).toHaveText("Otter wins");
});

test("a rematch invites, a bot takes a seat only when asked to, and each game keeps its own", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron);
  await finishTurn(otter);
  const rematch = async () => {
    await act(heron, "resign");
    await button(otter, "Rematch").tap();
    await button(otter, "Start a new game").tap();
    await button(otter, /^Auto-place/).tap();
    await expect(instruction(otter)).toHaveText("Waiting for Heron");
  };
  await rematch();
  await button(heron, "Play again").tap();
  await expect(instruction(heron)).toHaveText("Your turn: place 3 units");
  await rematch();
  await button(otter, "Play without Heron").tap();
  await button(otter, "Yes, add the bot").tap();
  await expect(instruction(otter)).toHaveText("Bid for the turn order");
  await expect(dock(heron)).toContainText("You are watching");

  await button(otter, "Menu").tap();
  await button(otter, "Game 1: Otter won").tap();
  await expect(otter.getByRole("region", { name: "Final standings" })).toContainText("Heron");
  await button(otter, "Charts").tap();
  await button(otter, "Chances").tap();
  await expect(otter.locator(".chart polyline")).toHaveCount(2);
  const download = await otter.getByRole("link", { name: /Download the game/ }).getAttribute("href");
  expect(await (await otter.request.get(download ?? "")).json()).toMatchObject({ seed: "7" });
  await button(otter, "Close").tap();
  await button(otter, "Jump back").tap();
  await expect(instruction(otter)).toHaveText("Year 1, Heron’s turn");
});

test("a rewind says what it costs, a pause stops the player on turn, and a year heads its own moves", async ({
  device,
}) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron, { seed: null });
  await act(heron, "rewind_to_action", { actionIndex: (await state(heron)).currentActionIndex });
  await expect(otter.getByRole("alertdialog")).toContainText(/unrated.*hints/);
  await button(otter, "Refuse").tap();
  await finishTurn(otter);
  await expect(instruction(heron)).toHaveText(/Your turn/);
  await act(otter, "pause");
  await expect(dock(heron)).toContainText("The host has paused the game. It is your move when it goes on.");
  await expect(choices(heron)).toHaveCount(0);
  await expect(heron).not.toHaveTitle(/Your turn/);
  await act(otter, "resume");
  await finishTurn(heron);
  await act(otter, "submit_bid", { bidAmount: 2 });
  await act(heron, "submit_bid", { bidAmount: 0 });
  await fromMenu(heron, "Log");
  await expect(heron.getByRole("list", { name: "Log" })).toHaveText(/^Year 2.*Otter bid 2.*Year 1.*Otter bid 1.*Setup/);
});

test("chat keeps what was typed, and muting outlasts a new name", async ({ device, tolerated }) => {
  tolerated.push(NETWORK_ERRORS);
  const [otter, heron] = [await device(), await device()];
  await visit(heron, `/game/${await openRoom(otter, "Otter")}`);
  await takeSeat(heron, "Heron");
  for (const page of [otter, heron]) await button(page, "Chat").tap();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await heron.route("/fn/send_message", (route) => held.then(() => route.continue()), { times: 1 });
  for (const text of ["one", "two"]) await say(heron, text);
  release();
  await expect(messages(otter)).toHaveText([/two/, /one/]);

  await heron.route("/fn/send_message", (route) => route.abort(), { times: 1 });
  await say(heron, "three");
  await expect(heron.getByRole("alert")).toContainText("No connection");
  await expect(field(heron)).toHaveValue("three");
  await button(heron, "Close").tap();
  await button(heron, /^Chat/).tap();
  await expect(field(heron)).toHaveValue("three");

  await button(otter, "Mute Heron").tap();
  await act(heron, "leave");
  await act(heron, "join", { name: "Stork" });
  await field(otter).fill("half a thought");
  await act(otter, "start");
  await expect(otter.locator("main.game")).toBeAttached();
  await expect(field(otter)).toHaveValue("half a thought");
  await expect(button(otter, "Unmute Stork")).toBeVisible();
  await expect(messages(otter)).toHaveCount(0);
});

test("a deleted account leaves no trace on a page that is open", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const [otter, heron] = [await device(), await device()];
  await signUp(heron, "Heron");
  await duel(otter, heron);
  for (const page of [otter, heron]) await button(page, /^Chat/).tap();
  await say(heron, "goodbye");
  await expect(messages(otter)).toHaveCount(1);
  const leaving = heron.request;
  await heron.close();
  await leaving.post("/fn/delete_account");
  await expect(messages(otter)).toHaveCount(0);
  await expect(otter.locator("main")).not.toContainText("Heron", { timeout: 2000 });
  await say(otter, "hello?");
  await expect(messages(otter)).toHaveText([/Otter\s*hello\?/]);
});

test("a page whose socket is blocked says so", async ({ device, tolerated }) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await page.routeWebSocket(/__gsync/, (socket) => socket.close());
  await visit(page, "/game/global");
  await expect(page.getByRole("status").filter({ hasText: "must let WebSockets through" })).toBeVisible();
});
