import { getSystemErrorMap } from "node:util";
import { type Message, MessageError, verbatim } from "@tapproof/messages";

/** A mistake that the user can put right. The message says where, what and how. */
export class InputError extends MessageError {
  override readonly name = "InputError";

  constructor(reason: Message | string) {
    super(typeof reason === "string" ? verbatim(reason) : reason);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "permission denied", without Node's code, system call and path around it. */
export function fileProblem(error: unknown): string {
  const errno = error instanceof Error && "errno" in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** For the `catch` of work in the data folder. */
export function unwritable(dataDir: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(
      `${dataDir}: the data folder cannot be written: ${fileProblem(error)}.\n  Choose another with --data DIR.`,
    );
  };
}
