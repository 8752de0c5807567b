import { getSystemErrorMap } from "node:util";
import { type Message, MessageError, message, reasonOf } from "@tapproof/messages";

/** A mistake that the user can put right. The message says where, what and how. */
export class InputError extends MessageError {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "permission denied", without Node's code, system call and path around it. */
export function describeFileError(error: unknown): Message {
  const errno = error instanceof Error && "errno" in error ? Number(error.errno) : 0;
  const [name, text] = getSystemErrorMap().get(errno) ?? [];
  return name && text ? message("system.error", { name, text }) : reasonOf(error);
}

/** For the `catch` of work in the data folder. */
export function unwritable(dataDir: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(
      message("data-folder.unwritable", { folder: dataDir, why: describeFileError(error) }),
    );
  };
}
