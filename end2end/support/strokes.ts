import type { Page } from "@playwright/test";
import { counter, type State } from "./conquest";
import { isLand, neighboursOf } from "./world";

/** Draws one finger through the counters of some territories. `before` runs while it is still down on the last. */
export async function stroke(page: Page, route: string[], before = async () => {}): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [stop, territory] of route.entries()) {
    const box = await counter(page, territory).locator(".reach").boundingBox();
    if (!box) throw new Error(`${territory} is not drawn`);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type: stop === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await before();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}

export function pieces({ territories }: State, territory: string): number {
  return (territories[territory]?.units ?? 0) + (territories[territory]?.commanders.length ?? 0);
}

/** From one of the player's territories, always on to the weakest land next door, while the stack should last. */
function raidFrom(now: State, source: string): string[] {
  const route = [source];
  for (let strength = pieces(now, source) - 1, at = source; ; ) {
    const isOpen = (id: string) => isLand(id) && !now.territories[id]?.nuked && now.territories[id]?.owner !== now.you;
    const targets = neighboursOf(at).filter((id) => isOpen(id) && !route.includes(id));
    const [next] = targets.sort((one, other) => pieces(now, one) - pieces(now, other));
    if (!next || strength < 1.5 * pieces(now, next) + 1) return route;
    strength -= 0.7 * pieces(now, next) + 1;
    route.push(next);
    at = next;
  }
}

/** The longest raid that the player has, which may be a source alone. */
export function bestRaid(now: State): string[] {
  const own = Object.keys(now.territories).filter((id) => now.territories[id]?.owner === now.you);
  return own.map((source) => raidFrom(now, source)).sort((one, other) => other.length - one.length)[0] ?? [];
}
