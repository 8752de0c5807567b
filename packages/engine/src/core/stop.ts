import { type Code, type Message, MessageError, message, type ParamsOf } from "@tapproof/messages";

/** Ends a step with a verdict other than a pass. */
export class Stop extends MessageError {
  constructor(
    readonly status: "failed" | "error",
    reason: Message,
  ) {
    super(reason);
  }

  /** The app did not do what the case says. */
  static failed<C extends Code>(code: C, ...params: ParamsOf<C>): Stop {
    return new Stop("failed", message(code, ...params));
  }

  /** We could not tell. */
  static error<C extends Code>(code: C, ...params: ParamsOf<C>): Stop {
    return new Stop("error", message(code, ...params));
  }
}

/** The agent is lost, and the case should begin again. */
export class Restart extends MessageError {}

/** The wanted text is only a part of longer ones, which a verifier may find to mean the same. */
export class OnlyInPart extends Stop {
  constructor(
    reason: Message,
    readonly texts: string[],
  ) {
    super("error", reason);
  }
}

export function stopFor(finding: {
  kind: "fails" | "unclear";
  reason: Message;
  unsure?: boolean;
  partOf?: string[];
}): Stop {
  if (finding.partOf) return new OnlyInPart(finding.reason, finding.partOf);
  return new Stop(finding.kind === "fails" && !finding.unsure ? "failed" : "error", finding.reason);
}

/** For the `catch` of work that may end in a verdict which nobody has asked for. */
export function ignoreStop(error: unknown): undefined {
  if (!(error instanceof Stop)) throw error;
}
