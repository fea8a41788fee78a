import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { Command } from "selenium-webdriver/lib/command.js";

export type Engine = "Firefox" | "WebKit";
type Point = { x: number; y: number };

const SCREEN = { width: 360, height: 640 };
const PATIENCE = { timeout: 30_000, intervals: [50, 100, 200] };
/** Where `install-browser` puts geckodriver, which Debian does not have. */
const GECKODRIVER = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "parlor-geckodriver/bin");

/**
 * A Firefox or a WebKit of a phone's size, driven by WebDriver, since Playwright drives only its own builds of them.
 * Selenium is only handed a running driver, so it never looks for one to download.
 */
export class Phone {
  /** The errors and warnings in its console. */
  readonly complaints: string[] = [];
  private readonly home = mkdtempSync(join(tmpdir(), "parlor-browser-"));
  private readonly processes: ChildProcessWithoutNullStreams[] = [];
  /** What the driver and the browser have written to stderr. */
  output = "";
  private session?: WebDriver;

  constructor(readonly engine: Engine) {}

  private get driver(): WebDriver {
    if (!this.session) throw new Error(`${this.engine} has not started`);
    return this.session;
  }

  async start(): Promise<void> {
    try {
      await (this.engine === "Firefox" ? this.startFirefox() : this.startWebKit());
    } catch (cause) {
      throw new Error(`${this.engine} did not start. \`make browser\` installs it.\n${this.output}`, { cause });
    }
    await expect
      .poll(() => this.evaluate(() => ({ width: innerWidth, height: innerHeight })), PATIENCE)
      .toEqual(SCREEN);
  }

  async dispose(): Promise<void> {
    for (const child of this.processes.toReversed()) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  evaluate<Answer, Arguments extends unknown[]>(
    script: (...given: Arguments) => Answer,
    ...given: Arguments
  ): Promise<Awaited<Answer>> {
    return this.driver.executeScript(script, ...given);
  }

  async visit(url: string): Promise<void> {
    await this.driver.get(url);
    await this.sees("body[data-hydrated]", /./);
  }

  /** Waits for the text of all that the selector matches, which is empty if it matches nothing. */
  async sees(selector: string, text: RegExp): Promise<void> {
    const read = (selector: string) =>
      [...document.querySelectorAll(selector)]
        .map((element) => element.textContent.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " "))
        .join("\n")
        .trim();
    await expect.poll(() => this.evaluate(read, selector), { ...PATIENCE, message: selector }).toMatch(text);
    if (this.engine === "WebKit") this.complaints.push(...(await this.evaluate(overhear)));
  }

  /** Taps the first match once it is at rest, enabled and uncovered. */
  async tap(selector: string, text = /(?:)/): Promise<void> {
    let point = { x: 0, y: 0 };
    await expect(async () => {
      const found = await this.evaluate(reach, selector, text.source);
      if (typeof found === "string") throw new Error(`${selector} ${text} is ${found}`);
      point = found;
    }).toPass(PATIENCE);
    await this.perform(this.finger(0, [point]));
  }

  press(button: string): Promise<void> {
    return this.tap("button", new RegExp(`^${button}$`));
  }

  async type(selector: string, text: string): Promise<void> {
    await this.tap(selector);
    await this.driver.actions().sendKeys(text).perform();
  }

  drag(from: Point, to: Point): Promise<void> {
    return this.perform(this.finger(0, path(from, to)));
  }

  /** By a pinch in Firefox, and by the wheel in WebKit, whose driver has no second finger. */
  zoomIn({ x, y }: Point): Promise<void> {
    if (this.engine === "WebKit") {
      return this.perform({ type: "wheel", id: "wheel", actions: [{ type: "scroll", x, y, deltaX: 0, deltaY: -200 }] });
    }
    const spread = (side: number) => path({ x: x + 40 * side, y }, { x: x + 70 * side, y });
    return this.perform(this.finger(0, spread(-1)), this.finger(1, spread(1)));
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }

  /** As `look` in audit.ts. */
  async look(screen: string): Promise<void> {
    const folder = process.env.PARLOR_PICTURES;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.driver.sleep(600);
    writeFileSync(join(folder, `${this.engine}-${screen.replaceAll(/\W+/g, "-")}.png`), await this.screenshot());
  }

  private finger(id: number, points: Point[]): object {
    const [first, ...rest] = points.map((point) => ({ type: "pointerMove", duration: 0, ...point }));
    return {
      type: "pointer",
      id: `finger ${id}`,
      parameters: { pointerType: this.engine === "Firefox" ? "touch" : "mouse" },
      actions: [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }],
    };
  }

  private perform(...sources: object[]): Promise<void> {
    return this.driver.execute(new Command("actions").setParameter("actions", sources));
  }

  private async startFirefox(): Promise<void> {
    const geckodriver = this.run("geckodriver", ["--port=0", "--websocket-port=0", `--profile-root=${this.home}`]);
    const [greeting] = await once(createInterface(geckodriver.stdout), "line");
    await this.connect(Number(greeting.split(":").at(-1)), {
      browserName: "firefox",
      webSocketUrl: true,
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          // The driver turns off most of Firefox's calls home. Without names, the rest cannot leave the machine either.
          "network.dns.disabled": true,
          "network.proxy.type": 0,
          "ui.useOverlayScrollbars": 1,
        },
      },
    });
    // Its window cannot be as narrow as a phone.
    const bidi = await this.driver.getBidi();
    const context = await this.driver.getWindowHandle();
    await bidi.send({ method: "browsingContext.setViewport", params: { context, viewport: SCREEN } });
    bidi.on("log.entryAdded", ({ level, text }: { level: string; text: string }) => {
      if (["error", "warn"].includes(level)) this.complaints.push(text);
    });
    await bidi.subscribe("log.entryAdded");
  }

  private async startWebKit(): Promise<void> {
    const xvfb = this.run("Xvfb", ["-displayfd", "1", "-screen", "0", "480x800x24", "-nolisten", "tcp"]);
    const [display] = await once(createInterface(xvfb.stdout), "line");
    // Otherwise the toolbar keeps the window wider than a phone.
    mkdirSync(join(this.home, "gtk-3.0"));
    writeFileSync(join(this.home, "gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
    const port = await freePort();
    this.run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      DISPLAY: `:${display}`,
      GDK_BACKEND: "x11",
      // Compositing on an emulated GPU nearly doubles the cost, but a screenshot can hang without it.
      WEBKIT_DISABLE_COMPOSITING_MODE: process.env.PARLOR_PICTURES ? "0" : "1",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    });
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass(PATIENCE);
    await this.connect(port, {
      browserName: "MiniBrowser",
      // A first tap would have GStreamer load all its plugins in search of a speaker.
      "webkitgtk:browserOptions": { args: ["--automation", "--enable-webaudio=false"] },
    });
    const window = this.driver.manage().window();
    const toolbar = (await window.getRect()).height - (await this.evaluate(() => innerHeight));
    await window.setRect({ width: SCREEN.width, height: SCREEN.height + toolbar });
  }

  private async connect(port: number, capabilities: object): Promise<void> {
    const builder = new Builder().disableEnvironmentOverrides().usingServer(`http://127.0.0.1:${port}`);
    this.session = await builder.withCapabilities(capabilities).build();
  }

  /** In a process group of its own, so that the browser ends with its driver. */
  private run(program: string, options: string[], variables = {}): ChildProcessWithoutNullStreams {
    const env = {
      PATH: process.env.PATH + delimiter + GECKODRIVER,
      HOME: this.home,
      XDG_CONFIG_HOME: this.home,
      LANG: "C.UTF-8",
      ...variables,
    };
    const child = spawn(program, options, { env, detached: true });
    child.on("error", () => {});
    if (!child.pid) throw new Error(`${program} is not on PATH`);
    child.stderr.on("data", (data) => {
      this.output += data;
    });
    this.processes.push(child);
    return child;
  }
}

/** WebKit's driver cannot choose a port and say which. */
async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

function path(from: Point, to: Point): Point[] {
  return [0, 0.5, 1].map((share) => ({
    x: Math.round(from.x + (to.x - from.x) * share),
    y: Math.round(from.y + (to.y - from.y) * share),
  }));
}

/** Runs in the page, and answers with where to tap or why not yet. */
async function reach(selector: string, text: string): Promise<Point | string> {
  const target = [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      new RegExp(text).test((element.ariaLabel ?? element.textContent ?? "").trim()),
  );
  if (!target) return "missing";
  if (target instanceof HTMLElement) target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const centre = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const before = centre();
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  const { x, y } = centre();
  if (x !== before.x || y !== before.y) return "moving";
  if (target.closest(":disabled, [aria-disabled=true], [aria-busy=true]")) return "disabled";
  const top = document.elementFromPoint(x, y);
  return target.contains(top) ? { x, y } : `under ${top?.outerHTML.slice(0, 80)}`;
}

/** Runs in the page, and answers with its complaints since the last call. WebKit's driver does not pass them on. */
function overhear(): string[] {
  const page: Window & { overheard?: string[] } = window;
  if (!page.overheard) {
    const heard: string[] = [];
    page.overheard = heard;
    console.error = console.warn = (...parts) => heard.push(parts.join(" "));
    addEventListener("error", ({ message }) => heard.push(message));
    addEventListener("unhandledrejection", ({ reason }) => heard.push(String(reason)));
  }
  return page.overheard.splice(0);
}
