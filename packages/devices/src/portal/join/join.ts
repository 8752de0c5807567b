import { randomUUID } from "node:crypto";
import { hostname, platform } from "node:os";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type Message, message } from "@tapproof/messages";
import { DeviceError, type Hello, protocolVersion } from "@tapproof/protocol";
import { defaultPingMs } from "../socket.ts";
import { Answers, type JoiningDevice } from "./answers.ts";
import { connect } from "./connection.ts";

interface Backoff {
  firstMs: number;
  longestMs: number;
  /** How long to keep trying without one good connection. */
  budgetMs: number;
}

export type JoinState = { kind: "connected" } | { kind: "retrying"; reason: Message; inMs: number };

export interface JoinOptions {
  /** A ws:// or wss:// URL, ending in /portal. */
  url: string;
  token: string;
  signal?: AbortSignal;
  identity?: Partial<Pick<Hello, "deviceId" | "name" | "kind" | "model" | "os" | "version">>;
  onState?: (state: JoinState) => void;
  /** Takes the place of the network. */
  createConnection?: () => Duplex;
  pingMs?: number;
  backoff?: Partial<Backoff>;
  random?: () => number;
}

const defaultBackoff: Backoff = { firstMs: 1_000, longestMs: 30_000, budgetMs: 30 * 60_000 };

/**
 * Lets a server drive `device`, as the portal lets it drive a phone. Resolves once `signal` is aborted, and
 * throws a DeviceError when the server refuses for good or stays out of reach. The device is left open.
 */
export async function joinServer(device: JoiningDevice, options: JoinOptions): Promise<void> {
  const { url, onState, pingMs = defaultPingMs, random = Math.random } = options;
  const { signal = new AbortController().signal } = options;
  const { firstMs, longestMs, budgetMs } = { ...defaultBackoff, ...options.backoff };
  const answers = new Answers(device);
  const hello: Hello = {
    type: "hello",
    protocol: protocolVersion,
    bootId: randomUUID(),
    deviceId: randomUUID(),
    name: hostname(),
    kind: "browser",
    model: device.capabilities.name,
    os: platform(),
    version: "",
    actions: [...device.capabilities.actions],
    ...options.identity,
  };

  let failures = 0;
  let downSince = performance.now();
  try {
    while (!signal.aborted) {
      let welcomed = false;
      const onWelcome = (): void => {
        welcomed = true;
        onState?.({ kind: "connected" });
      };
      const { final, reason } = await connect({ ...options, hello, answers, pingMs, signal, onWelcome });
      if (signal.aborted) return;
      if (final) throw new DeviceError("unavailable", reason);
      if (welcomed) [failures, downSince] = [0, performance.now()];
      if (performance.now() - downSince >= budgetMs) {
        throw new DeviceError("unreachable", message("join.gave-up", { url, why: reason }));
      }
      // The jitter keeps devices that lost the same server from all coming back at once.
      const inMs = Math.min(longestMs, firstMs * 2 ** failures++) * (0.5 + random() / 2);
      onState?.({ kind: "retrying", reason, inMs });
      await sleep(inMs, undefined, { signal }).catch(() => undefined);
    }
  } finally {
    answers.cancelAll();
  }
}
