import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";

/** A phone's connection to the server, which a test can watch and break. */
export class Link {
  /** What has come down to the phone, headers included. */
  bytesReceived = 0;
  /** The path of every GET that has reached the server. */
  readonly fetched: string[] = [];
  private readonly sockets = new Set<Socket>();
  private state: "up" | "down" | "swallowing" | "swallowing answers" | "bad gateway" = "up";
  /** The connections of a network that the phone has left. */
  private readonly dead = new Set<Socket>();
  private pongs = 0;
  private readonly listener = createServer((phone) => this.relay(phone));

  constructor(private readonly serverPort: number) {}

  async open(): Promise<string> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return `http://localhost:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Closes every connection and refuses new ones. */
  cut(): void {
    this.state = "down";
    for (const socket of this.sockets) socket.destroy();
  }

  /** Loses every packet, and closes nothing. */
  swallow(what: "all" | "answers" = "all"): void {
    this.state = what === "all" ? "swallowing" : "swallowing answers";
  }

  /** New connections work, as after a change of network. The old ones stay open and silent. */
  resume(): void {
    for (const socket of this.sockets) this.dead.add(socket);
    this.state = "up";
  }

  /** Answers as a proxy does whose server is down. */
  answerBadGateway(): void {
    this.cut();
    this.state = "bad gateway";
  }

  /** By then the page's socket is open. */
  async untilPonged(): Promise<void> {
    const before = this.pongs;
    while (this.pongs === before) await setTimeout(50);
  }

  mend(): void {
    this.cut();
    this.state = "up";
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private relay(phone: Socket): void {
    if (this.state === "down") {
      phone.destroy();
      return;
    }
    if (this.state === "bad gateway") {
      phone.on("error", () => phone.destroy());
      phone.once("data", () => phone.end("HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\nBad Gateway"));
      return;
    }
    const server = connect(this.serverPort, "127.0.0.1");
    phone.on("data", (data) => this.fetched.push(...(data.toString().match(/(?<=^GET )\S+/) ?? [])));
    server.on("data", (data) => {
      this.bytesReceived += data.length;
      this.pongs += Number(data.includes('"pong"'));
    });
    this.forward(phone, server, ["up", "swallowing answers"]);
    this.forward(server, phone, ["up"]);
  }

  private forward(from: Socket, to: Socket, carriedWhile: Link["state"][]): void {
    this.sockets.add(from);
    from.on("data", (data) => carriedWhile.includes(this.state) && !this.dead.has(from) && to.write(data));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      this.sockets.delete(from);
      if (!this.state.startsWith("swallowing") && !this.dead.delete(from)) to.end();
    });
  }
}
