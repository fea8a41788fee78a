import type { CDPSession, Locator, Page } from "@playwright/test";
import { act, choices, instruction, skipToHiring, startSeeded } from "../support/conquest";
import { button, expect, PHONE, test } from "../support/fixtures";
import { report, spread } from "./report";

const FRAMES = 120;
const TAPS = 20;
/** Long enough for the camera and the last tap's flourish to come to rest. */
const REST = 1500;

async function slowDown(page: Page): Promise<CDPSession> {
  await page.waitForTimeout(REST);
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Performance.enable");
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return chromium;
}

/** The main thread's milliseconds in each frame of a gesture. `fingers` says where they are for a swing of -1 to 1. */
async function frameCosts(chromium: CDPSession, fingers: (swing: number) => number[]): Promise<number[]> {
  const busy = async () => {
    const { metrics } = await chromium.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const touch = (type: "touchStart" | "touchMove", frame: number) => {
    const swing = Math.abs((frame % 40) - 20) / 10 - 1;
    const touchPoints = fingers(swing).map((x, id) => ({ id, x, y: 220 }));
    return chromium.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 0);
  const costs: number[] = [];
  for (let frame = 1, before = await busy(); frame <= FRAMES; frame++) {
    // Chromium delivers a move with the next frame, and answers once it has.
    await touch("touchMove", frame);
    const after = await busy();
    costs.push(after - before);
    before = after;
  }
  await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return costs;
}

/** Milliseconds from the finger lifting to the end of the first frame in which `effect` matches something new. */
async function tapDelay(control: Locator, effect: string): Promise<number> {
  const page = control.page();
  const watch = await page.evaluateHandle((effect) => {
    const matches = () => [...document.querySelectorAll(effect)].map((element) => element.outerHTML).join();
    const before = matches();
    const delay = new Promise<number>((resolve) => {
      const lifted = ({ timeStamp }: Event) => {
        const check = () => {
          if (matches() === before) requestAnimationFrame(check);
          else setTimeout(() => resolve(performance.now() - timeStamp));
        };
        requestAnimationFrame(check);
      };
      addEventListener("pointerup", lifted, { once: true });
    });
    return { delay };
  }, effect);
  const box = await control.boundingBox();
  if (!box) throw new Error("the control is not on screen");
  // A locator's own tap would run its checks on the thread that is being timed.
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const delay = await watch.evaluate(({ delay }) => delay);
  await page.waitForTimeout(REST);
  return delay;
}

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 2 };

test("panning and zooming at 4× CPU throttling", async ({ device }) => {
  const page = await device(SHARP_PHONE);
  await startSeeded(page);
  const chromium = await slowDown(page);
  const pan = await frameCosts(chromium, (swing) => [180 + 120 * swing]);
  report("Pan, main thread a frame, 4× throttled", spread(pan), "16 ms");
  const pinch = await frameCosts(chromium, (swing) => [130 - 30 * swing, 230 + 30 * swing]);
  report("Zoom, main thread a frame, 4× throttled", spread(pinch), "16 ms");
});

for (const [measure, effect, target] of [
  ["Tap to place a unit", ".counter.owner-0 .count", "80 ms"],
  ["The server's answer to that tap", ".float", undefined],
] as const) {
  test(`${measure}, at 4× CPU throttling`, async ({ device }) => {
    const page = await device(SHARP_PHONE);
    await startSeeded(page);
    await button(page, "+1").tap();
    await slowDown(page);
    const delays: number[] = [];
    while (delays.length < TAPS) {
      delays.push(await tapDelay(choices(page).first(), effect));
      await act(page, "undo");
      await page.waitForTimeout(REST);
    }
    report(`${measure}, 4× throttled`, spread(delays), target);
  });
}

test("a tap that the page answers, at 4× CPU throttling", async ({ device }) => {
  const page = await device(SHARP_PHONE);
  await startSeeded(page);
  await skipToHiring(page);
  await button(page, "Done").tap();
  await expect(instruction(page)).toHaveText("Your turn: attack");
  await slowDown(page);
  const delays: number[] = [];
  while (delays.length < TAPS) {
    delays.push(await tapDelay(choices(page).first(), ".picked"));
    delays.push(await tapDelay(button(page, "Back"), ".picked"));
  }
  report("Tap to pick a territory, 4× throttled", spread(delays), "80 ms");
});
