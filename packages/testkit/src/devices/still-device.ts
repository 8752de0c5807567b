import type { Device, Observation } from "@tapproof/protocol";

/** A device that always shows one text, and remembers which apps it was asked to open. */
export function stillDevice(text: string): Device & { opened: string[]; closed: boolean } {
  const bounds = { x: 0, y: 0, width: 200, height: 40 };
  const observe = async (): Promise<Observation> => ({
    screen: {
      app: "app",
      activity: "home",
      trail: ["home"],
      keyboard: false,
      width: 412,
      height: 915,
      rotation: 0,
      nodes: [{ ref: 1, window: 0, role: "text", text, bounds, visibility: "visible", state: {} }],
    },
    revision: 1,
    elapsedMs: 0,
    transients: [],
    reacted: false,
    settled: true,
    incidents: [],
    frames: {
      b: Promise.resolve({ image: Buffer.from(text), width: 412, height: 915, rotation: 0, atMs: 0 }),
    },
  });
  return {
    capabilities: { name: "still", actions: [] },
    opened: [],
    closed: false,
    observe,
    reset(app) {
      this.opened.push(app);
      return observe();
    },
    act: async () => ({ kind: "refused", reason: "gone" }),
    waitForChange: (_revision, timeoutMs) =>
      new Promise((resolve) => setTimeout(resolve, timeoutMs)).then(observe),
    async close() {
      this.closed = true;
    },
  };
}
