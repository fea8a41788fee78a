import type { Page } from "@playwright/test";
import { act, counter, instruction, openRoom, skipToAttacking, startSeeded, state } from "../support/conquest";
import { button, DESKTOP, expect, PHONE, test, visit } from "../support/fixtures";
import { openPrivateRoom } from "../support/rpsls";
import { bestRaid } from "../support/strokes";

const path = (name: string) => new URL(`../../docs/images/${name}.png`, import.meta.url).pathname;

/** Once the camera has come to rest. */
async function shot(page: Page, name?: string): Promise<Buffer> {
  await page.waitForTimeout(1200);
  return page.screenshot(name ? { path: path(name) } : {});
}

async function aimAnAttack(page: Page): Promise<void> {
  await startSeeded(page);
  await skipToAttacking(page);
  for (const territory of bestRaid(await state(page)).slice(0, 2)) await counter(page, territory).press("Enter");
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
}

test("four phones side by side", async ({ device }) => {
  const [attacker, host, thrower] = [await device(), await device(), await device()];
  await visit(attacker, "/");
  const home = await shot(attacker);
  await aimAnAttack(attacker);

  await openRoom(host, "Heron");
  await act(host, "update_settings", { map: "europe", seed: 3, botPace: "instant" });
  for (const type of ["add_bot", "add_bot", "add_bot", "start", "auto_place"]) await act(host, type);
  await expect(instruction(host)).toHaveText("Bid for the turn order");
  await button(host, "Fit the map").tap();
  const shots = [home, await shot(attacker), await shot(host)];

  await openPrivateRoom(thrower, "Newt");
  for (const type of ["add_bot", "add_bot", "add_bot", "start"]) await act(thrower, type);
  await expect(button(thrower, "Spock")).toBeEnabled();
  shots.push(await shot(thrower));

  const sheet = await device({ ...DESKTOP, viewport: { width: 4 * 376 - 16, height: PHONE.viewport?.height ?? 0 } });
  const pictures = shots.map((png) => `<img style="border-radius:14px" src="data:image/png;base64,${png.toString("base64")}">`);
  await sheet.setContent(`<body style="margin:0;display:flex;gap:16px">${pictures.join("")}`);
  await sheet.screenshot({ path: path("phones"), omitBackground: true });
});

test("the board on a desktop", async ({ device }) => {
  const page = await device({ ...DESKTOP, hasTouch: true });
  await aimAnAttack(page);
  await shot(page, "desktop");
});

test("the charts of a finished game", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  await act(page, "resign");
  await expect.poll(async () => (await state(page)).status, { timeout: 60_000 }).toBe("finished");
  await button(page, "Charts").tap();
  await shot(page, "charts");
});
