import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { message } from "@tapproof/messages";
import { type Device, DeviceError } from "@tapproof/protocol";
import { type BrowserOptions, openBrowser } from "../browser/device.ts";
import type { Gate } from "../browser/gate.ts";

export type CheckedDevice = Device & {
  /** Throws unless the device can read a screen and take a picture of it. */
  check(signal: AbortSignal): Promise<void>;
};

const trialText = "Tapproof is ready";
const trialPage = `<!doctype html><meta name="viewport" content="width=device-width"><h1>${trialText}</h1>`;

/** A browser's first picture can be slower than a frame is waited for. */
const mostPictures = 3;

async function openTrialPage(browser: Device, url: string, signal: AbortSignal): Promise<void> {
  for (let pictures = 0; pictures < mostPictures; pictures++) {
    const { screen, frames } = await browser.reset(url, signal);
    if (!screen.nodes.some(({ text }) => text === trialText)) break;
    if (await frames.b) return;
  }
  throw new DeviceError("unavailable", message("browser.failed-trial"));
}

async function check(browser: Device, gate: Gate | undefined, signal: AbortSignal): Promise<void> {
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(trialPage),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const shut = gate?.admit(port);
  try {
    await openTrialPage(browser, `http://127.0.0.1:${port}/`, signal);
  } finally {
    shut?.();
    server.close();
    server.closeAllConnections();
  }
}

function withResetKind(browser: Device): Device {
  const fork = browser.fork?.bind(browser);
  return {
    capabilities: browser.capabilities,
    reset: async (app, signal) => ({ ...(await browser.reset(app, signal)), reset: "new-session" }),
    observe: browser.observe.bind(browser),
    act: browser.act.bind(browser),
    waitForChange: browser.waitForChange.bind(browser),
    fork: fork && (() => withResetKind(fork())),
    guardWrites: browser.guardWrites?.bind(browser),
    close: browser.close.bind(browser),
  };
}

/** The browser device with what a phone also gives: a check of its health, and the kind of reset in each reset's observation. */
export async function openCheckedBrowser(options?: BrowserOptions): Promise<CheckedDevice> {
  const browser = await openBrowser(options);
  return { ...withResetKind(browser), check: (signal) => check(browser, options?.gate, signal) };
}
