import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { Link } from "./link";
import { Server } from "./server";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP: BrowserContextOptions = {
  viewport: { width: 1440, height: 900 },
  hasTouch: false,
  isMobile: false,
};

/** What Chromium itself logs when a test breaks the network. */
export const NETWORK_ERRORS = /WebSocket connection to .* failed|net::ERR_/;
/** What Chromium itself logs when the server refuses something. */
export const REFUSALS = /the server responded with a status of 4\d\d/;

interface Fixtures {
  serverOptions: string;
  server: Server;
  link: { control: Link; url: string };
  /** Console messages that this test provokes on purpose. Any other error or warning fails it. */
  tolerated: RegExp[];
  /** A browser with cookies of its own: a phone, unless the options say otherwise. */
  device: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  serverOptions: ["", { option: true }],
  server: async ({ serverOptions }, use) => {
    const server = new Server(serverOptions.split(" ").filter(Boolean));
    await server.start();
    await use(server);
    await server.dispose();
    expect(server.panics, "the server's panics").toEqual([]);
  },
  link: async ({ server }, use) => {
    const control = new Link(server.port);
    await use({ control, url: await control.open() });
    control.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  tolerated: ({}, use) => use([]),
  device: async ({ browser, server, tolerated }, use) => {
    const contexts: BrowserContext[] = [];
    const complaints: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...PHONE, ...options });
      contexts.push(context);
      context.on("weberror", (error) => complaints.push(error.error().stack || error.error().message));
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) complaints.push(message.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect([...new Set(complaints)].filter((text) => !tolerated.some((pattern) => pattern.test(text)))).toEqual([]);
  },
});

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await hydrated(page);
}

export async function hydrated(page: Page): Promise<void> {
  await expect(page.locator("body[data-hydrated]")).toBeAttached();
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export { expect };
