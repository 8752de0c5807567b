import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { message, Refusal } from "@tapproof/messages";
import type { Lifetime } from "../lifetime.ts";
import { type Outcome, type Tasks, tasks } from "./tasks.ts";

const limits = { atOnce: 2, waiting: 20, ms: 120_000, heapMb: 1_536 };

const passing = { code: "unavailable" };

/** Fewer characters than this are read in less time than a thread takes to start. */
export const longText = 100_000;

/** Runs each task in a new thread, so that its memory is bounded and goes back when it ends. */
export class Workers {
  private readonly stopped = new AbortController();
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(lifetime: Lifetime) {
    lifetime.onStop(() => this.stopped.abort());
  }

  /** As `run`, but a short input is handled on this thread. */
  async runIfLong<Task extends keyof Tasks>(
    characters: number,
    task: Task,
    ...input: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return characters > longText ? this.run(task, ...input) : Reflect.apply(tasks[task], undefined, input);
  }

  readPart<Task extends "readCase" | "readSettings">(
    task: Task,
    part: object,
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return this.runIfLong(JSON.stringify(part).length, task, ...([part] as Parameters<Tasks[Task]>));
  }

  async run<Task extends keyof Tasks>(
    task: Task,
    ...input: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    if (this.waiting.length >= limits.waiting) throw new Refusal("too-many", message("upload.busy"), passing);
    if (this.running < limits.atOnce) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      const outcome = await this.inThread(task, input);
      if ("value" in outcome) return outcome.value as Awaited<ReturnType<Tasks[Task]>>;
      throw new Refusal("invalid", outcome.refused, { code: outcome.code, details: outcome.details });
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  private async inThread(task: string, input: unknown[]): Promise<Outcome> {
    const { default: source } = await import("./worker.ts?worker-script");
    const worker = new Worker(source, {
      eval: true,
      execArgv: [],
      workerData: { from: import.meta.url, task, input },
      resourceLimits: { maxOldGenerationSizeMb: limits.heapMb },
    });
    const late = AbortSignal.timeout(limits.ms);
    try {
      const [outcome] = await once(worker, "message", {
        signal: AbortSignal.any([late, this.stopped.signal]),
      });
      return outcome;
    } catch (error) {
      if (this.stopped.signal.aborted)
        throw new Refusal("unavailable", message("upload.server-stopping"), passing);
      if (!late.aborted && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new Refusal("too-large", message("upload.too-heavy"));
    } finally {
      void worker.terminate();
    }
  }
}
