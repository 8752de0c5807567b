import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type StandIn, startProvider } from "@tapproof/testkit/models/index";

/** What the sample's page asks for, and its person signs in with. They open nothing else. */
export const pin = "sample-pin-4821";
export const password = "the sample's password";

export interface SampleApp {
  url: string;
  /** While this is set, the page's button has another name, so that a recording heals. */
  reworded: boolean;
  close(): void;
}

/** Serves a project's `app.html`, and checks its PIN, which is therefore in no stored page. */
export async function serveApp(project: string): Promise<SampleApp> {
  const page = await readFile(join(project, "app.html"), "utf8");
  const server = createServer((request, response) => {
    if (request.method === "POST") response.writeHead(request.headers["x-pin"] === pin ? 200 : 403).end();
    else
      response
        .setHeader("Content-Type", "text/html")
        .end(app.reworded ? page.replace(">Pay<", ">Buy<") : page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const app: SampleApp = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    reworded: false,
    close: () => server.close().closeAllConnections(),
  };
  return app;
}

/** A scripted model that can carry out the sample's free-form steps. */
export function startModel(): Promise<StandIn> {
  const call = (name: string, given: Record<string, unknown> = {}) => ({ call: { name, arguments: given } });
  return startProvider({
    provider: "anthropic",
    model: "scripted",
    answer({ text, tools }) {
      const statement = /^Statement: (.*)/m.exec(text)?.[1];
      if (tools[0]?.name === "checks")
        return call("checks", { checks: ['"Thanks" is shown'], covers: [statement] });
      if (tools[0]?.name === "verdict") {
        const answer = /When this was attempted|Is this statement FALSE/.test(text) ? "no" : "yes";
        return call("verdict", { observed: "It says thanks.", evidence: ["Thanks"], answer });
      }
      const screen = text.slice(text.indexOf("Screen:"));
      return screen.includes('"Thanks"')
        ? call("done")
        : call("tap", { node: Number(/#(\d+) button/.exec(screen)?.[1]) });
    },
  });
}
