import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { message } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { oneAtATime } from "../one-at-a-time.ts";
import type { Tasks } from "./worker.ts";

const longestTaskMs = 90_000;
/** Its memory goes back once no canvas has been read for this long. */
const idleMs = 120_000;

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
const inTurn = oneAtATime();

function end(): void {
  void worker?.terminate();
  worker = undefined;
}

async function perform(task: string, input: unknown[]): Promise<unknown> {
  clearTimeout(idle);
  const { default: source } = await import("./worker.ts?worker-script");
  worker ??= new Worker(source, { eval: true, execArgv: [], workerData: { from: import.meta.url } }).on(
    "error",
    end,
  );
  const own = worker;
  own.ref();
  own.postMessage({ task, input });
  try {
    const [answer] = await once(own, "message", { signal: AbortSignal.timeout(longestTaskMs) });
    return answer;
  } catch (cause) {
    end();
    throw new DeviceError("unreadable", message("ocr.failed", { detail: String(cause) }), {
      cause,
    });
  } finally {
    own.unref();
    idle = setTimeout(end, idleMs).unref();
  }
}

/** Runs one task after another in a thread that the first of them starts. */
export function inThread<Task extends keyof Tasks>(
  task: Task,
  ...input: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  return inTurn(() => perform(task, input)) as Promise<Awaited<ReturnType<Tasks[Task]>>>;
}
