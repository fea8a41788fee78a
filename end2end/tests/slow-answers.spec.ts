import type { Page } from "@playwright/test";
import { choices, expectMapToMatchServer, instruction, startSeeded, state } from "../support/conquest";
import { button, expect, test } from "../support/fixtures";
import { HeldMoves } from "../support/moves";

async function ownPiecesOnMap(page: Page): Promise<number> {
  const counts = await page.locator(".counter.owner-0 .count").allTextContents();
  return counts.reduce((sum, count) => sum + Number(count), 0);
}

test("placed units show before the server answers, once each, and no more than the player has", async ({ device }) => {
  const page = await device();
  const { held } = await HeldMoves.of(page, "place_unit");
  await startSeeded(page);
  await button(page, "+1").tap();
  const before = await ownPiecesOnMap(page);
  for (const chip of [0, 0, 1, 1]) await choices(page).nth(chip).tap();
  await expect.poll(() => ownPiecesOnMap(page)).toBe(before + 3);
  await expect.poll(() => held.length).toBe(3);

  for (const [answered, title] of ["place 2 units", "place 1 unit", "place 3 units"].entries()) {
    held[answered]?.();
    await expect(instruction(page)).toHaveText(`Your turn: ${title}`);
    expect(await ownPiecesOnMap(page)).toBe(before + 3);
  }
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expectMapToMatchServer(page);
});

test("a unit that the server refuses leaves the map", async ({ device }) => {
  const page = await device();
  const { held, refusals } = await HeldMoves.of(page, "place_unit");
  await startSeeded(page);
  const before = await ownPiecesOnMap(page);
  await choices(page).first().tap();
  await expect.poll(() => ownPiecesOnMap(page)).toBe(before + 3);
  await expect.poll(() => held.length).toBe(1);
  refusals[0]?.();
  await expect(page.getByRole("alert")).toBeVisible();
  await expect.poll(() => ownPiecesOnMap(page)).toBe(before);
});

test("a confirmation counts while another action is under way", async ({ device }) => {
  const page = await device();
  await HeldMoves.of(page, "place_unit");
  await startSeeded(page);
  await choices(page).first().tap();
  await button(page, "Menu").tap();
  await button(page, "Resign").tap();
  await button(page, "Yes, resign").tap();
  await expect.poll(async () => (await state(page)).status).toBe("finished");
});
