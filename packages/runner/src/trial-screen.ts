import { message } from "@tapproof/messages";
import { type Device, DeviceError, type Observation, type ScreenNode } from "@tapproof/protocol";

const display = { width: 412, height: 915 };

const common = { window: 0, visibility: "visible" } as const;
const nodes: ScreenNode[] = [
  {
    ...common,
    ref: 1,
    role: "heading",
    text: "Welcome",
    bounds: { x: 24, y: 80, width: 364, height: 56 },
    state: {},
  },
  {
    ...common,
    ref: 2,
    role: "button",
    text: "Continue",
    bounds: { x: 24, y: 200, width: 364, height: 56 },
    state: { clickable: true },
  },
];

export const trialQuestions = { agent: "Go on to the next page", verifier: "The screen greets the user" };

async function draw(): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  const shapes = nodes.map(
    ({ text, state, bounds: { x, y, width, height } }) =>
      `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${state.clickable ? "#bcd" : "#fff"}"/>` +
      `<text x="${x + 16}" y="${y + 37}" font-family="sans-serif" font-size="26">${text}</text>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${display.width}" height="${display.height}">${shapes.join("")}</svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: "#fff" }).jpeg().toBuffer();
}

/** One drawn screen to ask a model about. It needs no browser, and sends a provider nothing of the user's. */
export async function trialScreen(): Promise<Device> {
  const frame = { image: await draw(), ...display, rotation: 0, atMs: 0 };
  const observe = async (): Promise<Observation> => ({
    screen: {
      app: "trial",
      activity: "Start",
      trail: ["Start"],
      keyboard: false,
      ...display,
      rotation: 0,
      nodes,
    },
    revision: 0,
    elapsedMs: 0,
    transients: [],
    reacted: false,
    settled: true,
    incidents: [],
    frames: { b: Promise.resolve(frame) },
  });
  return {
    capabilities: { name: "trial", actions: [] },
    reset: observe,
    observe,
    waitForChange: observe,
    act: () => Promise.reject(new DeviceError("unsupported", message("trial.look-only"))),
    close: async () => undefined,
  };
}
