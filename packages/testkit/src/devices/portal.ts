import { on, once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { listenForDevices } from "@tapproof/devices";
import { encodeFrame } from "@tapproof/protocol";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";

export const token = "the-token";
export const never = new AbortController().signal;
export const bounds = { x: 0, y: 0, width: 100, height: 40 };
export const tap = { kind: "tap", node: { ref: 1, bounds } } as const;
export const window = { reactionWindowMs: 0 };

export const frameOf = (byte) => ({
  image: Buffer.of(0xff, 0xd8, byte),
  width: 54,
  height: 120,
  rotation: 0,
  atMs: 5,
});

export function sightingOf(text, revision = 1) {
  const nodes = [{ ref: 1, window: 0, role: "text", text, bounds, visibility: "visible", state: {} }];
  const place = { app: "app", activity: "home", trail: ["home"] };
  const screen = { ...place, keyboard: false, width: 1080, height: 2400, rotation: 0, nodes };
  return { screen, revision, elapsedMs: 0, transients: [], reacted: true, settled: true, incidents: [] };
}

export const seen = (text, frames = {}) => ({ kind: "seen", sighting: sightingOf(text), frames });

export async function listen(options = {}) {
  const listener = await listenForDevices({ host: "127.0.0.1", port: 0, token, ...options });
  onTestFinished(() => listener.close());
  return listener;
}

/** Either end of a socket, played by hand. */
export function byHand(socket) {
  const messages = on(socket, "message");
  const peer = {
    socket,
    closed: new Promise((resolve) => socket.on("close", resolve)),
    send: (message) => socket.send(JSON.stringify(message)),
    sendFrame: (number) => socket.send(encodeFrame({ number, frame: frameOf(number) })),
    async next() {
      const [data, binary] = (await messages.next()).value;
      return binary ? data : JSON.parse(data);
    },
    async answer(outcome) {
      const request = await peer.next();
      peer.send({ type: "result", id: request.id, outcome });
      return request;
    },
  };
  onTestFinished(() => socket.terminate());
  return peer;
}

export async function dial(url, options = {}) {
  const peer = byHand(new WebSocket(url, { headers: { Authorization: `Bearer ${token}` }, ...options }));
  await once(peer.socket, "open");
  return peer;
}

export const hello = {
  type: "hello",
  protocol: 1,
  bootId: "boot-1",
  deviceId: "phone-1",
  name: "Pixel",
  kind: "android",
  model: "Pixel 8",
  os: "Android 14",
  version: "0.1.0",
  actions: ["tap", "levitate"],
};

/** A phone that has been welcomed. */
export async function phoneAt(url, identity = {}, options = {}) {
  const phone = await dial(url, options);
  phone.send({ ...hello, ...identity });
  await phone.next();
  return phone;
}

/** A network between a device and `url` whose connections can be cut. */
export async function cuttable(url) {
  const sockets = new Set<Socket>();
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("error", () => to.destroy()).on("close", () => to.destroy());
      from.pipe(to);
    }
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    cut();
  });
  return { url: `ws://127.0.0.1:${(proxy.address() as AddressInfo).port}/portal`, cut };
}
