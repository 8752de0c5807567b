/* `./start.sh bench` with no name runs the benchmarks that need no model, each in a process of its own. */

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { hasJava } from "@tapproof/testkit/devices/simulated-phone";

/** Benchmarks are bundled into .cache. */
const start = fileURLToPath(new URL("../start.sh", import.meta.url));
const postgres = Boolean(process.env.TAPPROOF_TEST_DATABASE_URL);
const always = [
  "speed",
  "recordings",
  "scenarios",
  "explore",
  "lists",
  "large-page",
  "web",
  "import",
  "history",
  "load",
  "crash",
  "backup",
  "todomvc",
  "components",
  "visual",
  "ocr",
];

for (const name of [...always, ...(hasJava() ? ["portal"] : []), ...(postgres ? ["outage"] : [])]) {
  console.log(`\n./start.sh bench ${name}\n`);
  const { status, signal } = spawnSync(start, ["bench", name], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
  if (signal) break;
}
if (!hasJava()) console.log("\nWith a JDK installed, ./start.sh bench portal measures the phone's link.");
if (!postgres)
  console.log("\nWith TAPPROOF_TEST_DATABASE_URL set, ./start.sh bench outage takes PostgreSQL away.");
console.log("\nWith a model set, ./start.sh bench agent scores the agent and the verifier.");
