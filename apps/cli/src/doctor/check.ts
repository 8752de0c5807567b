import type { Message } from "@tapproof/messages";

/** A `note` is worth knowing, and stops no run. A `fault` does, and its message ends in the remedy. */
export interface CheckResult {
  status: "ok" | "note" | "fault";
  message: Message;
}

export interface Check {
  name: Message;
  examine(): Promise<CheckResult>;
}
