import { isIP, type LookupFunction } from "node:net";
import { type Message, MessageError, message } from "@tapproof/messages";

/** A connection that was not made. Its reason holds no more of a URL than its host. */
export class Unreachable extends MessageError {
  override readonly name = "Unreachable";

  constructor(
    reason: Message,
    /** The allow-list forbade it, so trying again will not help. */
    readonly blocked = false,
  ) {
    super(reason);
  }
}

/** Returns the addresses that may be connected to, or throws. */
export type Permit = (host: string, port: number) => Promise<string[]>;

export function placeOf({ hostname, port, protocol }: Pick<URL, "hostname" | "port" | "protocol">) {
  return { host: hostname, port: Number(port) || (/^(https|wss):$/.test(protocol) ? 443 : 80) };
}

/** Options that make a socket try these addresses, whatever its host's name would resolve to by now. */
export function pinnedTo(addresses: string[]): { autoSelectFamily: true; lookup: LookupFunction } {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  return { autoSelectFamily: true, lookup: (_name, _options, found) => process.nextTick(found, null, all) };
}

const failures: Record<string, "refused" | "dropped" | "unknown-name" | "lookup-failed" | "no-answer"> = {
  ECONNREFUSED: "refused",
  ECONNRESET: "dropped",
  UND_ERR_SOCKET: "dropped",
  ENOTFOUND: "unknown-name",
  EAI_AGAIN: "lookup-failed",
  ETIMEDOUT: "no-answer",
  UND_ERR_CONNECT_TIMEOUT: "no-answer",
};

export function asUnreachable(error: unknown, host: string, port: number): Unreachable {
  if (error instanceof Unreachable) return error;
  const { code } = error as NodeJS.ErrnoException;
  const failure = failures[code ?? ""] ?? (/CERT|UNABLE_TO_VERIFY/.test(code ?? "") ? "untrusted" : "failed");
  return new Unreachable(message(`outbound.${failure}`, { place: `${host}:${port}`, detail: code }));
}
