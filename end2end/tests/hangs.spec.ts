import type { Page } from "@playwright/test";
import { look } from "../support/audit";
import { act, choices, expectMapToMatchServer, instruction, startSeeded, state } from "../support/conquest";
import { button, expect, hydrated, NETWORK_ERRORS, test, visit } from "../support/fixtures";

async function actionsCalled(page: Page, origin: string, type: string): Promise<number> {
  const history = await page.request.get(`${origin}/api/rooms/${page.url().split("/").at(-1)}/actions`);
  const actions: { type: string; seat: number }[] = (await history.json()).actions;
  return actions.filter((action) => action.type === type && action.seat === 0).length;
}

for (const lost of ["move", "answer"] as const) {
  test(`a link that swallows the ${lost} is noticed in 3 s, and the move lands once`, async ({
    device,
    link,
    server,
    tolerated,
  }) => {
    tolerated.push(NETWORK_ERRORS);
    const page = await device();
    await page.clock.install();
    await startSeeded(page, link.url);
    await button(page, "+1").tap();
    await link.control.untilPonged();
    await page.clock.pauseAt(Date.now() + 1000);
    link.control.swallow(lost === "answer" ? "answers" : "all");
    await choices(page).first().tap();
    await expect(page.getByRole("progressbar")).toBeAttached();
    await expect.poll(() => actionsCalled(page, server.url, "place_unit")).toBe(lost === "answer" ? 1 : 0);
    await page.clock.runFor(3000);
    await expect(page.getByText("Offline")).toBeVisible();

    link.control.resume();
    await page.clock.resume();
    await expect(instruction(page)).toHaveText("Your turn: place 2 units");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    expect(await actionsCalled(page, server.url, "place_unit")).toBe(1);
    await button(page, "Auto-place").tap();
    await expect(instruction(page)).toHaveText("Bid for the turn order");
  });
}

for (const file of ["words-en-conquest.json", "split_board.wasm", "parlor_bg.wasm", "parlor.js"]) {
  test(`a download of ${file} that fails once is tried again`, async ({ device, tolerated }) => {
    tolerated.push(NETWORK_ERRORS, /Failed to fetch|Service Worker registration blocked|preload/);
    const page = await device({ serviceWorkers: "block" });
    await startSeeded(page);
    await page.route(`**/assets/*/${file}`, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Trying again");
    await look(page, "missing-part");
    await page.unrouteAll();
    await hydrated(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, "Auto-place").tap();
    await expect(instruction(page)).toHaveText("Bid for the turn order");
  });
}

test("a browser that cannot run the app says so", async ({ device, tolerated }) => {
  tolerated.push(/WebAssembly/, /preload/);
  const page = await device();
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("too old");
  await look(page, "old-browser");
});

test("a proxy's 502 shows the offline page", async ({ device, link, tolerated }) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await visit(page, link.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  link.control.answerBadGateway();
  await page.goto(`${link.url}/rules`);
  await expect(page.getByRole("heading")).toHaveText("Parlor is out of reach");
});

test("an open page follows a restored backup", async ({ device, server, tolerated }) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await startSeeded(page);
  const restore = server.backUp();
  await choices(page).first().tap();
  await button(page, "Auto-place").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await restore();
  await expect(instruction(page)).toHaveText("Your turn: place 3 units");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expectMapToMatchServer(page);
  await button(page, "Auto-place").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
});

/** As Chrome's translator does it, with capitals for a language. */
function translate(): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter((text) => text.data.trim() && !text.parentElement?.closest("script, svg, font"))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.append(text.data.toUpperCase());
    outer.append(inner);
    text.replaceWith(outer);
  }
}

for (const when of ["before", "after"] as const) {
  test(`a page translated ${when} its wasm has loaded shows what it sends`, async ({ device }) => {
    const page = await device();
    await startSeeded(page);
    await act(page, "auto_place");
    let letThrough = () => {};
    const held = new Promise<void>((resolve) => {
      letThrough = resolve;
    });
    await page.route("**/parlor_bg.wasm", (route) => held.then(() => route.continue()));
    await page.reload({ waitUntil: "domcontentloaded" });
    if (when === "before") await page.evaluate(translate);
    letThrough();
    await hydrated(page);
    await page.evaluate(translate);
    await expect(instruction(page)).toHaveText("BID FOR THE TURN ORDER");

    for (let raises = 0; raises < 3; raises++) {
      await button(page, "Bid: one more").tap();
      await page.evaluate(translate);
    }
    await button(page, /^Seal a bid of 3/i).tap();
    await expect(instruction(page)).toHaveText(/Your turn: place/);
    expect(await state(page)).toMatchObject({ bidding: { bidsSubmitted: { 0: 3 } } });
  });
}
