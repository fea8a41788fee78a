import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../target");
const binary = process.env.PARLOR_BINARY ?? join(target, "debug/parlor");

/** The real binary, on a free port of loopback, with a database of its own. */
export class Server {
  port = 0;
  readonly panics: string[] = [];
  private process?: ChildProcess;
  private readonly data = mkdtempSync(join(tmpdir(), "parlor-"));

  constructor(private readonly options: string[]) {}

  get url(): string {
    return `http://localhost:${this.port}`;
  }

  async start(): Promise<void> {
    const options = ["--addr", `127.0.0.1:${this.port}`, "--data-dir", this.data, ...this.options];
    const child = spawn(binary, options, { stdio: ["ignore", "pipe", "pipe"] });
    this.process = child;
    createInterface(child.stderr).on("line", (line) => {
      console.error(line);
      if (line.includes("panicked")) this.panics.push(line);
    });
    const [greeting] = await once(createInterface(child.stdout), "line");
    this.port = Number(greeting.split(":").at(-1));
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "close");
  }

  /** Answers with what stops the server, restores the backup and starts it again. */
  backUp(): () => Promise<void> {
    const run = (command: string) => execFileSync(binary, [command, join(this.data, "copy"), "--data-dir", this.data]);
    run("backup");
    return async () => {
      await this.kill();
      run("restore");
      await this.start();
    };
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
