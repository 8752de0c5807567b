import { setTimeout as sleep } from "node:timers/promises";
import type { JoiningDevice } from "@tapproof/devices";
import type { Frame, Observation, ScreenNode } from "@tapproof/protocol";

export interface CounterOptions {
  /** Awaited before each reset and each action. It may throw, or take its time. */
  before?: (op: "reset" | "act", signal: AbortSignal) => unknown;
  /** What one tap adds. Anything but 1 is a bug in the app. */
  stride?: () => number;
  /** The JPEG of each frame. Without it there are none. */
  picture?: () => Uint8Array;
}

const display = { width: 412, height: 915 };

function node(ref: number, role: ScreenNode["role"], text: string): ScreenNode {
  const bounds = { x: 20, y: 60 * ref, width: 200, height: 40 };
  return {
    ref,
    window: 0,
    role,
    text,
    bounds,
    visibility: "visible",
    state: { clickable: role === "button" },
  };
}

/** A device that costs next to nothing, for testing what drives devices. Its app shows "Count: 0" and "Add". */
export function counterDevice({ before, stride = () => 1, picture }: CounterOptions = {}): JoiningDevice {
  let count = 0;
  let revision = 0;
  const look = (): Observation => {
    const frame: Frame | undefined = picture && { image: picture(), ...display, rotation: 0, atMs: 0 };
    const nodes = [node(1, "text", `Count: ${count}`), node(2, "button", "Add")];
    return {
      screen: {
        app: "counter",
        activity: "Main",
        trail: ["Main"],
        keyboard: false,
        ...display,
        rotation: 0,
        nodes,
      },
      ...{ revision, elapsedMs: 0, transients: [], reacted: true, settled: true, incidents: [] },
      frames: frame ? { b: Promise.resolve(frame) } : {},
    };
  };
  return {
    capabilities: { name: "counter", actions: ["tap"] },
    async reset(_app, signal) {
      await before?.("reset", signal);
      count = 0;
      revision++;
      return look();
    },
    async act(_action, _options, signal) {
      await before?.("act", signal);
      count += stride();
      revision++;
      return { kind: "done", observation: look() };
    },
    observe: async () => look(),
    waitForChange: (_revision, timeoutMs, signal) => sleep(timeoutMs, undefined, { signal }).then(look),
    close: async () => {},
  };
}
