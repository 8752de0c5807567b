import { type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { digest, lastingTexts, screenDigest } from "../core/digest.ts";
import { controlOf } from "../locate/locate.ts";

/* A goal may leave its target to be chosen by what the screen says. A replay must know when that has changed. */

const conditional = /\b(if|unless|until|otherwise|whichever|in case)\b|如果|若|除非|直到|否则|如有/i;
const comparing =
  /\b(cheap|dear|low|high|small|larg|bigg|best)(est|er|\b)|\b(most|least|under|over|below|above)\b|最(便宜|贵|低|高|多|少|大|小)|[低高]于/i;
const byPrice = /cheap|dear|expensive|pric|cost|\p{Sc}|便宜|[贵价元]/iu;
const byAnyFigure =
  /\b(most|least|best|(few|high|low|larg|bigg|small|near|clos|fast|long|short)est)\b|\b(under|over|below|above|than) \d|最[低高多少大小好近快长短]|[低高多少]于|超过/i;
const price = /\p{Sc}\s?\d|\d\.\d|\d ?[元%]/u;
const fromTheTop =
  /\b(first(?! name)|second|third|fourth|fifth|top(?![ -]up)|topmost|\d+(st|nd|rd|th))\b|第[\d一二三四五六七八九十]|最上|首[个条]/i;
const fromEitherEnd = /\b(last(?! name)|bottom|newest|latest|oldest|earliest|recent)\b|最[后下新早]/i;
const byTheCalendar =
  /\b(today|tomorrow|yesterday|(next|this|last) (week|month|[a-z]+day))\b|[今明昨后][天日]|[本上下]个?[周月]/i;

export const goesByOrder = (goal: string): boolean => fromTheTop.test(goal) || fromEitherEnd.test(goal);
export const goesByDate = (goal: string): boolean => byTheCalendar.test(goal);

/** The word with which a goal leaves a choice to the screen. */
export function choiceIn(goal: string): string | undefined {
  const kinds = [conditional, comparing, byAnyFigure, fromTheTop, fromEitherEnd];
  return kinds.map((words) => words.exec(goal)?.[0]).find(Boolean);
}

/** What the choice of an action rested on, if the goal has a condition or a comparison in it. */
export function premiseOf(goal: string, screen: Screen): string | undefined {
  if (conditional.test(goal)) return screenDigest(screen);
  if (!comparing.test(goal) && !byAnyFigure.test(goal)) return undefined;
  const texts = lastingTexts(screen);
  // A price may stand apart from its currency sign.
  const anyCounts = byPrice.test(goal) ? !texts.some((text) => price.test(text)) : byAnyFigure.test(goal);
  // Each figure goes with the words before it, so that two items that swap prices are noticed.
  const figures = texts.flatMap((text, at) =>
    (anyCounts ? /\d/ : price).test(text) ? `${texts.slice(Math.max(0, at - 2), at)} ${text}` : [],
  );
  return digest(figures.sort().join("\n"));
}

/** Where a node stands among those that are built like it, as the rows of a list are. */
export function turnOf(goal: string, screen: Screen, node: ScreenNode): string {
  const build = (one: ScreenNode): string =>
    String(
      treeOf(screen)
        .lineage(one)
        .map(({ role }) => role),
    );
  const control = controlOf(screen, node) ?? node;
  const own = build(control);
  const peers = screen.nodes.filter((one) => one.role === control.role && build(one) === own);
  const turn = peers.indexOf(control) + 1;
  return fromEitherEnd.test(goal) ? `${turn} of ${peers.length}` : `number ${turn}`;
}
