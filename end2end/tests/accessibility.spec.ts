import { signUp } from "../support/accounts";
import { audit, pressByKeyboard } from "../support/audit";
import {
  act,
  choices,
  fromMenu,
  instruction,
  openRoom,
  Player,
  skipToHiring,
  startSeeded,
  state,
  takeSeat,
} from "../support/conquest";
import { button, DESKTOP, expect, REFUSALS, test, visit } from "../support/fixtures";
import { join, openPrivateRoom, stage } from "../support/rpsls";

// So that no colour is measured in the middle of a fade.
const STILL = { reducedMotion: "reduce" } as const;

test("Conquest can be finished by keyboard alone, and is announced", async ({ device }) => {
  test.slow();
  const page = await device(DESKTOP);
  await openRoom(page, "Otter");
  await act(page, "update_settings", { rules: "classic", seed: 7, botPace: "instant" });
  await pressByKeyboard(button(page, "Add a bot"));
  await pressByKeyboard(button(page, "Start the game"));
  await expect(page.getByTestId("announcer")).toContainText("Your turn");
  await new Player(page, pressByKeyboard).playUntil(async () => (await state(page)).status === "finished");
  await expect(page.getByTestId("announcer")).toContainText(/win/);
});

test("RPSLS can be finished by keyboard alone, and is announced", async ({ device }) => {
  const [page, friend] = [await device(DESKTOP), await device()];
  await join(friend, `/game/${await openPrivateRoom(page, "Otter")}`, "Heron");
  await act(page, "update_settings", { firstTo: 1, throwSeconds: 60 });
  await pressByKeyboard(button(page, "Start the game"));
  await expect(page.getByRole("status").getByText("Throw now.")).toBeAttached();
  await pressByKeyboard(button(page, "Paper"));
  await button(friend, "Rock").tap();
  await expect(page.getByRole("status").getByText(/Otter.* wins the match/)).toBeAttached();
});

test("the pages around the games pass the audit", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const page = await device(STILL);
  for (const path of ["/", "/rules", "/sign-in", "/leaderboard", "/nowhere"]) {
    await visit(page, path);
    await audit(page, path);
  }
  await signUp(page, "Otter");
  await audit(page, "/account");
  await page.getByRole("link", { name: "Your record and rating" }).tap();
  await expect(page.getByText("No finished games yet.")).toBeVisible();
  await audit(page, "a profile");
});

test("RPSLS's screens pass the audit", async ({ device }) => {
  const [page, friend, screen] = [await device(STILL), await device(STILL), await device({ ...DESKTOP, ...STILL })];
  const room = `/game/${await openPrivateRoom(page, "Otter")}`;
  await visit(friend, room);
  await audit(friend, "joining");
  await join(friend, room, "Heron");
  await audit(page, "the lobby");
  await button(page, "Rules").tap();
  await audit(page, "the rules");
  await button(page, "Close").tap();
  await act(page, "update_settings", { firstTo: 1, throwSeconds: 60 });
  await act(page, "start");
  await visit(screen, `${room}/screen`);
  await expect(stage(page)).toContainText("Throw!");
  await Promise.all([audit(page, "throwing"), audit(screen, "the big screen")]);
  await act(page, "throw", { choice: "paper" });
  await act(friend, "throw", { choice: "rock" });
  await expect(stage(page)).toContainText("You win");
  await audit(page, "the results");
  await expect(stage(page)).toContainText("wins the match");
  await audit(page, "the podium");
});

test("Conquest's screens pass the audit", async ({ device }) => {
  test.slow();
  const page = await device(STILL);
  await startSeeded(page);
  await audit(page, "setup");
  await skipToHiring(page);
  await audit(page, "hiring");
  for (const sheet of ["Menu", "Players"]) {
    await button(page, sheet).tap();
    await audit(page, sheet);
    await button(page, "Close").tap();
  }
  await fromMenu(page, "Log");
  await audit(page, "the log");
  await button(page, "Close").tap();
  for (const tray of ["Help", "Card list"]) {
    await button(page, tray).tap();
    await audit(page, tray);
  }
  await button(page, "Put it away").tap();
  await act(page, "end_phase", { phase: 2 });
  await act(page, "buy_cards", { decks: ["land", "diplomat"] });
  await expect(instruction(page)).toHaveText("Your turn: play cards");
  await audit(page, "the hand");
  await act(page, "end_phase", { phase: 4 });
  await choices(page).first().tap();
  await expect(instruction(page)).toHaveText(/^Attack from/);
  await choices(page).first().tap();
  await audit(page, "an attack");
  await fromMenu(page, "Replay");
  await expect(button(page, "Back to the game")).toBeVisible();
  await audit(page, "the replay");
});

test("Conquest's lobby, bids, ending and big screen pass the audit", async ({ device }) => {
  const [page, friend, screen] = [await device(STILL), await device(STILL), await device({ ...DESKTOP, ...STILL })];
  const room = `/game/${await openRoom(page, "Otter")}`;
  await visit(friend, room);
  await takeSeat(friend, "Heron");
  await audit(page, "the lobby");
  for (const [player, type] of [
    [page, "start"],
    [page, "auto_place"],
    [friend, "auto_place"],
  ] as const)
    await act(player, type);
  await act(friend, "restart_game_with_nuking");
  await expect(button(page, "Agree")).toBeVisible();
  await audit(page, "bids and a proposal");
  await visit(screen, `${room}/screen`);
  await audit(screen, "the big screen");
  await button(page, "Chat").tap();
  await audit(page, "the chat");
  await button(page, "Close").tap();
  await act(friend, "resign");
  await expect(instruction(page)).toHaveText("You win!");
  await audit(page, "the standings");
  await button(page, "Charts").tap();
  await audit(page, "the charts");
});
