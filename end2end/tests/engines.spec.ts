import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { APIRequestContext } from "@playwright/test";
import type { State } from "../support/conquest";
import { type Engine, Phone } from "../support/engines";
import { test as base, expect } from "../support/fixtures";

const INSTRUCTION = '[aria-label="Your move"] h2';
const CHOICE = '[aria-label="Choices"] button';
const STAGE = '[aria-label="This round"]';

const test = base.extend<{ launch: (engine: Engine) => Promise<Phone> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  launch: async ({}, use, info) => {
    let phone: Phone | undefined;
    await use(async (engine) => {
      phone = new Phone(engine);
      await phone.start();
      return phone;
    });
    if (info.status !== "passed") {
      console.error(phone?.output);
      const body = await Promise.race([phone?.screenshot().catch(() => undefined), sleep(5000)]);
      if (body) writeFileSync(info.outputPath("failed.png"), body);
    }
    await phone?.dispose();
    expect(phone?.complaints).toEqual([]);
  },
});

/** Otter opens a room, and plays in it by the API. */
async function host(request: APIRequestContext, server: string, game: string, settings: object) {
  const post = async (url: string, data: object) => {
    const answer = await request.post(url, { data });
    await expect(answer).toBeOK();
    return answer;
  };
  await post(`${server}/api/guests`, { name: "Otter" });
  const { id } = await (await post(`${server}/api/rooms`, { game, settings })).json();
  return {
    path: `/game/${id}`,
    act: (type: string, data: object = {}) => post(`${server}/api/rooms/${id}/actions`, { type, data }),
    state: async (): Promise<State> => (await (await request.get(`${server}/api/rooms/${id}`)).json()).state,
  };
}

/** How large the map is on screen and where, once it is at rest. */
async function camera(phone: Phone): Promise<{ width: number; x: number }> {
  return phone.evaluate(async () => {
    const measure = () => document.querySelector('[data-shape="alaska"]')?.getBoundingClientRect() ?? new DOMRect();
    for (;;) {
      const { width, x } = measure();
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 200));
      if (measure().width === width && measure().x === x) return { width, x };
    }
  });
}

function play(engine: Engine): void {
  test(`${engine} plays a Conquest turn and an RPSLS round, through a cut link and a killed server`, async ({
    launch,
    link,
    request,
    server,
  }) => {
    const phone = await launch(engine);

    await test.step("Conquest", async () => {
      const otter = await host(request, server.url, "conquest", { rules: "classic", seed: 7 });
      await phone.visit(link.url + otter.path);
      await phone.type("input[name=name]", "Heron");
      await phone.look("invitation");
      await phone.press("Take a seat");
      await phone.sees('[aria-label="Players"]', /Otter.*Heron/);
      await phone.look("lobby");
      await otter.act("start");
      await otter.act("auto_place");
      await phone.press("Auto-place");
      await phone.sees(INSTRUCTION, /^Bid for the turn order$/);

      const opening = await camera(phone);
      await phone.zoomIn({ x: 180, y: 220 });
      await expect.poll(async () => (await camera(phone)).width).toBeGreaterThan(opening.width * 1.2);
      const zoomed = await camera(phone);
      await phone.drag({ x: 120, y: 220 }, { x: 220, y: 220 });
      await expect.poll(async () => Math.round((await camera(phone)).x - zoomed.x)).toBe(100);
      await phone.look("zoomed");

      link.control.cut();
      await phone.sees(".offline", /^Offline/);
      await otter.act("submit_bid", { bidAmount: 0 });
      link.control.mend();
      await phone.sees('[aria-label="Bids"]', /Otter.*sealed.*Heron.*deciding/);
      await phone.sees(".offline", /^$/);
      await phone.press("Bid: one more");
      await phone.press("Seal a bid of 1");

      await phone.sees(INSTRUCTION, /^Your turn: place/);
      await phone.look("placing");
      await phone.press("All");
      await phone.tap(CHOICE);
      await phone.sees(INSTRUCTION, /^Hire and buy cards$/);
      await phone.look("hiring");
      await phone.press("Done");
      await phone.sees(INSTRUCTION, /^Your turn: attack$/);
      const before = await otter.state();
      await phone.tap(CHOICE);
      await phone.sees(INSTRUCTION, /^Attack from/);
      await phone.look("targets");
      await phone.tap("[data-territory][data-lit] .reach");
      await phone.sees(INSTRUCTION, /→/);
      await phone.look("attack");
      await phone.press("Attack");
      await phone.sees(INSTRUCTION, /is yours!$/);
      await phone.look("dice");
      await phone.tap("button", /^Advance/);
      await phone.press("End attacks");
      await phone.press("End turn");

      await expect.poll(async () => (await otter.state()).currentPlayerIndex).toBe(0);
      const { territories } = await otter.state();
      const won = Object.keys(territories).filter((id) => territories[id]?.owner !== before.territories[id]?.owner);
      expect(won.map((id) => territories[id]?.owner)).toEqual([1]);
      await phone.press("Fit the map");
      await phone.look("whole map");
    });

    await test.step("RPSLS", async () => {
      const otter = await host(request, server.url, "rpsls", { firstTo: 1, throwSeconds: 60 });
      await phone.visit(server.url + otter.path);
      await phone.press("Join the Game!");
      await phone.sees("table", /Otter.*Heron\s*you/);
      await phone.look("rpsls lobby");

      await server.kill();
      await phone.sees(".offline", /^Offline/);
      await server.start();
      await otter.act("start");
      await phone.sees(STAGE, /0 of 2 have thrown/);
      await phone.look("throw");
      await phone.press("Lizard");
      await phone.sees(STAGE, /1 of 2 have thrown/);
      await otter.act("throw", { choice: "spock" });
      await phone.sees('[aria-label="Podium"]', /Heron.*Otter/);
      await phone.sees("main", /You are #1 of 2/);
      await phone.look("podium");
    });
  });
}

play("Firefox");

test.describe(() => {
  // WebKitGTK's own process has been seen to abort inside GLib, about once in a hundred starts.
  test.describe.configure({ retries: 1 });
  play("WebKit");
});
