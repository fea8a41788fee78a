import type { Page } from "@playwright/test";
import {
  act,
  choices,
  dock,
  duel,
  expectMapToMatchServer,
  finishTurn,
  fromMenu,
  instruction,
  skipToHiring,
  startSeeded,
  state,
} from "../support/conquest";
import { button, expect, hydrated, REFUSALS, test, visit } from "../support/fixtures";

const proposal = (page: Page) => page.getByRole("alertdialog", { name: "Proposal" });

async function proposeRewind(page: Page): Promise<void> {
  await fromMenu(page, "Replay");
  await button(page, "Previous action").tap();
  await button(page, "Rewind").tap();
  await button(page, "Yes, rewind").tap();
}

test("a move is undone, and two browsers agree to one rewind and refuse another", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron);
  const deploying = instruction(otter).filter({ hasText: /Your turn: place/ });
  const whole = "Your turn: place 4 units";
  await expect(deploying).toHaveText(whole);
  await button(otter, "+1").tap();
  await choices(otter).first().tap();
  await button(otter, "Undo").tap();
  await expect(button(otter, "Undo")).toBeHidden();
  await expect(deploying).toHaveText(whole);

  await button(otter, "Auto-place").tap();
  await expect(instruction(otter)).toHaveText(/Hire/);
  await proposeRewind(otter);
  await expect(proposal(heron)).toContainText("Otter asks to rewind 1 action");
  await expect(proposal(heron)).not.toContainText("unrated");
  await expect(heron).toHaveTitle(/Your turn/);
  await button(heron, "Agree").tap();
  await expect(deploying).toHaveText(whole);
  await expectMapToMatchServer(heron);

  await button(otter, "Auto-place").tap();
  await expect(instruction(heron)).toHaveText("Otter is hiring");
  await proposeRewind(heron);
  await button(otter, "Refuse").tap();
  await expect(proposal(heron)).toBeHidden();
  await expect(instruction(otter)).toHaveText(/Hire/);
});

test("a player times out twice, and takes the seat back with one tap", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await duel(otter, heron, { turnSeconds: 15 });
  await finishTurn(otter);
  await expect(heron.getByRole("timer", { name: "Time left" })).toHaveText(/0:\d\d/);
  await expect(instruction(otter)).toHaveText("Bid for the turn order", { timeout: 60_000 });
  await act(otter, "submit_bid", { bidAmount: 1 });
  await expect(instruction(heron)).toHaveText("A bot is playing your seat", { timeout: 60_000 });
  await act(otter, "pause");
  await button(heron, "Take my seat back").tap();
  await expect(dock(heron)).toContainText("The host has paused the game");
  await button(otter, "Resume the game").tap();
  await finishTurn(otter);
  await expect(instruction(heron)).toHaveText(/Your turn: place/);
});

test("coming back plays what was missed, once, and any moment has a link", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await skipToHiring(page);
  const [game, elsewhere] = [page.url(), await page.context().newPage()];
  await elsewhere.route("**/*.wasm", () => {});
  await elsewhere.goto(game, { waitUntil: "commit" });
  await page.goto("about:blank");
  await finishTurn(elsewhere);
  await expect.poll(async () => (await state(elsewhere)).status).toBe("bidding");
  await visit(page, game);
  await expect(dock(page)).toContainText(/While you were away\s*Year 1, (Cog|Bolt)’s turn/);
  await expect(dock(page)).toContainText(/(Cog|Bolt) placed/);
  await button(page, "Skip").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await page.reload();
  await hydrated(page);
  await button(page, "Bid: one more").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");

  await fromMenu(page, "Replay");
  await button(page, "Jump by turn").tap();
  await button(page, "Jump back").tap();
  await expect(instruction(page)).toHaveText("Year 1, Otter’s turn");

  const visitor = await device();
  await visit(visitor, page.url());
  await expect(instruction(visitor)).toHaveText("Year 1, Otter’s turn");
  await button(page, "Back to the game").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await expect(page).not.toHaveURL(/at=/);
});

test("players see who is here, chat and mute, and a dead phone's seat moves by a link", async ({
  device,
  tolerated,
}) => {
  tolerated.push(REFUSALS);
  const [otter, heron, spare] = [await device(), await device(), await device()];
  await duel(otter, heron);
  await button(heron, "Chat").tap();
  await heron.getByLabel("Message", { exact: true }).fill("<b>truce?</b>");
  await button(heron, "Send").tap();
  await button(otter, /^Chat 1 unread/).tap();
  const messages = otter.getByRole("list", { name: "Messages" }).getByRole("listitem");
  await expect(messages).toHaveText([/Heron\s*<b>truce\?<\/b>/]);
  await button(otter, "Mute Heron").tap();
  await expect(messages).toHaveCount(0);
  await button(otter, "Close").tap();

  await button(otter, "Players").tap();
  const sheet = otter.getByRole("dialog", { name: "Players" });
  await expect(sheet.getByRole("img", { name: "here", exact: true })).toHaveCount(2);
  await heron.close();
  await expect(sheet.getByRole("img", { name: "not here" })).toHaveCount(1);
  await button(otter, "New phone").last().tap();
  await visit(spare, await otter.getByLabel("Link for another device").inputValue());
  const bulletin = otter.getByRole("status").getByText("Heron moved to another phone");
  await Promise.all([button(spare, "Take the seat").tap(), expect(bulletin).toBeVisible()]);
  await expect(instruction(spare)).toHaveText("Otter is deploying");
  await otter.getByRole("dialog", { name: "Move a seat" }).getByRole("button", { name: "Close" }).tap();
  await button(otter, "Close").tap();
  await fromMenu(otter, "Log");
  await expect(otter.getByRole("list", { name: "Log" })).toContainText("Heron moved to another phone");
  await button(spare, /^Chat/).tap();
  await expect(spare.getByRole("list", { name: "Messages" })).toContainText("truce");
});

test("a hidden tab says that it is the player's turn, and the home page how long is left", async ({ device }) => {
  const [otter, heron] = [await device(), await device()];
  await heron.addInitScript(() => {
    const note = (what: string, text = "") => document.documentElement.setAttribute(`data-${what}`, text);
    Reflect.set(
      window,
      "Notification",
      Object.assign(
        class {
          constructor(title: string) {
            note("notified", title);
          }
        },
        { permission: "granted" },
      ),
    );
    OscillatorNode.prototype.start = () => note("sounded");
    OscillatorNode.prototype.stop = () => {};
  });
  await duel(otter, heron, { turnSeconds: 259_200 });
  await expect(instruction(heron)).toHaveText("Otter is deploying");
  await heron.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.documentElement.removeAttribute("data-sounded");
  });
  await finishTurn(otter);
  await expect(heron.locator("html[data-sounded]")).toHaveAttribute("data-notified", /Your turn in Conquest/);
  await expect(heron).toHaveTitle(/^Your turn/);
  await visit(heron, "/");
  await expect(heron.getByRole("link", { name: /With Otter/ })).toContainText(/Your turn\s*[23] days left/);
});

test("the coach hints on the map, and the end screen charts the game and offers a rematch", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await skipToHiring(page);
  const before = (await state(page)).currentActionIndex;
  await button(page, "Hint").tap();
  await expect(page.getByRole("status", { name: "Hint" })).toContainText(/\w+.*\./);
  await button(page, "Do it").tap();
  await expect.poll(async () => (await state(page)).currentActionIndex).toBe(before + 1);

  await button(page, "Menu").tap();
  await button(page, "Pause").tap();
  await expect(button(page, "Resume")).toBeVisible();
  await button(page, "Resign").tap();
  await button(page, "Yes, resign").tap();
  await button(page, "Close").tap();
  await button(page, "Resume the game").tap();
  await expect(instruction(page)).toHaveText(/win/, { timeout: 120_000 });
  await button(page, "Charts").tap();
  await expect(page.locator(".chart polyline")).toHaveCount(3);
  await expect(page.getByRole("table", { name: "Luck" }).locator("tbody tr")).toHaveCount(3);
  await button(page, "Chances").tap();
  await page.getByRole("list", { name: "Turning points" }).getByRole("button").first().tap();
  await expect(page).toHaveURL(/\?at=\d+/);
  await button(page, "Back to the game").tap();
  await button(page, "Rematch").tap();
  await button(page, "Start a new game").tap();
  await expect(instruction(page)).toHaveText("Your turn: place 3 units");
});
