import type { Page } from "@playwright/test";
import { openRoom } from "../support/conquest";
import { button, expect, hydrated, test } from "../support/fixtures";
import { bytesOfVisit } from "../support/weight";
import { report, spread } from "./report";

/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up and a round trip of 150 ms. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const VISITS = 5;

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

test("the bytes of a visit to an invitation", async ({ device, link }) => {
  const invitation = `${link.url}/game/${await openRoom(await device(), "Otter")}`;
  const bytesOf = async (page: Page, url: string) => kilobytes(await bytesOfVisit(link, page, url));
  const phone = await device();
  report("First visit, brotli", await bytesOf(phone, invitation), "450 KB");
  const plainHttp = invitation.replace("localhost", "party.test");
  report("First visit, gzip (plain HTTP)", await bytesOf(await device(), plainHttp), "450 KB");

  link.control.fetched.length = 0;
  const again = await bytesOf(phone, invitation);
  const assets = link.control.fetched.filter((path) => path.startsWith("/assets/"));
  report("Repeat visit", `${again}, ${assets.length} assets`, "no asset");
});

test("the wait at an invitation on slow 4G", async ({ device }) => {
  const invitation = `/game/${await openRoom(await device(), "Otter")}`;
  const painted: number[] = [];
  const live: number[] = [];
  for (let visits = 0; visits < VISITS; visits++) {
    const page = await device();
    const chromium = await page.context().newCDPSession(page);
    await chromium.send("Network.enable");
    await chromium.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.addInitScript(() =>
      new MutationObserver(() => performance.mark("hydrated")).observe(document, {
        subtree: true,
        attributeFilter: ["data-hydrated"],
      }),
    );
    await page.goto(invitation);
    await hydrated(page);
    await expect(button(page, "Take a seat")).toBeInViewport();
    const when = (name: string) =>
      page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN, name);
    // The form is in the first paint, and works without the wasm.
    painted.push(await when("first-contentful-paint"));
    live.push(await when("hydrated"));
    await page.close();
  }
  report("Join form usable, slow 4G", spread(painted), "1500 ms");
  report("Page live, slow 4G", spread(live));
});
