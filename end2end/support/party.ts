import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { look } from "./audit";
import { button, DESKTOP, expect } from "./fixtures";

export const TV = { ...DESKTOP, viewport: { width: 1280, height: 720 } };

/** What a phone's camera would read off the screen. */
export async function scan(screen: Page): Promise<string | undefined> {
  // Chromium can have no picture to give of a page that has not yet drawn a frame.
  await screen.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const { data, width, height } = PNG.sync.read(await screen.screenshot());
  // biome-ignore lint/suspicious/noExplicitAny: its types name a default export that Node does not give it
  return (jsQR as any)(new Uint8ClampedArray(data), width, height)?.data;
}

/**
 * Stops a page's scripts as a sleeping phone does, and answers with what wakes it. Chromium's own freezing does nothing
 * to a page that Playwright keeps in focus.
 */
export async function sleep(page: Page): Promise<() => Promise<unknown>> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Debugger.enable");
  await chromium.send("Debugger.pause");
  return () => chromium.send("Debugger.disable");
}

export async function moveTo(host: Page, game: string): Promise<string> {
  const before = host.url();
  await button(host, `Take everyone to ${game}`).last().tap();
  await button(host, "Yes, move").tap();
  await expect(host).not.toHaveURL(before);
  await expect(host.locator("body[data-hydrated]")).toBeAttached();
  return host.url();
}

/** Guests who have no page open. They join from contexts of their own, and answer with a way to act. */
export async function scripts(page: Page, names: string[]) {
  const { origin, pathname } = new URL(page.url());
  const actors = [];
  for (const name of names) {
    const welcome = await fetch(`${origin}/api/guests`, { method: "POST", body: JSON.stringify({ name }) });
    const headers = {
      cookie: welcome.headers
        .getSetCookie()
        .map((cookie) => cookie.split(";")[0])
        .join("; "),
    };
    const act = async (type: string, data: object = {}) => {
      const url = `${origin}${pathname.replace("/game/", "/api/rooms/")}/actions`;
      const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify({ type, data }) });
      expect(answer.status, await answer.text()).toBe(200);
    };
    await act("join");
    actors.push(act);
  }
  return actors;
}

/** Nobody can scroll a TV. */
export async function expectToFit(screen: Page, name: string): Promise<void> {
  const beyond = await screen.locator("main").evaluate((main) => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    const parts = [...main.querySelectorAll(":is(.stage, aside) > *")].map((part) => ({
      part,
      box: part.getBoundingClientRect(),
    }));
    const outside = parts.filter(
      ({ part, box }) =>
        box.top < 0 || box.bottom > innerHeight || box.right > innerWidth || part.scrollHeight > part.clientHeight + 12,
    );
    return outside.map(({ part }) => part.outerHTML.slice(0, 80));
  });
  expect.soft(beyond, `beyond the edge of ${name}`).toEqual([]);
  await look(screen, name);
}
