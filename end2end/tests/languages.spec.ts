import type { Page } from "@playwright/test";
import { addAuthenticator } from "../support/accounts";
import { act, finishTurn, instruction, openRoom, state, takeSeat } from "../support/conquest";
import { button, DESKTOP, expect, hydrated, REFUSALS, test, visit } from "../support/fixtures";
import { PSEUDO, press, proofread, proofreadWithSheets, word } from "../support/languages";
import { scripts, TV } from "../support/party";

test.use({ serverOptions: "--admin-key sesame" });

const STILL = { reducedMotion: "reduce" } as const;

async function begin(page: Page, language: string, key: string): Promise<void> {
  await visit(page, `/?lang=${language}`);
  await page.getByLabel(await word(page, "form-name")).fill("Otter");
  await press(page, key);
  await expect(page).toHaveURL(/\/game\//);
  await hydrated(page);
}

async function reaches(page: Page, key: string): Promise<void> {
  await expect(page.locator(".dock").getByRole("button", { name: await word(page, key), exact: true })).toBeVisible();
}

test("two people read one game in two languages, and each phone fetches only its own", async ({ device, link }) => {
  const [otter, heron] = [await device(), await device({ locale: "de-AT" })];
  const room = `/game/${await openRoom(otter, "Otter")}`;
  await visit(heron, link.url + room);
  await expect(heron.locator("html")).toHaveAttribute("lang", "de");
  const catalogues = () => [
    ...new Set(link.control.fetched.flatMap((path) => /words-(.*)\.json/.exec(path)?.[1] ?? [])),
  ];
  expect(catalogues()).toEqual(["de-common"]);
  await heron.getByText("Deutsch").first().tap();
  await heron.getByRole("link", { name: "English" }).tap();
  await expect(heron).toHaveURL(/lang=en/);
  await visit(heron, room);
  await takeSeat(heron, "Heron");

  await visit(heron, `${room}?lang=ja`);
  await visit(heron, room);
  for (const type of ["start", "auto_place"]) await act(otter, type);
  for (const [page, line] of [
    [otter, /Otter placed \d+ units in/],
    [heron, /Otter.*配置/],
  ] as const) {
    await press(page, "board-menu");
    await press(page, "board-log");
    await expect(page.getByRole("list", { name: await word(page, "log-label") })).toContainText(line);
  }

  await heron.keyboard.press("Escape");
  await heron.locator(".counter:not([data-lit])").first().dispatchEvent("keydown", { key: "Enter" });
  await expect(heron.locator(".tray"), "no space between two sentences").toContainText("。隣接：");
});

test("a refusal is worded by the page, and right to left the map is not mirrored", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const [otter, heron] = [await device(), await device({ locale: "ar-EG" })];
  const code = await openRoom(otter, "Otter");
  await visit(heron, "/");
  await expect(heron.locator("html")).toHaveAttribute("dir", "rtl");
  await heron.locator("[name=code]").fill(code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[Number(digit)] ?? ""));
  await heron.locator("[name=name]").fill("otter");
  await heron.locator("[name=code]").press("Enter");
  await expect(heron.getByRole("alert")).toHaveText(await word(heron, "refusal-name-taken"));
  await heron.locator("[name=name]").fill("هدهد");
  await heron.locator("[name=code]").press("Enter");
  await expect(otter.getByText("هدهد")).toBeVisible();
  await button(otter, "Start the game").tap();
  await expect(instruction(otter)).toBeVisible();
  const west = (territory: string) =>
    heron.locator(`[data-territory="${territory}"]`).evaluate((counter) => counter.getBoundingClientRect().left);
  expect(await west("greenland")).toBeLessThan(await west("outback"));
  await press(heron, "board-menu");
  await press(heron, "board-replay");
  await expect(heron.getByRole("slider")).toHaveCSS("direction", "ltr");
});

test("a copy of a bundled map has its names in the editor's language", async ({ device }) => {
  const page = await device({ locale: "de" });
  await visit(page, "/maps/world/edit");
  await expect(page.getByText(await word(page, "place-greenland"), { exact: true }).first()).toBeAttached();
  await expect(page.getByText("Greenland")).toHaveCount(0);
});

for (const language of process.env.PARLOR_LANGUAGES?.split(" ") ?? [PSEUDO, "de", "ar"]) {
  test(`Conquest reads well in ${language}`, async ({ device }) => {
    test.slow();
    const page = await device(STILL);
    await begin(page, language, "home-conquest-room");
    await act(page, "update_settings", { rules: "classic", seed: 7, botPace: "instant" });
    const door = await device(STILL);
    await visit(door, `${page.url()}?lang=${language}`);
    await proofread(door, "door");
    for (const type of ["add_bot", "add_bot"]) await act(page, type);
    await page.getByText(await word(page, "lobby-more"), { exact: true }).tap();
    await proofreadWithSheets(page, "lobby");
    await act(page, "start");
    await reaches(page, "dock-auto-place");
    await proofreadWithSheets(page, "setup");
    await press(page, "dock-auto-place");
    await expect.poll(async () => (await state(page)).status).toBe("bidding");
    await expect(page.locator(".dock .stepper")).toBeVisible();
    await proofread(page, "bid");
    await act(page, "submit_bid", { bidAmount: 3 });
    await act(page, "auto_place");
    await reaches(page, "dock-card-list");
    await proofread(page, "hiring");
    for (const tray of ["hint-label", "dock-help", "dock-card-list"]) {
      await press(page, tray);
      await expect(page.locator(".tray").first()).toBeVisible();
      await proofread(page, tray);
    }
    await press(page, "dock-put-away");
    await act(page, "end_phase", { phase: 2 });
    await act(page, "buy_cards", { decks: ["land", "diplomat"] });
    await expect(page.locator(".card-row")).toBeVisible();
    await proofread(page, "hand");
    await act(page, "end_phase", { phase: 4 });
    for (const step of ["attack from", "attack"]) {
      const heading = page.locator(".dock h2").last();
      await expect(page.locator(".chips button").first()).toBeVisible();
      const before = await heading.innerText();
      await page.locator(".chips button").first().tap();
      await expect(heading).not.toHaveText(before);
      await proofread(page, step);
    }
    await finishTurn(page);
    await act(page, "resign");
    await expect.poll(async () => (await state(page)).status, { timeout: 120_000 }).toBe("finished");
    await visit(page, page.url());
    await expect(page.locator(".standings")).toBeVisible({ timeout: 60_000 });
    await proofread(page, "standings");
    await press(page, "dock-charts");
    await expect(page.locator(".chart")).toBeVisible();
    await proofread(page, "charts");
    await page.keyboard.press("Escape");
    await press(page, "board-menu");
    await press(page, "board-log");
    await proofread(page, "log");
    const desktop = await device({ ...DESKTOP, ...STILL });
    await visit(desktop, `${page.url()}?lang=${language}&at=40`);
    await expect(desktop.getByRole("slider")).toBeVisible();
    await proofread(desktop, "replay on a desktop");
  });

  test(`RPSLS and the other pages read well in ${language}`, async ({ device, tolerated }) => {
    test.slow();
    tolerated.push(REFUSALS);
    const [page, tv] = [await device(STILL), await device({ ...TV, ...STILL })];
    await addAuthenticator(page);
    await begin(page, language, "home-rpsls-room");
    const [heron] = await scripts(page, ["Heron"]);
    await visit(tv, `${page.url()}/screen?lang=${language}`);
    await proofreadWithSheets(page, "party");
    await act(page, "update_settings", { firstTo: 1, throwSeconds: 60 });
    await act(page, "start");
    await expect(page.locator(".stage .timer")).toBeVisible();
    await proofread(page, "throwing");
    await heron?.("throw", { choice: "rock" });
    await act(page, "throw", { choice: "paper" });
    await expect(tv.locator(".duels")).toBeVisible();
    await Promise.all([proofread(page, "verdict"), proofread(tv, "verdict on the TV")]);
    await expect(page.locator(".podium")).toBeVisible();
    await proofread(page, "podium");

    for (const path of [
      "/",
      "/rules",
      "/maps",
      "/maps/isles",

      "/people",
      "/nowhere",
      "/tv",
      "/sign-in",
    ]) {
      await visit(page, path);
      await proofread(page, `page ${path}`);
    }
    await press(page, "account-sign-up");
    await page.getByRole("link", { name: await word(page, "account-continue") }).click();
    for (const path of ["/account", "/leaderboard", "/tournaments"]) {
      await visit(page, path);
      await proofread(page, `page ${path}`);
    }
    const terms = { name: "Cup", game: "rpsls", format: "league", tableSize: 2 };
    await visit(
      page,
      `/tournaments/${(await (await page.request.post("/api/tournaments", { data: terms })).json()).id}`,
    );
    await proofread(page, "tournament");
    await visit(page, "/admin");
    await page.getByLabel(await word(page, "admin-key")).fill("sesame");
    await press(page, "admin-open");
    await expect(page.getByRole("search")).toBeVisible();
    await proofread(page, "admin");
    await begin(page, language, "home-conquest-guide");
    await expect(page.locator(".guide")).toBeVisible();
    await proofread(page, "guide");
  });
}
