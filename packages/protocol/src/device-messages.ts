import { type Message, say, verbatim } from "@tapproof/messages";
import type { Incident, Sighting } from "./observation.ts";

/*
 * A device says each thing twice: in English, and beside it as a message that can be worded in any language. The
 * message is optional, and may come from a later release or from anybody's program, so it is read only through here.
 */

const deepestNesting = 12;

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < deepestNesting && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}

/** The device's message if this release words it as the device did, and otherwise the device's English. */
export function deviceCause({ message, cause }: { message: string; cause?: Message }): Message {
  try {
    return cause && isShallow(cause) && say(cause, "en") === message ? cause : verbatim(message);
  } catch {
    return verbatim(message);
  }
}

export function warningsOf({ warnings = [], warningMessages }: Sighting): Message[] {
  return warnings.map((message, at) => deviceCause({ message, cause: warningMessages?.[at] }));
}

/** What the app is waiting for, as a noun phrase. */
export function pendingOf({ pending, pendingMessage }: Sighting): Message | undefined {
  return pending === undefined ? undefined : deviceCause({ message: pending, cause: pendingMessage });
}

export function incidentOf(kind: Incident["kind"], cause: Message): Incident {
  return { kind, message: say(cause, "en"), cause };
}
