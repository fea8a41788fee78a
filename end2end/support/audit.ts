import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

/** With PARLOR_PICTURES set to a folder, keeps a picture of the screen there, for a person to look at. */
export async function look(page: Page, screen: string): Promise<void> {
  const folder = process.env.PARLOR_PICTURES;
  if (folder)
    await page.screenshot({ path: `${folder}/${screen.replaceAll(/\W+/g, "-")}.png`, animations: "disabled" });
}

/** No serious finding by axe, no class without a rule, and nothing wider than the screen with text at 200%. */
export async function audit(page: Page, screen: string): Promise<void> {
  // After a move, buttons are dimmed until it is answered and a double tap has been waited out.
  await expect(page.locator(".dock .button[aria-disabled]")).toHaveCount(0);
  await look(page, screen);
  // axe knows `hidden` but not `clip`, and would judge names beyond the map's edge against whatever lies there.
  await setMapOverflow(page, "hidden");
  // Or a colour could be measured in the middle of a fade.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  await setMapOverflow(page, "");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      screen,
    )
    .toEqual([]);
  expect.soft(await page.evaluate(unstyledClasses), `classes without a rule on ${screen}`).toEqual([]);
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", /^(32|2\d)/);
  await look(page, `${screen} at 200`);
  expect.soft(await page.evaluate(controlsCutOff), `cut off at 200% on ${screen}`).toEqual([]);
  await chromium.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
}

function setMapOverflow(page: Page, overflow: string): Promise<void> {
  return page.locator(".map").evaluateAll((maps, overflow) => {
    for (const map of maps) map.style.overflow = overflow;
  }, overflow);
}

function unstyledClasses(): string[] {
  const css = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("\n");
  const styled = new Set(css.match(/\.(?:[\w-]|\\.)+/g));
  const used = new Set([...document.querySelectorAll("[class]")].flatMap((element) => [...element.classList]));
  return [...used].filter((name) => !styled.has(`.${CSS.escape(name)}`));
}

function controlsCutOff(): string[] {
  const width = document.documentElement.clientWidth;
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, a, input, h1, h2")].filter(
    (control) => !control.closest(".chips, .card-row") && control.checkVisibility(),
  );
  const cutOff = controls.filter((control) => control.getBoundingClientRect().right > width + 1);
  return cutOff.map((control) => control.outerHTML.slice(0, 160));
}

/** Tabs to a control and presses Enter. */
export async function pressByKeyboard(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, "the control is out of the keyboard's reach").toBeLessThan(150);
    const isBehind = await control.evaluate(
      (element) =>
        element.compareDocumentPosition(document.activeElement ?? element) === Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  await keyboard.press("Enter");
}
