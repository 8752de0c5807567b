import { parentPort } from "node:worker_threads";
import { placesOf } from "./patches.ts";
import { readLines } from "./read-lines.ts";

const tasks = { readLines, placesOf };
export type Tasks = typeof tasks;

// An error ends the thread, and the next task starts a new one.
parentPort?.on("message", async ({ task, input }: { task: keyof Tasks; input: [never, never] }) => {
  parentPort?.postMessage(await tasks[task](...input));
});
