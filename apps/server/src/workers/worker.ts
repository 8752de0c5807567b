import { parentPort, workerData } from "node:worker_threads";
import { SuiteError } from "@tapproof/cases";
import { ImportError } from "@tapproof/cases/exchange";
import { Refusal } from "@tapproof/messages";
import { type Outcome, type Tasks, tasks } from "./tasks.ts";

async function work({ task, input }: { task: keyof Tasks; input: unknown[] }): Promise<Outcome> {
  try {
    return { value: await Reflect.apply(tasks[task], undefined, input) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason, ...error.extra };
    if (error instanceof SuiteError)
      return { refused: error.reason, code: "invalid", details: error.problems.slice(0, 100) };
    if (error instanceof ImportError)
      return { refused: error.reason, code: error.encoding ? "encoding" : "invalid" };
    throw error;
  }
}

void work(workerData).then((outcome) => parentPort?.postMessage(outcome));
