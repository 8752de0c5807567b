/** Ends a step with a verdict other than a pass. */
export class Stop extends Error {
  constructor(
    readonly status: "failed" | "error",
    reason: string,
  ) {
    super(reason);
  }
}

/** The agent is lost, and the case should begin again. */
export class Restart extends Error {}

/** The wanted text is only a part of longer ones, which a verifier may find to mean the same. */
export class OnlyInPart extends Stop {
  constructor(
    reason: string,
    readonly texts: string[],
  ) {
    super("error", reason);
  }
}

export function stopFor(finding: {
  kind: "fails" | "unclear";
  reason: string;
  unsure?: boolean;
  partOf?: string[];
}): Stop {
  if (finding.partOf) return new OnlyInPart(finding.reason, finding.partOf);
  return new Stop(finding.kind === "fails" && !finding.unsure ? "failed" : "error", finding.reason);
}
