import type { Page } from "@playwright/test";
import { act, counter, expectMapToMatchServer, openRoom, startSeeded, state } from "../support/conquest";
import { button, DESKTOP, expect, hydrated, test } from "../support/fixtures";

/** How large the map is on screen and how far to the right, going by one of its territories. */
function camera(page: Page): Promise<{ scale: number; x: number }> {
  return page.locator('[data-shape="alaska"]').evaluate((shape: SVGGraphicsElement) => {
    const { a, e } = shape.getScreenCTM() ?? new DOMMatrix();
    return { scale: a, x: e };
  });
}

/** Puts fingers down at the first points, flicks them to the second in 32 ms, and lifts them. */
async function slide(page: Page, ...fingers: [from: number, to: number][]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const started = Date.now() / 1000;
  const at = (share: number) => ({
    touchPoints: fingers.map(([from, to], id) => ({ id, x: from + (to - from) * share, y: 220 })),
    timestamp: started + 0.032 * share,
  });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", ...at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", ...at(share) });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", ...at(1), touchPoints: [] });
}

test("the map pans, pinches and fits, and a gesture never selects", async ({ device }) => {
  const page = await device({ reducedMotion: "reduce" });
  await startSeeded(page);
  const before = await state(page);
  const opening = await camera(page);

  await slide(page, [150, 100], [200, 250]);
  await expect.poll(async () => (await camera(page)).scale).toBeGreaterThan(opening.scale * 2);
  const zoomed = await camera(page);
  await slide(page, [100, 200]);
  await expect.poll(async () => (await camera(page)).x - zoomed.x).toBeCloseTo(100, 0);

  await button(page, "Fit the map").tap();
  for (const corner of ["alaska", "kamchatka", "tycho", "coral-coast"]) {
    await expect(counter(page, corner)).toBeInViewport();
  }
  const whole = await camera(page);
  await button(page, "Zoom in").tap();
  await expect.poll(async () => (await camera(page)).scale).toBeGreaterThan(whole.scale * 1.1);
  await counter(page, "sahara").tap();
  await expect.poll(async () => (await camera(page)).scale).toBeCloseTo(opening.scale, 3);

  await expect(page.getByRole("region", { name: "Territory" })).toBeHidden();
  expect(await state(page)).toEqual(before);
});

test("a tap straight after a flick of the map counts", async ({ device }) => {
  const page = await device({ reducedMotion: "reduce" });
  await startSeeded(page);
  const opening = await camera(page);
  await slide(page, [100, 200]);
  await button(page, "Zoom in").tap();
  await expect.poll(async () => (await camera(page)).scale).toBeGreaterThan(opening.scale * 1.1);
});

test("a desktop shows the whole map, zooms by wheel, and reaches every territory by keyboard", async ({ device }) => {
  const page = await device(DESKTOP);
  await startSeeded(page);
  for (const corner of ["alaska", "coral-coast"]) await expect(counter(page, corner)).toBeInViewport();
  const whole = await camera(page);
  await page.mouse.move(400, 400);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await camera(page)).scale).toBeGreaterThan(whole.scale * 1.1);

  const reached = new Set<string | null>();
  await counter(page, "alaska").focus();
  for (let presses = 0; presses < 69; presses++) {
    reached.add(await page.locator(":focus").getAttribute("data-territory"));
    await page.keyboard.press("Tab");
  }
  expect([...reached].sort()).toEqual(Object.keys((await state(page)).territories).sort());
});

test("the map is the same by in-app navigation and by direct load", async ({ device }) => {
  const page = await device();
  await startSeeded(page);
  const boxes = () =>
    page
      .locator(".map :is(path, text, circle, use)")
      .evaluateAll((all: SVGGraphicsElement[]) =>
        all.map(
          (part) =>
            `${part.namespaceURI} ${part.tagName} ${part.getAttribute("class")} ${part.getAttribute("d") ?? part.getAttribute("href")}`,
        ),
      );
  await expect(page.locator(".float")).toHaveCount(0);
  const built = await boxes();
  await page.reload();
  await hydrated(page);
  expect(await boxes()).toEqual(built);
  await act(page, "auto_place");
  await expectMapToMatchServer(page);
});

test("every owner has a token of its own shape, so greyscale loses nothing", async ({ device }) => {
  const page = await device();
  await openRoom(page, "Otter");
  for (const type of ["add_bot", "add_bot", "add_bot", "add_bot", "start"]) await act(page, type);
  await expectMapToMatchServer(page);
  const tokens = await page
    .locator(".counter .token")
    .evaluateAll((all) => all.map((token) => [token.closest(".counter")?.classList[1], token.getAttribute("d")]));
  expect(new Set(tokens.map(String)).size).toBe(6);
  expect(new Set(tokens.map(([, shape]) => shape)).size).toBe(6);
});

test("a window that grows shows the players and the log beside the map, up to date", async ({ device }) => {
  const page = await device({ ...DESKTOP, viewport: { width: 500, height: 900 } });
  await startSeeded(page);
  await act(page, "auto_place");
  await expect(page.getByRole("complementary")).toBeHidden();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(page.getByRole("complementary").getByRole("table")).toContainText("Otter");
  await expect(page.getByRole("complementary").getByRole("list", { name: "Log" })).toContainText("Year 1");
});
