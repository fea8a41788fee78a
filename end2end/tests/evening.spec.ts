import type { Page } from "@playwright/test";
import { look } from "../support/audit";
import { act, instruction, state } from "../support/conquest";
import { button, expect, hydrated, NETWORK_ERRORS, test, visit } from "../support/fixtures";
import { expectToFit, moveTo, scan, sleep, TV } from "../support/party";
import { join, openPrivateRoom, record, rows, stage } from "../support/rpsls";

const GUESTS = ["Heron", "Newt", "Badger", "Wren", "Stoat", "Dormouse"];

const tonight = (page: Page) => page.getByRole("region", { name: "Tonight’s score" }).getByRole("listitem");
const own = (page: Page, name: string) =>
  page.getByRole("group", { name: /^Your (throw|call)/ }).getByRole("button", { name });
const throwAll = (pages: Page[], gesture: string) =>
  Promise.all(
    pages.map((page) => page.getByRole("group", { name: "Your throw" }).getByRole("button", { name: gesture }).tap()),
  );

test("a TV and seven phones stay together from RPSLS to Conquest and back", async ({ device, server, tolerated }) => {
  test.setTimeout(480_000);
  tolerated.push(NETWORK_ERRORS);
  const [tv, otter] = [await device(TV), await device()];
  await visit(tv, "/tv");
  await expect(tv.getByTestId("tv-code")).toHaveText(/^\w{5}$/);
  await look(tv, "a TV waits");
  const first = `/game/${await openPrivateRoom(otter, "Otter")}`;
  await button(otter, "Show on a TV").tap();
  await otter.getByLabel("The TV’s code").fill((await tv.getByTestId("tv-code").innerText()).toLowerCase());
  await look(otter, "pairing a TV");
  await button(otter, "Show").tap();
  await expect(tv).toHaveURL(new RegExp(`${first}/screen`));
  await hydrated(tv);
  expect(await scan(tv)).toMatch(new RegExp(`^http://.*${first}$`));

  const guests: Page[] = [];
  for (const name of GUESTS) {
    const phone = await device();
    await join(phone, first, name);
    guests.push(phone);
  }
  const [heron, newt, badger, wren, stoat, dormouse] = guests as [Page, Page, Page, Page, Page, Page];
  await button(otter, /^Knockout/).tap();
  await act(otter, "update_settings", { throwSeconds: 60 });
  await look(otter, "the host’s RPSLS lobby");
  await expectToFit(tv, "the TV’s RPSLS lobby");
  await act(otter, "lock", { locked: true });
  await expect(tv.getByText("The room is locked")).toBeVisible();
  expect(await scan(tv)).toBeUndefined();

  const [tvSaw, wrenSaw] = [await record(tv), await record(wren)];
  await button(otter, "Start the game").tap();
  await Promise.all([throwAll([otter, heron, newt, badger], "Paper"), throwAll([wren, stoat, dormouse], "Rock")]);
  await expect(stage(tv)).toContainText("4 go through");
  await Promise.all([expectToFit(tv, "the TV’s cut"), look(wren, "knocked out")]);
  await own(wren, "Spock").tap();
  await button(stoat, "Laugh").tap();
  await expect(tv.locator(".afloat")).toContainText("Stoat");
  await expect(stage(wren)).toContainText("4 left");
  await look(wren, "calling a round");
  await Promise.all([throwAll([otter, heron], "Spock"), throwAll([newt, badger], "Rock")]);
  for (let wins = 0; wins < 3; wins++) {
    await expect(stage(tv)).toContainText(`Final · 0–${wins}`);
    await own(newt, "Heron").tap();
    await Promise.all([expectToFit(tv, "the TV’s final"), look(newt, "calling the final")]);
    await Promise.all([throwAll([otter], "Scissors"), throwAll([heron], "Rock")]);
    await expect(stage(heron)).toContainText("You win!");
    await Promise.all([expectToFit(tv, `the TV’s reveal ${wins}`), look(heron, `a phone’s reveal ${wins}`)]);
  }
  await expect(tv.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    /Heron/,
    /Otter/,
    /Newt\s*Badger\s*3/,
  ]);
  await expect(tv.getByRole("list", { name: "Awards" })).toContainText(/Oracle\s*Newt\s*3 right calls/);
  expect(await tvSaw()).toMatch(/Spock\s+vaporizes\s+2 ×\s+Rock[\s\S]*2 in a row for Heron![\s\S]*Match point: Heron/);
  expect(await wrenSaw()).toMatch(/You are out[\s\S]*Good call!/);
  await expect(heron.getByRole("region", { name: "Your habits" })).toContainText("You lean on Rock");
  await Promise.all([expectToFit(tv, "the TV’s podium"), look(otter, "the host’s podium")]);
  await button(heron, "Make a picture").scrollIntoViewIfNeeded();
  await heron.getByRole("region", { name: "Your habits" }).scrollIntoViewIfNeeded();
  await look(heron, "habits");
  await button(heron, "Make a picture").tap();
  const [picture] = await Promise.all([
    heron.waitForEvent("download"),
    heron.getByRole("link", { name: "Save it" }).tap(),
  ]);
  expect(picture.suggestedFilename()).toBe("rpsls.png");
  await look(heron, "the picture");

  const wake = await sleep(dormouse);
  const war = await moveTo(otter, "Conquest");
  for (const page of [heron, newt, badger, wren, stoat]) await expect(page).toHaveURL(war);
  await expect(tv.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(7);
  await expectToFit(tv, "the TV’s Conquest lobby");
  await button(otter, "Start the game").tap();
  await expect(instruction(heron)).toHaveText(/^Place \d+ units/);
  await server.kill();
  await server.start();
  await act(heron, "auto_place");
  await expect(tv.getByRole("heading", { level: 1 })).toHaveText("6 players are setting up");
  await look(tv, "the TV’s war of seven");
  const headline = await tv.locator(".war-room > header").boundingBox();
  expect(headline?.height, "the map has most of the TV").toBeLessThan(100);

  await button(otter, "Menu").tap();
  const last = await moveTo(otter, "RPSLS");
  expect(dormouse.url()).toContain(first);
  await wake();
  for (const page of guests) await expect(page).toHaveURL(last);
  await expect(dormouse.getByText("You are #1 of 7")).toBeVisible();
  await expect(tonight(tv)).toHaveText([/Heron\s*3/, /Otter\s*2/, /Newt\s*1/, /Badger\s*1/]);
  await expect(tonight(wren)).toHaveText([/Heron/, /Otter/, /Newt/, /Badger/, /Wren\s*0/]);
  await tonight(wren).last().scrollIntoViewIfNeeded();
  await look(wren, "tonight’s score with no points");
  expect(await state(otter)).toMatchObject({ locked: true, settings: { mode: "knockout", throwSeconds: 60 } });
  await visit(wren, first);
  await expect(wren).toHaveURL(last);
  await visit(stoat, "/");
  await expect(stoat.locator("a[href^='/game/']")).toHaveCount(1);

  await expect(heron.locator("body[data-hydrated]")).toBeAttached();
  await button(otter, "Menu").tap();
  await button(otter, "Leave this room").tap();
  await button(otter, "Yes, leave").tap();
  await expect(heron.getByRole("alert")).toHaveText("You are now the host.");
  await expect(rows(tv).filter({ hasText: "Heron" })).toContainText("host");
  await expectToFit(tv, "the TV’s second lobby");
  await button(heron, "Start the game").tap();
  await expect(stage(dormouse)).toContainText("6 left");
});
