import { type Message, MessageError } from "@tapproof/messages";
import { because, type RunResult } from "@tapproof/results";
import { describeFileError, InputError } from "@tapproof/runner";
import { printJson } from "./report/json.ts";
import { Terminal } from "./report/terminal.ts";
import { t } from "./strings.ts";

/** A user's mistake, or trouble with a model or a device. Anything else is a fault of ours, and is thrown again. */
export function foreseen(error: unknown): Message {
  if (error instanceof MessageError) return error.reason;
  throw error;
}

export function printForeseen(error: unknown): void {
  new Terminal(process.stderr).paragraph(foreseen(error));
}

/** For `--json`, which prints a result even after an error. `list` is the field that would hold what was asked for. */
export function printJsonError(error: unknown, list: string): void {
  printJson({ status: "error", reason: refusal(error).reason, [list]: [] });
}

/** Once `signal` is aborted, whatever `work` throws is only the interruption, and is reported as `interrupted`. */
export async function unlessInterrupted(
  signal: AbortSignal,
  interrupted: Message,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw signal.aborted ? new InputError(interrupted) : error;
  }
}

/** A foreseen error, as the result of a run that did not start. */
export function refusal(error: unknown): RunResult & { reason: string; cause: Message } {
  return { status: "error", ...because(foreseen(error)), cases: [] };
}

/** For the `catch` of work on a file. */
export function refuseAt(path: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(t.fileProblem(path, describeFileError(error)));
  };
}
