import { parseSuite } from "@tapproof/cases";
import { listenForDevices } from "@tapproof/devices";
import { openNetwork } from "@tapproof/testkit/devices/network";
import { buildCommand, demoApp, isBuilt, startPhone } from "@tapproof/testkit/devices/simulated-phone";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { onTestFinished, test } from "vitest";
import { runSuites } from "../src/index.ts";

const token = "the-token";
const built = isBuilt();
const missing = `The simulated phone needs a JDK and a build: ${buildCommand}`;

/** A test that needs the simulated phone. Without it the test is skipped, or under CI fails. */
export function phoneTest(name, body, timeoutMs?) {
  test(name, { timeout: timeoutMs }, ({ skip }) => {
    if (!built && process.env.CI) throw new Error(missing);
    skip(!built, missing);
    return body();
  });
}

/** The real server, and a network by which phones reach it. */
export async function lab(times = {}) {
  const badTokens = [];
  const onBadToken = (address) => badTokens.push(address);
  const listener = await listenForDevices({ host: "127.0.0.1", port: 0, token, onBadToken, ...times });
  const network = await openNetwork(listener.url);
  onTestFinished(async () => {
    await listener.close();
    network.close();
  });
  return {
    network,
    badTokens,
    device: () => listener.device(AbortSignal.timeout(60_000)),
    phone(options = {}) {
      const phone = startPhone({ url: network.url, token, ...options });
      onTestFinished(() => phone.kill());
      return phone;
    },
  };
}

export function run(device, cases, options = {}) {
  const suite = parseSuite(JSON.stringify({ suite: "Demo", app: demoApp, cases }), "demo.yaml");
  const suites = [{ suite, file: "demo.yaml" }];
  return runSuites({ suites, dataDir: scratchFolder(), device, phone: true, ...options });
}

export const shown = (text) => ({ expect: `"${text}" is shown` });

export const counting = (taps) =>
  Array.from({ length: taps }, (_, index) => ['Tap "Add one"', shown(`Count: ${index + 1}`)]).flat();

/** The taps that reached the phone's own app, once it has been released. */
export async function tapsOn(phone, device) {
  await device.close();
  await phone.said(/^driving false, inputs [1-9]/);
  return phone.lines.filter((line) => line.startsWith("counted")).length;
}
