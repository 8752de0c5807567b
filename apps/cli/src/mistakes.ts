import { SuiteError } from "@tapproof/cases";
import { ModelError } from "@tapproof/engine";
import { DeviceError } from "@tapproof/protocol";
import type { RunResult } from "@tapproof/results";
import { InputError } from "@tapproof/runner";

const foreseen = [InputError, SuiteError, ModelError, DeviceError];

/** A user's mistake, or trouble with a model or a device, as a result. Anything else is a fault of ours, and is thrown again. */
export function refusal(error: unknown): RunResult & { reason: string } {
  if (error instanceof Error && foreseen.some((kind) => error instanceof kind)) {
    return { status: "error", reason: error.message, cases: [] };
  }
  throw error;
}
