import { type Message, message } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";

const seconds = (ms: number): number => Math.round(ms / 100) / 10;

/** What can go wrong with a link, each with its remedy. */
export const linkErrors = {
  restarted: () => new DeviceError("lost", message("link.restarted")),
  away: (waitedMs: number) => new DeviceError("lost", message("link.away", { seconds: seconds(waitedMs) })),
  silent: (op: string, waitedMs: number) =>
    new DeviceError("lost", message("link.silent", { op, seconds: seconds(waitedMs) })),
  garbled: (why: Message) => new DeviceError("unreadable", message("link.garbled", { why })),
  closed: () => new DeviceError("unavailable", message("link.closed")),
};
