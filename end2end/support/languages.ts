import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { look } from "./audit";
import { expect } from "./fixtures";

export const PSEUDO = "en-XA";

/** What is the same in any language: names, codes, addresses, and the picker's own list. */
const NOT_WORDS =
  /Parlor|Conquest|RPSLS|Otter|Heron|Magpie|Cog|Bolt|Cup|Chrome|Linux|English|Deutsch|Español|global|\S*(localhost|127\.0\.0\.1)\S*|\b[A-Z0-9]{4,6}\b|[0-9a-f]{64}/g;

/** A message that has no arguments, as its language's files have it. */
export async function word(page: Page, key: string): Promise<string> {
  const { build, language } = await page.evaluate(() => ({ ...document.documentElement.dataset }));
  const folder = join(import.meta.dirname, "../../locales/en");
  const file = readdirSync(folder).find((name) =>
    `\n${readFileSync(join(folder, name), "utf8")}`.includes(`\n${key} =`),
  );
  const catalogue = await page.request.get(`/assets/${build}/words-${language}-${file?.split(/[-.]/)[0]}.json`);
  return (await catalogue.json())[key].join("");
}

export async function press(page: Page, key: string): Promise<void> {
  await page
    .getByRole("button", { name: await word(page, key), exact: true })
    .last()
    .click();
}

/** Nothing overflows and, in the pseudo-language, no plain English is left. */
export async function proofread(page: Page, screen: string): Promise<void> {
  const language = await page.locator("html").getAttribute("data-language");
  await look(page, `${language} ${screen}`);
  expect.soft(await page.evaluate(overflowing), `overflowing on ${screen}`).toEqual([]);
  if (language === PSEUDO) {
    const english = (await page.evaluate(everythingSaid)).filter((text) =>
      /[a-z]{2}/i.test(text.replace(NOT_WORDS, "")),
    );
    expect.soft([...new Set(english)], `not translated on ${screen}`).toEqual([]);
  }
}

/** This screen, and each sheet that one of its buttons opens. */
export async function proofreadWithSheets(page: Page, screen: string): Promise<void> {
  await proofread(page, screen);
  const openers = await page.locator("button[aria-haspopup=dialog]:visible:enabled").all();
  for (const [number, opener] of openers.entries()) {
    await opener.click();
    await expect(page.locator("dialog[open]")).toBeVisible();
    await proofread(page, `${screen} sheet ${number}`);
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  }
}

function everythingSaid(): string[] {
  const elements = [...document.querySelectorAll("title, body *:not(script, style)")];
  return elements.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data),
    ...["aria-label", "alt", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""),
    ...["::before", "::after"].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ""),
  ]);
}

function overflowing(): string[] {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const faults = [];
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (
      !holder?.checkVisibility() ||
      holder.closest("svg, .sr-only, .truncate, .offer b, .chips, .card-row, .card-grid, bdi")
    )
      continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = holder.closest("button, .button, .card")?.getBoundingClientRect() ?? { left: 0, right: width };
    if (text.width > 0 && (text.left < Math.max(box.left, 0) - 1 || text.right > Math.min(box.right, width) + 1))
      faults.push(texts.currentNode.textContent ?? "");
  }
  return faults;
}
