import type { Check, TextCheck } from "@tapproof/cases";
import { lines, type Message, message } from "@tapproof/messages";
import { type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { coverOf, dialogOnTop, isOpaque, opaqueHint } from "../locate/explain.ts";
import { isLoading, onlySaysLoading } from "../locate/loading.ts";
import { distinct } from "../locate/locate.ts";
import { isSplash } from "./absence.ts";
import { type Finding, fails, type Trouble, unclear, type View } from "./finding.ts";
import { boundOf, figureOf } from "./numbers.ts";
import { matchesOn, nameOf } from "./text-checks.ts";

/** There are at least `seen` matches, and at most `most`. */
interface Tally {
  seen: number;
  most: number;
  /** Why the two differ. */
  doubt?: Trouble;
}

/** A phone leaves out the rows that are scrolled away, so a list that scrolls and lists none of them hides some. */
function inCutList(screen: Screen, matches: ScreenNode[]): boolean {
  const tree = treeOf(screen);
  const listsAround = (nodes: ScreenNode[]): Set<ScreenNode> =>
    new Set(nodes.flatMap((node) => tree.lineage(node).filter(({ state }) => state.scrollable)));
  const complete = listsAround(screen.nodes.filter(({ visibility }) => visibility === "offscreen"));
  return [...listsAround(matches)].some((list) => !complete.has(list));
}

export function tally({ screen, transients }: View, check: TextCheck): Tally {
  const came = new Set(transients.filter(({ change }) => change === "came").map(({ text }) => text));
  const matches = matchesOn(screen, check).filter(
    ({ parts }) => !parts.some(({ state, text = "" }) => state.toast && !came.has(text)),
  );
  const nodes = new Set(
    distinct(
      screen,
      matches.map(({ node }) => node),
    ),
  );
  const that = (wanted: ScreenNode["visibility"]): ScreenNode[] => [
    ...new Set(
      matches
        .filter(({ node, visibility }) => visibility === wanted && nodes.has(node))
        .map(({ node }) => node),
    ),
  ];
  const [inView, offscreen] = [that("visible"), that("offscreen")];
  const windows = new Set(inView.map(({ window }) => window));
  // A page that another page has replaced is not part of what is counted.
  const underLayer = dialogOnTop(screen) !== undefined || screen.keyboard;
  const surelyCovered = that("covered").filter(({ window }) => underLayer || windows.has(window));
  const covered = isSplash(screen) ? that("covered") : surelyCovered;
  const seen = inView.length;
  const open = (doubt: Trouble): Tally => ({ seen, most: Number.POSITIVE_INFINITY, doubt });
  if (isOpaque(screen)) return open({ kind: "unclear", reason: opaqueHint });
  if (isLoading(screen)) return open({ ...fails("hint.count-loading"), unsure: onlySaysLoading(screen) });
  if (inCutList(screen, inView)) return open(unclear("hint.count-cut-list"));
  const most = seen + offscreen.length + covered.length;
  const reason = message("hint.count-hidden", {
    count: most - seen,
    cover: offscreen.length > 0 ? undefined : coverOf(screen),
  });
  const unsure = offscreen.length + surelyCovered.length === 0;
  return { seen, most, doubt: most > seen ? { kind: "fails", unsure, reason } : undefined };
}

export function inViewTimes(check: TextCheck, seen: number): Message {
  return message("evidence.count", { name: nameOf(check), count: seen });
}

/** It holds only if it would hold whatever the matches that cannot be seen turn out to be. */
export function judgeCount(view: View, count: Extract<Check, { kind: "count" }>): Finding {
  const { seen, most, doubt } = tally(view, count.check);
  const { words, holds } = boundOf(count);
  const nearest = Math.min(most, Math.max(seen, Math.round(figureOf(count.expression))));
  const outcomes = [seen, nearest, most].map(holds);
  const found = inViewTimes(count.check, seen);
  if (outcomes.every(Boolean)) return { kind: "holds", evidence: found };
  return doubt && outcomes.some(Boolean)
    ? { ...doubt, reason: lines(message("check.count-unsure", { found, bound: words }), doubt.reason) }
    : fails("check.out-of-bounds", { found, bound: words });
}
