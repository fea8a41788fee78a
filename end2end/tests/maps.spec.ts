import type { Page } from "@playwright/test";
import { audit } from "../support/audit";
import { act, dock, instruction, openRoom, Player, state } from "../support/conquest";
import { button, DESKTOP, expect, REFUSALS, test, visit } from "../support/fixtures";

/** Squares in rows, named "Ward 1" and on. Each row is a borough. */
function wards(columns: number, rows: number): { name: string; mimeType: string; buffer: Buffer } {
  const features = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [(index % columns) / 10, Math.floor(index / columns) / 10];
    const ring = [0, 1, 2, 3, 0].map((corner) => [x + (corner % 3 ? 0.1 : 0), y + (corner > 1 ? 0.1 : 0)]);
    const properties = { name: `Ward ${index + 1}`, borough: `Borough ${Math.floor(index / columns) + 1}` };
    return { type: "Feature", properties, geometry: { type: "Polygon", coordinates: [ring] } };
  });
  const buffer = Buffer.from(JSON.stringify({ type: "FeatureCollection", features }));
  return { name: "home-town.geojson", mimeType: "application/octet-stream", buffer };
}

const fileField = (page: Page) => page.getByLabel("Import a GeoJSON file");
const shape = (page: Page, ward: number) => page.locator(`[data-shape="t${ward - 1}"]`);

test("a stranger imports a file, touches it up on a phone and plays on it", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const page = await device();
  await visit(page, "/maps");
  await audit(page, "the maps");
  await expect(fileField(page)).not.toHaveAttribute("accept");
  await fileField(page).setInputFiles(wards(5, 2));
  await page.getByLabel("Your name").fill("Otter");
  await button(page, "Keep").tap();
  await expect(page.getByRole("main")).toContainText(/Home town.*10 territories, by Otter/);
  await audit(page, "a map's page");
  const firstVersion = page.url();

  await page.getByRole("link", { name: "Touch it up" }).tap();
  const verdict = page.getByRole("status").first();
  for (const ward of [3, 8]) {
    await shape(page, ward).tap();
    await button(page, "Leave out").tap();
  }
  await expect(verdict).toContainText("No way leads from Ward 1 to Ward 4");
  await expect(button(page, "Save")).toBeDisabled();
  await shape(page, 2).tap();
  await button(page, "Route").tap();
  await shape(page, 1).tap();
  await expect(page.getByText("These two touch")).toBeVisible();
  await shape(page, 4).tap();
  await expect(verdict).toContainText("Playable: 8 territories");
  await page.getByLabel("Territory").fill("<i>Old</i> Town");
  await button(page, "Bonus: one less").tap();
  await page.getByLabel("Belongs to").selectOption("A new region");
  await button(page, "Bonus: one more").tap();
  await expect(button(page, "Save")).toHaveCSS("opacity", "1");
  await audit(page, "the editor");
  await button(page, "Merge").tap();
  await page.getByLabel("Territory").selectOption("Ward 7");
  await shape(page, 1).tap();
  await button(page, "Leave out").tap();
  await button(page, "Undo").tap();
  await button(page, "Make sea").tap();
  await button(page, "Save").tap();
  await expect(page.getByRole("main")).toContainText("7 territories, by Otter");
  expect(page.url()).not.toBe(firstVersion);

  const saved = await (await page.request.get(page.url().replace("/maps/", "/api/maps/"))).json();
  expect(saved.territories.slice(0, 2)).toMatchObject([{ terrain: "sea" }, { name: "<i>Old</i> Town" }]);
  expect(saved.regions).toContainEqual(expect.objectContaining({ name: "New region", bonus: 2 }));
  await button(page, "Play against bots").tap();
  await expect(page.locator("[data-territory]")).toHaveCount(7);
  await expect(page.getByRole("button", { name: /^<i>Old<\/i> Town\./ })).toBeAttached();
  await act(page, "update_settings", { botPace: "instant" });
  await new Player(page).playUntil(async () => (await state(page)).status === "finished");
});

test("the lobby's map shows on every screen, and its game offers only what the map has", async ({ device }) => {
  const [host, guest, tv] = [await device(), await device(), await device(DESKTOP)];
  const code = await openRoom(host, "Otter");
  await visit(guest, `/game/${code}`);
  await visit(tv, `/game/${code}/screen`);
  await button(host, "Change map").tap();
  await audit(host, "the choice of maps");
  await button(host, /^The Isles\s*2 players · 10\smin/).tap();
  for (const page of [host, guest, tv])
    await expect(page.locator(".plate img").first()).toHaveAttribute("src", /isles/);

  await act(host, "update_settings", { rules: "classic", seed: 7, botPace: "instant" });
  for (const type of ["add_bot", "start", "auto_place"]) await act(host, type);
  await act(host, "submit_bid", { bidAmount: 3 });
  await button(host, "Auto-place").tap();
  await expect(instruction(host)).toHaveText("Hire and buy cards");
  await expect(dock(host).locator(".offer b")).toHaveText(["Diplomat", "Land", "Nuclear", "Base"]);
  for (const page of [host, guest, tv]) await expect(page.locator("[data-territory]")).toHaveCount(20);
  await visit(guest, `/game/${code}?at=0`);
  await expect(guest.locator("[data-territory]")).toHaveCount(20);
});

test("a file with too many shapes is merged in one tap, in the lobby", async ({ device, tolerated }) => {
  tolerated.push(REFUSALS);
  const page = await device();
  await openRoom(page, "Otter");
  await button(page, "Change map").tap();
  await fileField(page).setInputFiles(wards(30, 9));
  await expect(page.getByRole("alert")).toContainText(/too many shapes: 270.*borough would make 9/);
  await button(page, "Merge them").tap();
  await expect(page.getByRole("region", { name: "The map" })).toContainText("Home town");
  expect(Object.keys((await state(page)).territories)).toHaveLength(9);
});
