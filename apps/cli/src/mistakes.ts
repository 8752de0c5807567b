import { type Message, MessageError } from "@tapproof/messages";
import { because, type RunResult } from "@tapproof/results";
import { describeFileError, InputError } from "@tapproof/runner";
import { t } from "./strings.ts";

/** A user's mistake, or trouble with a model or a device. Anything else is a fault of ours, and is thrown again. */
export function foreseen(error: unknown): Message {
  if (error instanceof MessageError) return error.reason;
  throw error;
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
