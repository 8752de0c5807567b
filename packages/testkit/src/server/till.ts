import { once } from "node:events";
import { createServer } from "node:http";
import { startProvider } from "@tapproof/testkit/models/index";
import { call, judging, numberOf } from "../verdicts.ts";

/** A one-page app whose button can be reworded, and a scripted model that knows how to use it. */
export async function startTill() {
  const state = { button: "Pay", modelIsUp: true };
  const site = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html" });
    response.end(`<!doctype html><meta name="viewport" content="width=device-width">
      <style>body { font: 20px sans-serif; padding: 16px } button { font: inherit; padding: 12px 32px }</style>
      <h1>Cart</h1><p>Soup, 4.50</p><p id="out">Unpaid</p>
      <button onclick="out.textContent = 'Thanks'">${state.button}</button>`);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const provider = await startProvider({
    provider: "anthropic",
    answer(request) {
      if (!state.modelIsUp) return { status: 401, message: "The provider is switched off" };
      const { text, tools } = request;
      if (tools[0].name === "verdict")
        return judging(text.includes("When this was attempted") ? "no" : "yes", ["Thanks"])(request);
      if (tools[0].name === "checks")
        return call("checks", { checks: ['"Thanks" is shown'], covers: [/^Statement: (.*)/m.exec(text)[1]] });
      return numberOf(request, "Thanks")
        ? call("done")
        : call("tap", { node: Number(/#(\d+) button/.exec(text)[1]) });
    },
  });
  return Object.assign(state, {
    url: `http://127.0.0.1:${site.address().port}/`,
    provider,
    steps: ["Settle up", { expect: "The shop is grateful" }],
    async close() {
      site.close().closeAllConnections();
      await provider.close();
    },
  });
}
