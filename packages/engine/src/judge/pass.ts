import type { Check, TextCheck } from "@tapproof/cases";
import {
  area,
  intersect,
  type Rect,
  type Screen,
  type ScreenChange,
  type ScreenNode,
  textKey,
} from "@tapproof/protocol";
import { isInView } from "../locate/locate.ts";
import { judge } from "./checks.ts";
import { type Failure, fails } from "./finding.ts";
import { highlightsOf } from "./highlights.ts";
import { isAbsence, isTextCheck, matchesOn, nameOf } from "./text-checks.ts";

/* The rules by which an app takes a pass back. They are pure functions of the screens around a change. */

/** A check that held, and how it came to. */
export interface Pass {
  check: Check;
  /** The screen that the check held on. */
  screen: Screen;
  /** The screen before the action. There is none before the first. */
  start: Screen | undefined;
  /** The action brought the evidence: the check did not hold on `start`. */
  brought: boolean;
  /** When the evidence came, counted from the action. */
  cameAtMs: number;
  /** Its text came in a toast, a live region or a floating layer. */
  notice: boolean;
}

/** Where a device cannot say what made a change, there is no `via`. */
export type Change = Pick<ScreenChange, "before" | "after"> &
  Partial<Pick<ScreenChange, "via" | "failedAtMs">>;

const wordsOf = ({ text, label }: ScreenNode): string => textKey(text ?? label ?? "");

/** What has only been scrolled away or covered since is still there. */
function asSeenOn(then: Screen, now: Screen): Screen {
  const seen = new Set(then.nodes.filter(isInView).map(({ ref }) => ref));
  const isHidden = (node: ScreenNode): boolean => seen.has(node.ref) && !isInView(node);
  if (!now.nodes.some(isHidden)) return now;
  return {
    ...now,
    nodes: now.nodes.map((node) => (isHidden(node) ? { ...node, visibility: "visible" } : node)),
  };
}

export function holdsOn(screen: Screen, check: Check): boolean {
  if (isTextCheck(check)) return matchesOn(screen, check).some(isInView) !== isAbsence(check);
  return judge({ screen, transients: [] }, check).kind === "holds";
}

/** Why the evidence is no longer on a screen. A screen that cannot be judged takes nothing back. */
export function objection({ check, screen: then }: Pass, now: Screen): Failure | undefined {
  const screen = isAbsence(check) ? now : asSeenOn(then, now);
  if (holdsOn(screen, check)) return undefined;
  if (isTextCheck(check) && isAbsence(check)) return fails("check.shown", { name: nameOf(check) });
  const finding = judge({ screen, transients: [] }, check);
  return finding.kind === "fails" ? finding : undefined;
}

export function placeOf({ check, screen }: Pass, after: Screen): Rect[] {
  return highlightsOf(isAbsence(check) ? after : screen, check).map(({ box }) => box);
}

export function nodesAt(place: Rect[], { nodes }: Screen): ScreenNode[] {
  return nodes.filter(
    (node) => isInView(node) && wordsOf(node) && place.some((box) => area(intersect(box, node.bounds)) > 0),
  );
}

/** The texts that a change brought, which were not there before the action either. */
function newTextsIn({ before, after }: Change, start: Screen | undefined): ScreenNode[] {
  const known = new Set([...before.nodes, ...(start?.nodes ?? [])].map(wordsOf));
  return after.nodes.filter(
    (node) => isInView(node) && !node.state.ticking && wordsOf(node) && !known.has(wordsOf(node)),
  );
}

const failedSince = ({ cameAtMs }: Pass, { failedAtMs = -1 }: Pick<Change, "failedAtMs">): boolean =>
  failedAtMs > cameAtMs;

export function hasMovedOn(pass: Pass, change: Omit<Change, "before">): boolean {
  return change.after.activity !== pass.screen.activity && !failedSince(pass, change);
}

/** A toast that is given other words, or that gives way to another after a failure, has not merely gone. */
function toastWent(pass: Pass, parts: ScreenNode[], change: Change): boolean {
  const isDialog = ({ window }: ScreenNode): boolean =>
    pass.screen.nodes.some((node) => node.window === window && node.role === "dialog");
  if (!pass.notice || parts.some((part) => part.window === 0 || isDialog(part))) return false;
  const news = newTextsIn(change, pass.start);
  const refs = new Set(parts.map(({ ref }) => ref));
  return !news.some(({ ref }) => refs.has(ref)) && !(news.length > 0 && failedSince(pass, change));
}

/** "Copied!" becomes "Copy" again. A figure that goes back to what it was is no label. */
function labelWasPutBack(pass: Pass, parts: ScreenNode[], change: Change): boolean {
  if (!pass.brought || change.via === "answer" || failedSince(pass, change)) return false;
  const shape = (node: ScreenNode): string => wordsOf(node).replace(/\p{Nd}+/gu, "0");
  const successors = nodesAt(placeOf(pass, change.after), change.after);
  const isFigure = parts.some(
    (part) => /\p{Nd}/u.test(wordsOf(part)) && successors.some((node) => shape(node) === shape(part)),
  );
  return !isFigure && newTextsIn(change, pass.start).length === 0;
}

/** Whether the evidence went in one of the ways that take nothing back. */
export function wentByDesign(pass: Pass, change: Change): boolean {
  if (hasMovedOn(pass, change)) return true;
  if (pass.check.kind !== "shown") return false;
  const parts = matchesOn(pass.screen, pass.check satisfies TextCheck)
    .filter(isInView)
    .flatMap((match) => match.parts);
  return toastWent(pass, parts, change) || labelWasPutBack(pass, parts, change);
}
