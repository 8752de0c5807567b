import { type Message, message } from "@tapproof/messages";
import { type Incident, incidentOf } from "@tapproof/protocol";
import type { BrowserContext } from "playwright-core";

/** A proxy that decides where a browser may connect. A browser behind one opens no local files either. */
export interface Gate {
  /** Such as socks5://127.0.0.1:4100. */
  proxy: string;
  /** Why the last connection to this URL's host was not made. The browser learns only that it was not. */
  trouble(url: string): { blocked: boolean; cause: Message } | undefined;
  /** Lets a port of 127.0.0.1 through, until the returned function is called. */
  admit(port: number): () => void;
}

/** A page can do without a picture or a font. */
const neededTypes = ["document", "xhr", "fetch", "script", "stylesheet", "eventsource"];

/** What the gate keeps from an app is our doing and not the app's, whichever site it is on. */
export function reportBlocks(
  context: BrowserContext,
  gate: Gate,
  tell: (incident: Incident, url: string) => void,
): void {
  const report = (url: string): void => {
    const trouble = gate.trouble(url);
    if (!trouble?.blocked) return;
    const cause = message("incident.blocked", {
      url: url.replace(/[?#].*/s, "").slice(0, 200),
      why: trouble.cause,
    });
    tell(incidentOf("network", cause), url);
  };
  context.on("requestfailed", (request) => {
    if (neededTypes.includes(request.resourceType())) report(request.url());
  });
  context.on("page", (page) =>
    page.on("websocket", (socket) => socket.on("socketerror", () => report(socket.url()))),
  );
}
