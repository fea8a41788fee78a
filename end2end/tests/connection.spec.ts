import {
  act,
  dock,
  expectMapToMatchServer,
  instruction,
  openRoom,
  skipToHiring,
  startSeeded,
  state,
  takeSeat,
} from "../support/conquest";
import { button, expect, hydrated, NETWORK_ERRORS, REFUSALS, test, visit } from "../support/fixtures";

test("a phone that wakes refreshes without waiting out its longest back-off", async ({
  device,
  link,
  server,
  tolerated,
}) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await page.clock.install();
  await startSeeded(page, link.url);
  const actions = `${server.url}/api/rooms/${page.url().split("/").at(-1)}/actions`;

  await page.clock.pauseAt(Date.now() + 1000);
  link.control.cut();
  await expect(page.getByText("Offline")).toBeVisible();
  for (let retries = 0; retries < 10; retries++) {
    const attempt = page.waitForEvent("websocket");
    await page.clock.fastForward(10_000).then(() => page.clock.fastForward(10_000));
    await attempt;
  }
  await expect(await page.request.post(actions, { data: { type: "auto_place" } })).toBeOK();
  link.control.mend();

  // The page's clock stands still, so no timer can be what reconnects it.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(instruction(page)).toHaveText("Bid for the turn order");
  await expect(page.getByText("Offline")).toBeHidden();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a link that swallows packets is noticed within 10 s, and recovers", async ({ device, link, tolerated }) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await page.clock.install();
  await startSeeded(page, link.url);
  await page.clock.pauseAt(Date.now() + 1000);
  link.control.swallow();
  await page.clock.runFor(10_000);
  await expect(page.getByText("Offline")).toBeVisible();

  link.control.mend();
  await page.clock.resume();
  await expect(page.getByText("Offline")).toBeHidden();
  await button(page, "Auto-place").tap();
  await expect(instruction(page)).toHaveText("Bid for the turn order");
});

test("a move made offline is refused in words, and a killed server's game goes on", async ({
  device,
  server,
  tolerated,
}) => {
  tolerated.push(NETWORK_ERRORS);
  const page = await device();
  await startSeeded(page);
  await skipToHiring(page);
  await server.kill();
  await button(page, "Done").tap();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await server.start();
  await expect(page.getByText("Offline")).toBeHidden();
  await button(page, "Done").tap();
  await expect(instruction(page)).toHaveText("Your turn: attack");
});

test("two tabs both update, and the home page or the code brings a closed tab's seat back", async ({ device }) => {
  const first = await device();
  await startSeeded(first);
  const code = first.url().split("/").at(-1) ?? "";
  const second = await first.context().newPage();
  await visit(second, "/");
  await second.getByRole("link", { name: /Conquest.*Your turn/ }).tap();
  await button(second, "Auto-place").tap();
  await expect(instruction(first)).toHaveText("Bid for the turn order");
  await first.close();

  await visit(second, "/");
  await second.getByLabel("Have a room code?").fill(code.toLowerCase());
  await button(second, "Join").tap();
  await button(second, "Seal a bid of 0").tap();
  await expect(instruction(second)).toHaveText(/Your turn: place/);
  expect((await state(second)).you).toBe(0);
  await expectMapToMatchServer(second);
});

test("a page from an older build reloads itself", async ({ device }) => {
  const page = await device();
  await openRoom(page, "Otter");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    document.documentElement.dataset.build = "older";
    window.dispatchEvent(new Event("online"));
  });
  await reloaded;
  await expect(page.locator("html")).not.toHaveAttribute("data-build", "older");
});

test("a party on plain HTTP can invite, join and play", async ({ device, server }) => {
  const party = `http://party.test:${server.port}`;
  const [host, guest] = [await device(), await device()];
  const code = await openRoom(host, "Otter", party);
  expect(await host.evaluate(() => window.isSecureContext)).toBe(false);
  expect(
    await host.getByAltText(/QR code/).evaluate((image: HTMLImageElement) => image.decode().then(() => true)),
  ).toBe(true);
  await button(host, "Copy link").tap();
  await expect(button(host, "Copied")).toBeVisible();

  await visit(guest, party);
  await guest.getByLabel("Have a room code?").press("ControlOrMeta+v");
  await expect(guest.getByLabel("Have a room code?")).toHaveValue(`${party}/game/${code}`);
  await button(guest, "Join").tap();
  await expect(button(guest, "Take a seat")).toBeVisible();
  await takeSeat(guest, "Heron");
  await button(host, "Start the game").tap();
  for (const page of [host, guest]) await button(page, "Auto-place").tap();
  await expect(instruction(guest)).toHaveText(/bid/i);
});

test("the forms work before the wasm has loaded", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS, /was preloaded using link preload but not used/);
  const [host, guest] = [await device({ javaScriptEnabled: false }), await device({ javaScriptEnabled: false })];
  await host.goto("/");
  await host.getByLabel("Your name").fill("Otter");
  await button(host, "Open a room").click();
  await guest.goto(`/game/${await host.getByTestId("room-code").innerText()}`);
  await guest.getByLabel("Your name").fill("OTTER");
  await button(guest, "Take a seat").tap();
  await expect(guest.getByRole("alert")).toContainText("already has that name");
  await takeSeat(guest, "Heron");
});

test("a repeat visit fetches no asset", async ({ device, link }) => {
  const page = await device();
  const assets = () => link.control.fetched.splice(0).filter((path) => path.startsWith("/assets/"));
  await visit(page, link.url);
  await page.waitForLoadState("networkidle");
  const first = assets();
  expect(first).toEqual(expect.arrayContaining([expect.stringMatching(/\.wasm$/), expect.stringMatching(/\.css$/)]));
  await page.goto("about:blank");
  await visit(page, link.url);
  await page.waitForLoadState("networkidle");
  expect(assets()).toEqual([]);

  await visit(page, `${link.url}/rules`);
  await page.waitForLoadState("networkidle");
  expect(assets().filter((path) => first.includes(path))).toEqual([]);
});

test("a name that looks like markup stays text", async ({ device }) => {
  const page = await device();
  const name = "</script><b>'&\"";
  await openRoom(page, name);
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("list", { name: "Players" })).toContainText(name);
  for (const type of ["add_bot", "start"]) await act(page, type);
  await page.reload();
  await hydrated(page);
  await button(page, "Auto-place").tap();
  await expect(dock(page)).toContainText("Bid for");
  await expect(page.getByRole("region", { name: "Bids" })).toContainText(name);
});
