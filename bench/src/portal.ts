import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { listenForDevices } from "@tapproof/devices";
import { loadSuite, runSuites } from "@tapproof/runner";
import { openNetwork, type Packet } from "@tapproof/testkit/devices/network";
import { startPhone } from "@tapproof/testkit/devices/simulated-phone";
import { repositoryPath } from "@tapproof/testkit/repository";

/* What a step costs over the portal link: the Kotlin core with a simulated phone, near the server and far from it. */

const addedMs = 200;
const rounds = 5;

interface Round {
  ms: number;
  /** From the first action to the end of the run. */
  packets: Packet[];
}

const build = spawnSync(repositoryPath("android-portal/gradle.sh"), ["-q", ":core:installSim"], {
  stdio: ["ignore", process.stderr, process.stderr],
});
if (build.status !== 0) process.exit(2);

const suites = [await loadSuite(repositoryPath("bench/portal.yaml"))];
const dataDir = repositoryPath(".cache/portal-bench");
const token = randomUUID();
const listener = await listenForDevices({ host: "127.0.0.1", port: 0, token });
const network = await openNetwork(listener.url);
const phone = startPhone({ url: network.url, token });
const near: Round[] = [];
const far: Round[] = [];

try {
  const device = await listener.device(AbortSignal.timeout(60_000));
  const run = async (roundTripMs: number): Promise<Round> => {
    const packets: Packet[] = [];
    network.oneWayMs = roundTripMs / 2;
    network.fateOf = (packet) => {
      if (packet.op === "act" || packets.length > 0) packets.push(packet);
      return "pass";
    };
    const { status, reason, cases } = await runSuites({ suites, dataDir, device, phone: true });
    if (status !== "passed" || !cases[0])
      throw new Error(`The case did not pass: ${reason ?? cases[0]?.reason}`);
    return { ms: cases[0].durationMs, packets };
  };
  // The JVM is slow until it has compiled its code, so the first round is not counted.
  await run(0);
  for (let round = 0; round < rounds; round++) {
    near.push(await run(0));
    far.push(await run(addedMs));
  }
} finally {
  await listener.close();
  await phone.kill();
  network.close();
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

function figuresOf(measured: Round[]): { medianMs: number; cells: Record<string, string> } {
  const packets = measured.flatMap((round) => round.packets);
  const steps = packets.filter(({ op }) => op === "act").length;
  const sizes = (type: Packet["type"]): number[] =>
    packets.filter((packet) => packet.type === type).map(({ bytes }) => bytes);
  const largest = (type: Packet["type"]): number => Math.max(0, ...sizes(type));
  const times = measured.map(({ ms }) => Math.round((ms * rounds) / steps)).sort((a, b) => a - b);
  const medianMs = times[rounds >> 1] ?? 0;
  const cells = {
    "Round trips": (sizes("request").length / steps).toFixed(2),
    Frames: (sizes("frame").length / steps).toFixed(2),
    "Bytes, mean": kb(sum(packets.map(({ bytes }) => bytes)) / steps),
    "Bytes, less frames": kb(sum([...sizes("request"), ...sizes("result")]) / steps),
    "Bytes, at most": kb(largest("request") + largest("result") + 2 * largest("frame")),
    "Time, median": `${medianMs} ms`,
    "Time, range": `${times[0]}-${times.at(-1)} ms`,
  };
  return { medianMs, cells };
}

const [without, withDelay] = [figuresOf(near), figuresOf(far)];
console.log(`${"For one step".padEnd(21)}${"No delay".padEnd(13)}${addedMs} ms added`);
for (const [name, cell] of Object.entries(without.cells)) {
  console.log(`${name.padEnd(21)}${cell.padEnd(13)}${withDelay.cells[name]}`);
}
const slowerMs = withDelay.medianMs - without.medianMs;
console.log(
  `\nThe delay adds ${slowerMs} ms to a step, which is ${(slowerMs / addedMs).toFixed(2)} round trips.`,
);
