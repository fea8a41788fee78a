import type { Page } from "@playwright/test";

/** The moves that a page has sent on its socket, and that a test keeps from the server. */
export class HeldMoves {
  /** Calling one lets it go on. */
  readonly held: (() => void)[] = [];
  /** Answers one as the server does when it cannot store a move. */
  readonly refusals: (() => void)[] = [];

  /** Call this before the page is opened. */
  static async of(page: Page, serverFunction: string): Promise<HeldMoves> {
    const moves = new HeldMoves();
    await page.routeWebSocket(/__gsync/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        const { id, path } = JSON.parse(message.toString());
        if (path !== `/fn/${serverFunction}`) return server.send(message);
        const error = { status: 503, code: "try_again", message: "Try again." };
        moves.held.push(() => server.send(message));
        moves.refusals.push(() => socket.send(JSON.stringify({ type: "error", id, error })));
      });
    });
    return moves;
  }
}
