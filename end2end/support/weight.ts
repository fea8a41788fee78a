import type { Page } from "@playwright/test";
import { visit } from "./fixtures";
import type { Link } from "./link";

/** All that comes down the link until the page is live and quiet. */
export async function bytesOfVisit(link: { control: Link }, page: Page, url: string): Promise<number> {
  const before = link.control.bytesReceived;
  await visit(page, url);
  await page.waitForLoadState("networkidle");
  const bytes = link.control.bytesReceived - before;
  await page.goto("about:blank");
  return bytes;
}
