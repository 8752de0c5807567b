import { randomBytes, randomUUID } from "node:crypto";
import type { DeviceToken } from "@tapproof/api/devices";
import type { SuiteJson } from "@tapproof/cases";
import { joinServer } from "@tapproof/devices";
import { type CounterOptions, counterDevice } from "@tapproof/testkit/devices/counter-device";
import type { ServerProcess } from "./process.ts";

/** Each case counts to three, so a tap that is lost, repeated or made by a second driver fails it. */
export function countingSuite(cases: number): SuiteJson {
  const steps = [1, 2, 3].flatMap((count) => ['Tap "Add"', { expect: `"Count: ${count}" is shown` }]);
  return {
    suite: `Counting ${randomUUID()}`,
    url: "http://counter.test/",
    cases: Array.from({ length: cases }, (_, at) => ({ name: `Case ${at + 1}`, steps })),
  };
}

/** A frame that no server has seen. It only begins as a JPEG, without which a server would drop it. */
export function newFrame(bytes: number): Uint8Array {
  return Buffer.concat([Buffer.from([0xff, 0xd8]), randomBytes(bytes)]);
}

/** Registers a simulated device, and keeps it joined until `signal` is aborted. */
export async function joinCounter(
  server: ServerProcess,
  name: string,
  pool: string,
  options: CounterOptions,
  signal: AbortSignal,
): Promise<void> {
  const { token } = await server.call<DeviceToken>("/api/devices", { name, pools: [pool] });
  const url = `${server.url.replace("http", "ws")}/portal`;
  void joinServer(counterDevice(options), { url, token, signal, backoff: { firstMs: 100, longestMs: 400 } });
}
