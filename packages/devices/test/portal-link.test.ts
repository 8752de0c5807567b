import { once } from "node:events";
import { readFileSync } from "node:fs";
import { wireLimits } from "@tapproof/protocol";
import {
  dial,
  frameOf,
  hello,
  listen,
  never,
  phoneAt,
  seen,
  tap,
  token,
  window,
} from "@tapproof/testkit/devices/portal";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";

async function linked(options = {}) {
  const listener = await listen(options);
  const phone = await phoneAt(listener.url);
  const device = await listener.device(never);
  // No phone played by hand would answer the release.
  vi.spyOn(device, "close").mockResolvedValue();
  return { listener, url: listener.url, phone, device };
}

const errorOf = (work) =>
  work.then(
    () => "no error",
    (error) => error,
  );
const textOf = (observation) => observation.screen.nodes[0].text;

describe("connecting", () => {
  test.each([
    ["a wrong token", "/portal", { Authorization: "Bearer the-toke" }, 401],
    ["no token", "/portal", {}, 401],
    ["a token in the query", `/portal?token=${token}`, {}, 401],
    ["another path", "/", { Authorization: `Bearer ${token}` }, 404],
  ])("%s is refused before the upgrade", async (_, path, headers, status) => {
    const { url } = await listen();
    const [error] = await once(new WebSocket(new URL(path, url), { headers }), "error");
    expect(error.message).toBe(`Unexpected server response: ${status}`);
  });

  test.each([
    ["a later version", { ...hello, protocol: 2 }, 4400],
    ["a later version whose hello has another shape", { type: "hello", protocol: 2 }, 4400],
    ["a result before the hello", { type: "result", id: "1", outcome: { kind: "ok" } }, 1002],
    ["no hello", { type: "chatter" }, 1002],
  ])("%s is hung up on", async (_, message, code) => {
    const phone = await dial((await listen({ helloMs: code === 4400 ? 10_000 : 100 })).url);
    phone.send(message);
    expect(await phone.closed).toBe(code);
  });

  test("a port that is in use is named, with what to do", async () => {
    const port = Number(new URL((await listen()).url).port);
    await expect(listen({ port })).rejects.toThrow(
      `127.0.0.1:${port}: the port is in use. End the other run`,
    );
  });

  test("the wait for a device ends with its signal, or with the listener", async () => {
    const listener = await listen();
    await expect(listener.device(AbortSignal.timeout(10))).rejects.toMatchObject({ name: "TimeoutError" });
    const waiting = errorOf(listener.device(never));
    await listener.close();
    expect(await waiting).toMatchObject({ code: "unavailable" });
  });

  test("a device offers only the actions that both ends know", async () => {
    expect((await linked()).device.capabilities).toEqual({
      name: "android",
      model: "Pixel 8 Android 14",
      actions: ["tap"],
    });
  });

  test("a newer connection of the same device replaces the older, and is asked again", async () => {
    const { url, phone, device } = await linked();
    const observing = device.observe(never);
    const first = await phone.next();
    expect(await (await phoneAt(url)).answer(seen("Newer"))).toEqual(first);
    expect(textOf(await observing)).toBe("Newer");
    expect(await phone.closed).toBe(4409);
  });

  test("another device with the token cannot take over a run, even during an outage, but can have the next", async () => {
    const listener = await listen();
    const phone = await phoneAt(listener.url);
    const device = await listener.device(never);
    const observing = device.observe(never);
    phone.socket.terminate();
    const other = await dial(listener.url);
    other.send({ ...hello, deviceId: "phone-2" });
    expect(await other.closed).toBe(4409);

    const back = await phoneAt(listener.url);
    await back.answer(seen("Mine"));
    expect(textOf(await observing)).toBe("Mine");
    await Promise.all([device.close(), back.answer({ kind: "ok" })]);
    const next = await phoneAt(listener.url, { deviceId: "phone-2" });
    expect((await listener.device(never)).identity.deviceId).toBe("phone-2");
    await Promise.all([listener.close(), next.answer({ kind: "ok" })]);
  });

  test("a silent peer is dropped", async () => {
    const phone = await phoneAt((await listen({ pingMs: 100 })).url, {}, { autoPong: false });
    expect(await phone.closed).toBe(1006);
  });

  test("closing releases the device, with a code that lets it come back for the next run", async () => {
    const listener = await listen();
    const phone = await phoneAt(listener.url);
    await listener.device(never);
    const [, request] = await Promise.all([listener.close(), phone.answer({ kind: "ok" })]);
    expect([request.op, await phone.closed]).toEqual(["release", 1001]);
  });
});

describe("a request", () => {
  test("carries the reset mode and whole milliseconds, and brings back what the device said", async () => {
    const { phone, device } = await linked({ resetMode: "clear" });
    const [reset, asked] = await Promise.all([
      device.reset("com.shop", never),
      phone.answer({ ...seen("A"), reset: "cleared" }),
    ]);
    expect([asked, reset]).toMatchObject([
      { op: "reset", app: "com.shop", mode: "clear" },
      { reset: "cleared" },
    ]);
    const [, wait] = await Promise.all([device.waitForChange(1, 99.2, never), phone.answer(seen("A"))]);
    expect(wait).toMatchObject({ op: "wait", revision: 1, timeoutMs: 100 });
    void phone.answer({ ...seen("A"), fieldHolds: "ab" });
    expect(await device.act(tap, window, never)).toMatchObject({ kind: "done", fieldHolds: "ab" });
    void phone.answer({ kind: "refused", reason: "moved" });
    expect(await device.act(tap, window, never)).toEqual({ kind: "refused", reason: "moved" });
    void phone.answer({ kind: "error", code: "unavailable", message: "Turn the service on." });
    expect(await errorOf(device.check(never))).toMatchObject({
      name: "DeviceError",
      code: "unavailable",
      message: "Turn the service on.",
    });
  });

  test("passes over stale results, stray frames, a second hello and unknown messages", async () => {
    const { phone, device } = await linked();
    const observing = device.observe(never);
    phone.send({ type: "result", id: "older", outcome: seen("Stale") });
    phone.send({ type: "result", id: "older", outcome: {} });
    phone.send({ type: "battery" });
    phone.send({ type: "no-frame" });
    phone.send({ ...hello, bootId: "boot-2" });
    phone.socket.send(Buffer.from("not a frame"));
    const { id } = await phone.answer(seen("Fresh"));
    phone.send({ type: "result", id, outcome: seen("Twice") });
    expect(textOf(await observing)).toBe("Fresh");
    void phone.answer(seen("Next"));
    expect(textOf(await device.observe(never))).toBe("Next");
  });

  test("with an invalid or ill-fitting answer is unreadable, and the link goes on", async () => {
    const { invalid } = JSON.parse(
      readFileSync(new URL("../../protocol/fixtures/wire/from-device.json", import.meta.url), "utf8"),
    );
    const outcomes = invalid
      .filter(({ message }) => message.id === "r-1")
      .map(({ message }) => message.outcome);
    const { phone, device } = await linked();
    for (const outcome of [...outcomes, { kind: "ok" }]) {
      void phone.answer(outcome);
      expect(await errorOf(device.observe(never))).toMatchObject({ code: "unreadable" });
    }
    void phone.next().then(() => phone.socket.send("{"));
    expect(await errorOf(device.observe(never))).toMatchObject({ code: "unreadable" });
    void phone.answer(seen("Fine"));
    expect(textOf(await device.observe(never))).toBe("Fine");
  });

  test("with an oversized answer is unreadable, and is not asked again", async () => {
    const { url, phone, device } = await linked();
    void phone.answer(seen("x".repeat(wireLimits.textBytes)));
    expect(await errorOf(device.observe(never))).toMatchObject({
      code: "unreadable",
      message: expect.stringContaining("over 4194304 bytes"),
    });
    const back = await phoneAt(url);
    const [, request] = await Promise.all([device.check(never), back.answer({ kind: "ok" })]);
    expect(request.op).toBe("check");
  });

  test("that gets no answer is cancelled at its deadline", async () => {
    const { phone, device } = await linked({ answerMs: 50 });
    expect(await errorOf(device.observe(never))).toMatchObject({
      code: "lost",
      message: expect.stringContaining('did not answer "observe"'),
    });
    const { id } = await phone.next();
    expect(await phone.next()).toEqual({ type: "cancel", id });
  });

  test.each([false, true])("that is aborted is cancelled (link down: %s)", async (down) => {
    const listener = await listen();
    const phone = await phoneAt(listener.url);
    const device = await listener.device(never);
    const stop = new AbortController();
    const waiting = errorOf(device.waitForChange(1, 60_000, stop.signal));
    const { id } = await phone.next();
    if (down) {
      phone.socket.terminate();
      await vi.waitUntil(() => !device.link.connected, 10_000);
    }
    stop.abort("enough");
    expect(await waiting).toBe("enough");
    const hearer = down ? await phoneAt(listener.url) : phone;
    expect(await hearer.next()).toEqual({ type: "cancel", id });
    await Promise.all([listener.close(), hearer.answer({ kind: "ok" })]);
  });

  test("is lost when the device restarts, as is the rest of its case, and the next case works", async () => {
    const { url, phone, device } = await linked();
    const acting = errorOf(device.act(tap, window, never));
    await phone.next();
    const restarted = await phoneAt(url, { bootId: "boot-2" });
    expect(await acting).toMatchObject({ code: "lost", message: expect.stringContaining("restarted") });
    expect(await errorOf(device.observe(never))).toMatchObject({ code: "lost" });
    const [, first] = await Promise.all([device.reset("app", never), restarted.answer(seen("A"))]);
    expect(first.op).toBe("reset");
    void restarted.answer(seen("B"));
    expect(textOf(await device.observe(never))).toBe("B");
  });

  test("to wait that an outage held up ends on the screen as it is now, not the one remembered", async () => {
    const { url, phone, device } = await linked();
    const waiting = device.waitForChange(1, 1_000, never);
    await phone.next();
    const back = await phoneAt(url);
    await back.answer(seen("Loading"));
    await back.answer(seen("Paid"));
    expect(textOf(await waiting)).toBe("Paid");
  });

  test("to reset outlasts a restart that came before it was sent", async () => {
    const { url, phone, device } = await linked();
    phone.socket.terminate();
    await vi.waitUntil(() => !device.link.connected, 10_000);
    const resetting = device.reset("app", never);
    await (await phoneAt(url, { bootId: "boot-2" })).answer(seen("A"));
    expect(textOf(await resetting)).toBe("A");
  });

  test("waits a bounded time for a device that has left, and works again once it is back", async () => {
    const { url, phone, device } = await linked({ reconnectMs: 50 });
    phone.socket.terminate();
    for (const ask of [
      () => device.observe(never),
      () => device.reset("a", never),
      () => device.reset("b", never),
    ]) {
      expect(await errorOf(ask())).toMatchObject({
        code: "lost",
        message: expect.stringContaining("was not back"),
      });
    }
    const back = await phoneAt(url);
    expect(await back.next()).toMatchObject({ type: "cancel" });
    const [, request] = await Promise.all([device.reset("c", never), back.answer(seen("A"))]);
    expect(request.app).toBe("c");
  });
});

describe("a frame", () => {
  const promise = async ({ phone, device }, frames) => {
    void phone.answer(seen("A", frames));
    return (await device.observe(never)).frames;
  };

  test("comes after its result, before it, in any order, or once for several results", async () => {
    const link = await linked();
    link.phone.sendFrame(3);
    const first = await promise(link, { a: 1, b: 2 });
    link.phone.sendFrame(2);
    link.phone.sendFrame(1);
    const second = await promise(link, { a: 1, b: 3 });
    expect(await Promise.all([first.a, first.b, second.a, second.b])).toEqual([1, 2, 1, 3].map(frameOf));
  });

  test("that is withdrawn, overdue or cut off by the end is undefined", async () => {
    const patient = await linked({ frameMs: 600_000 });
    const { a, b } = await promise(patient, { a: 1, b: 2 });
    patient.phone.send({ type: "no-frame", frame: 1, reason: "A secure screen." });
    expect(await a).toBeUndefined();
    await patient.listener.close();
    expect(await b).toBeUndefined();
    expect(await (await promise(await linked({ frameMs: 20 }), { b: 1 })).b).toBeUndefined();
  });

  test("from before a restart is never taken for one after it", async () => {
    const link = await linked();
    link.phone.sendFrame(1);
    await promise(link, { b: 1 });
    const phone = await phoneAt(link.url, { bootId: "boot-2" });
    const [{ frames }] = await Promise.all([
      link.device.reset("app", never),
      phone.answer(seen("A", { b: 1 })),
    ]);
    phone.send({ type: "no-frame", frame: 1, reason: "" });
    expect(await frames.b).toBeUndefined();
  });

  test("is let go once many newer ones have been promised, or have come unasked", async () => {
    const link = await linked({ frameMs: 600_000 });
    const { b: oldest } = await promise(link, { b: 1 });
    for (let number = 2; number < 20; number++) await promise(link, { b: number });
    expect(await oldest).toBeUndefined();
    for (let number = 100; number < 110; number++) link.phone.sendFrame(number);
    const { a, b } = await promise(link, { a: 100, b: 109 });
    await link.listener.close();
    expect([await a, await b]).toEqual([undefined, frameOf(109)]);
  });
});
