import { randomBytes } from "node:crypto";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { DeviceToken } from "@tapproof/api/devices";
import { joinServer } from "@tapproof/devices";
import { verbatim } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { type Answer, type Received, type StandIn, startProvider } from "@tapproof/testkit/models/index";
import sharp from "sharp";
import type { ServerProcess } from "../server/process.ts";

/** How often each kind of trouble was made. */
export const troubles: Record<string, number> = {};

/** Gives each kind its turn, once in `every` calls. */
function rota<Kind extends string>(every: number, kinds: Kind[]): () => Kind | undefined {
  let calls = 0;
  return () => {
    const kind = ++calls % every === 0 ? kinds[(calls / every) % kinds.length] : undefined;
    if (kind) troubles[kind] = (troubles[kind] ?? 0) + 1;
    return kind;
  };
}

const nextMishap = rota(17, ["link cut", "device restarted", "device fault", "device away for 30 s"]);
const create = { width: 412, height: 915, channels: 3, background: "white" } as const;
const blank = await sharp({ create }).jpeg().toBuffer();
/** A reader stops at the JPEG's end, so the bytes after it only make each frame a new one. */
const picture = (): Uint8Array => Buffer.concat([blank, randomBytes(20_000)]);

/** Registers a simulated device that keeps dropping out in the middle of actions, until `signal` is aborted. */
export async function joinUnsteady(
  server: ServerProcess,
  { name, pool, stride }: { name: string; pool: string; stride: number },
  signal: AbortSignal,
): Promise<void> {
  const { token } = await server.call<DeviceToken>("/api/devices", { name, pools: [pool] });
  const { hostname, port } = new URL(server.url);
  const url = `ws://${hostname}:${port}/portal`;
  const live = async (): Promise<void> => {
    const power = new AbortController();
    const switchOff = (): void => power.abort(0);
    let socket: Socket | undefined;
    const before = async (): Promise<void> => {
      const mishap = nextMishap();
      if (mishap === "device fault") throw new DeviceError("unavailable", verbatim("The screen is locked."));
      if (mishap) socket?.destroy();
      if (mishap === "device restarted") power.abort(2_000);
      if (mishap === "device away for 30 s") power.abort(30_000);
      await sleep(300);
    };
    const device = counterDevice({ before, picture, stride: () => stride });
    const createConnection = (): Socket => {
      socket = connect(Number(port), hostname);
      return socket;
    };
    signal.addEventListener("abort", switchOff);
    await joinServer(device, {
      url,
      token,
      identity: { deviceId: name },
      createConnection,
      signal: power.signal,
    });
    signal.removeEventListener("abort", switchOff);
    await sleep(power.signal.reason, undefined, { signal }).catch(() => undefined);
  };
  void (async () => {
    while (!signal.aborted) await live();
  })();
}

const call = (name: string, given: object = {}): Answer => ({ call: { name, arguments: given } });

/** It takes every goal to be counting to two, and every statement to say that the count is two. */
function play({ text, tools }: Received): Answer {
  const tool = tools[0]?.name;
  if (tool === "checks")
    return call("checks", { checks: ['"Count: 2" is shown'], covers: [/^Statement: (.*)/m.exec(text)?.[1]] });
  const count = Number(
    /Count: (\d+)/.exec(text.split(tool === "verdict" ? "Now:" : "Screen:")[1] ?? "")?.[1],
  );
  if (tool !== "verdict")
    return count >= 2 ? call("done") : call("tap", { node: Number(/#(\d+) button/.exec(text)?.[1]) });
  const holds = count === 2 && !text.includes("When this was attempted");
  const answer = holds !== text.includes("Is this statement FALSE?") ? "yes" : "no";
  return call("verdict", { observed: `The count is ${count}`, evidence: [`Count: ${count}`], answer });
}

const modelFaults = {
  "model overloaded": (): Answer => ({ status: 503 }),
  "model hung up": (): Answer => ({ drop: true }),
  "model refused the key": (): Answer => ({ status: 401 }),
  "model talked nonsense": (): Answer => "Certainly! Let me think about that.",
  "model never answered": () => new Promise<Answer>(() => {}),
};

/** A scripted model, behind a provider's wire format, that fails now and then. */
export async function startUnsteadyModel(): Promise<StandIn> {
  const nextFault = rota(7, Object.keys(modelFaults) as (keyof typeof modelFaults)[]);
  const model: StandIn = await startProvider({
    provider: "anthropic",
    answer(request) {
      model.requests.length = 0;
      const fault = nextFault();
      return fault ? modelFaults[fault]() : play(request);
    },
  });
  return { ...model, env: { ...model.env, TAPPROOF_MODEL_OPTIONS: "timeout=5" } };
}
