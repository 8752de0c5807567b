import type { Check } from "@tapproof/cases";
import { readings } from "@tapproof/cases/vocabulary";
import { type Screen, type ScreenNode, union } from "@tapproof/protocol";
import type { Highlight } from "@tapproof/results";
import { anchorsFor, isInView, locate } from "../locate/locate.ts";
import { valuesNextTo } from "../locate/values.ts";
import { contains } from "../locate/wording.ts";
import { matchesOn } from "./text-checks.ts";

const mostHighlights = 6;

/** One box around each group of nodes that is in view on the settled screen. */
function boxed(groups: ScreenNode[][]): Highlight[] {
  return groups
    .filter((nodes) => nodes.length > 0 && nodes.every(isInView))
    .slice(0, mostHighlights)
    .map((nodes) => ({ frame: "b", box: nodes.map(({ bounds }) => bounds).reduce(union) }));
}

/** What a literal check was judged by, whether or not it held. */
export function highlightsOf(screen: Screen, check: Check): Highlight[] {
  if (check.kind === "number" || check.kind === "text") {
    const values = valuesNextTo(screen, check.near, check.kind);
    const figures = screen.nodes.filter(({ text = "" }) => values.includes(text));
    const anchors = anchorsFor(screen, check.near, isInView);
    const apart = ({ bounds }: ScreenNode): number => Math.abs(bounds.y - (anchors[0]?.bounds.y ?? 0));
    return boxed([[...anchors.slice(0, 1), ...figures.toSorted((a, b) => apart(a) - apart(b)).slice(0, 1)]]);
  }
  if (check.kind === "state" || check.kind === "value") {
    const match = locate(screen, check.target);
    return boxed(match.kind === "one" ? [[match.node]] : []);
  }
  if (check.kind === "order")
    return check.targets.flatMap((target) => highlightsOf(screen, { kind: "value", target, value: "" }));
  if (check.kind === "count" || check.kind === "watch") return highlightsOf(screen, check.check);
  if (!("target" in check)) return [];
  return boxed(matchesOn(screen, check).map(({ parts }) => parts));
}

/** Where the texts that a model cited stand: the smallest reading that holds each. */
export function highlightsOfCited(screen: Screen, cited: readonly string[]): Highlight[] {
  const inView = readings(screen)
    .filter(isInView)
    .toSorted((a, b) => a.text.length - b.text.length);
  return boxed(cited.map((words) => inView.find(({ text }) => contains(text, words))?.parts ?? []));
}
