import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setImmediate as turn } from "node:timers/promises";
import { wireLimits } from "@tapproof/protocol";
import {
  byHand,
  cuttable,
  frameOf,
  listen,
  never,
  sightingOf,
  tap,
  token,
  window,
} from "@tapproof/testkit/devices/portal";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { joinServer } from "../src/portal/join/join.ts";

/** A device that shows how often it has been acted on. */
function counter(duringAct = async () => {}) {
  const observe = async () => ({
    ...sightingOf(`Count ${device.acts}`, device.acts),
    frames: { b: Promise.resolve(frameOf(device.acts)) },
  });
  const device = {
    acts: 0,
    capabilities: { name: "counter", actions: ["tap", "open"] },
    observe,
    reset: vi.fn(observe),
    async act() {
      device.acts++;
      await duringAct();
      return { kind: "done", observation: await observe() };
    },
    waitForChange: async (_revision, _timeoutMs, signal) =>
      once(signal, "abort").then(() => signal.throwIfAborted()),
    async close() {},
  };
  return device;
}

function join(device, url, options = {}) {
  const leave = new AbortController();
  const backoff = { firstMs: 1, longestMs: 5 };
  const ended = joinServer(device, { url, token, signal: leave.signal, backoff, ...options }).catch(
    (error) => error,
  );
  onTestFinished(async () => {
    leave.abort();
    await ended;
  });
  return { ended, leave };
}

/** A server played by hand. */
async function serve(options = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, ...options });
  await once(server, "listening");
  onTestFinished(() => server.close());
  const accept = async () => {
    const peer = byHand((await once(server, "connection"))[0]);
    const hello = await peer.next();
    peer.send({ type: "welcome", protocol: 1 });
    return { ...peer, hello };
  };
  return { url: `ws://127.0.0.1:${server.address().port}/portal`, accept };
}

test("100 cuts before, during and after an action do nothing twice, and lose no answer", async () => {
  const listener = await listen({ frameMs: 50 });
  const network = await cuttable(listener.url);
  let cutDuring = false;
  const phone = counter(async () => {
    if (cutDuring) network.cut();
    await turn();
  });
  join(phone, network.url);
  const device = await listener.device(never);

  const plan = fc.sample(fc.tuple(fc.constantFrom("before", "during", "after"), fc.nat(4)), {
    seed: 7,
    numRuns: 100,
  });
  for (const [index, [when, turns]] of plan.entries()) {
    cutDuring = when === "during";
    if (when === "before") network.cut();
    const acting = device.act(tap, window, never);
    if (when === "after") {
      while (phone.acts === index) await turn();
      for (let left = turns; left > 0; left--) await turn();
      network.cut();
    }
    const { screen, frames } = (await acting).observation;
    expect(screen.nodes[0].text).toBe(`Count ${index + 1}`);
    expect([frameOf(index + 1), undefined]).toContainEqual(await frames.b);
  }
  expect(phone.acts).toBe(100);
});

test("a request that comes again is answered from memory, with its frame", async () => {
  const { url, accept } = await serve();
  const phone = counter();
  join(phone, url);
  const exchange = async () => {
    const server = await accept();
    server.send({ type: "request", id: "1", op: "act", action: tap, ...window });
    const got = [server.hello, await server.next(), await server.next()];
    server.socket.terminate();
    return got;
  };
  expect(await exchange()).toEqual(await exchange());
  expect(phone.acts).toBe(1);
});

test("a wait that is cancelled frees the device for the next request", async () => {
  const listener = await listen();
  join(counter(), listener.url);
  const device = await listener.device(never);
  await expect(device.waitForChange(0, 600_000, AbortSignal.timeout(50))).rejects.toThrow();
  expect(await (await device.observe(never)).frames.b).toEqual(frameOf(0));
});

test("an unknown op or action is answered as unsupported, and other junk is passed over", async () => {
  const fixtures = JSON.parse(
    readFileSync(new URL("../../protocol/fixtures/wire/from-server.json", import.meta.url), "utf8"),
  );
  const { url, accept } = await serve();
  join(counter(), url);
  const server = await accept();
  for (const { message } of [...fixtures.invalid, ...fixtures.ignored]) server.send(message);
  for (const { message } of fixtures.unsupported) {
    server.send(message);
    expect(await server.next()).toMatchObject({ id: "r-1", outcome: { kind: "error", code: "unsupported" } });
  }
});

test.each(["file:///suite.yaml", " FILE:/suite.yaml", "fi\tle:///suite.yaml"])(
  "%j is not opened",
  async (target) => {
    const listener = await listen();
    const phone = counter();
    join(phone, listener.url);
    const device = await listener.device(never);
    await expect(device.reset(target, never)).rejects.toMatchObject({
      message: expect.stringContaining("does not open file: URLs"),
      reason: { code: "join.no-files" },
    });
    await expect(device.act({ kind: "open", target }, window, never)).rejects.toThrow(
      "does not open file: URLs",
    );
    expect([phone.reset.mock.calls, phone.acts]).toEqual([[], 0]);
  },
);

test("a screen or a frame over the cap is reported, not sent", async () => {
  const listener = await listen({ frameMs: 600_000 });
  const phone = counter();
  const image = Buffer.alloc(wireLimits.binaryBytes);
  phone.observe = async () => ({
    ...sightingOf("A"),
    frames: { b: Promise.resolve({ ...frameOf(0), image }) },
  });
  phone.reset = async () => ({ ...sightingOf("x".repeat(wireLimits.textBytes)), frames: {} });
  join(phone, listener.url);
  const device = await listener.device(never);
  expect(await (await device.observe(never)).frames.b).toBeUndefined();
  await expect(device.reset("app", never)).rejects.toThrow("Test it with less data.");
});

test("a refused token stops at once", async () => {
  const onBadToken = vi.fn();
  const { ended } = join(counter(), (await listen({ onBadToken })).url, { token: "another" });
  expect(await ended).toMatchObject({ message: expect.stringContaining("refused the token") });
  expect(onBadToken.mock.calls).toEqual([["127.0.0.1"]]);
});

test.each([
  [4400, "another version"],
  [4401, "revoked"],
  [4409, "Another device"],
])("close code %i is final", async (code, words) => {
  const { url, accept } = await serve();
  const { ended } = join(counter(), url);
  (await accept()).socket.close(code);
  expect(await ended).toMatchObject({ message: expect.stringContaining(words) });
});

test("a server that stays down is tried less and less often, with jitter, and then given up", async () => {
  let tries = 0;
  const { url } = await serve({ verifyClient: (_, done) => done(false, ++tries > 5 ? 403 : 503) });
  const delays = [];
  const options = {
    backoff: { firstMs: 4, longestMs: 32 },
    random: () => 0.5,
    onState: ({ inMs }) => delays.push(inMs),
  };
  expect(await join(counter(), url, options).ended).toMatchObject({ code: "unavailable" });
  expect(delays).toEqual([3, 6, 12, 24, 24]);

  const down = await serve({ verifyClient: (_, done) => done(false, 503) });
  expect(await join(counter(), down.url, { backoff: { firstMs: 1, budgetMs: 30 } }).ended).toMatchObject({
    code: "unreachable",
    message: expect.stringContaining("HTTP 503"),
  });
});

test("a silent server is dropped, and a good connection starts the backoff anew", async () => {
  const { url, accept } = await serve({ autoPong: false });
  const delays = [];
  const onState = (state) => state.kind === "retrying" && delays.push(state.inMs);
  const { ended, leave } = join(counter(), url, { pingMs: 150, random: () => 1, onState });
  for (let connections = 0; connections < 3; connections++) await accept();
  leave.abort();
  expect([await ended, delays]).toEqual([undefined, [1, 1]]);
});
