import { readings } from "@tapproof/cases/vocabulary";
import type { Screen } from "@tapproof/protocol";
import { type Action, mostTransients, type Observation, type Rect, type Transient } from "@tapproof/protocol";
import { Stop } from "../core/stop.ts";
/** What followed one action. It is kept up to date until the next. */
export interface Reaction {
  from: Screen;
  to: Screen;
  reacted: boolean;
  transients: readonly Transient[];
  /** An interrupt came up after the action. */
  interrupted?: boolean;
}

/** What has happened since a step last acted. */
export class SinceStepActed {
  /** The log of the step's earlier actions. */
  earlierLog: Transient[] = [];
  readonly actionsDone: string[] = [];
  /** The keys of the texts that an expectation has found. */
  readonly affirmed = new Set<string>();
  /** Those of `affirmed` that a `Wait` has followed. */
  readonly waitedOn = new Set<string>();

  constructor(public before?: Screen) {}
}

/** The part of a device's log, and of its clock, that came before an action on another phone. */
export interface Skipped {
  entries: number;
  ms: number;
}

export function withoutSkipped(whole: Observation, skipped: Skipped | undefined): Observation {
  if (!skipped) return whole;
  if (whole.transients.length >= mostTransients) throw Stop.error("screen.too-many-changes");
  const { entries, ms } = skipped;
  const transients = whole.transients.slice(entries).map((one) => ({ ...one, atMs: one.atMs - ms }));
  return { ...whole, transients, elapsedMs: whole.elapsedMs - ms, reacted: transients.length > 0 };
}

/** A list or dialog that one action of a step opens and the next closes is part of the action, and not a notice. */
export function withoutOwnDialogs(log: Transient[], actedOn: Screen): Transient[] {
  const standing = readings(actedOn).filter(({ parts }) => !parts.some(({ state }) => state.toast));
  const texts = new Set(standing.map(({ text }) => text));
  return log.map((entry) => (texts.has(entry.text) ? { ...entry, notice: false } : entry));
}

/** Where an action landed, for the replay to mark. */
export function boxOf(action: Action): Rect | undefined {
  if (action.kind === "tapAt") return { ...action.point, width: 0, height: 0 };
  return "node" in action ? action.node?.bounds : "nodes" in action ? action.nodes?.[0]?.bounds : undefined;
}
