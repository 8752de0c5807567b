import { saidIn, soundsLike } from "@tapproof/cases/vocabulary";
import { type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { digest, lastingTexts, screenDigest } from "../core/digest.ts";
import { controlOf } from "../locate/locate.ts";

/* A goal may leave its target to be chosen by what the screen says. A replay must know when that has changed. */

const price = /\p{Sc}\s?\d|\d\.\d|\d ?[元%]/u;

export const goesByOrder = (goal: string): boolean =>
  soundsLike("fromTheTop", goal) || soundsLike("fromEitherEnd", goal);
export const goesByDate = (goal: string): boolean => soundsLike("relativeDate", goal);

/** The word with which a goal leaves a choice to the screen. */
export function choiceIn(goal: string): string | undefined {
  const kinds = ["condition", "comparison", "byAnyFigure", "fromTheTop", "fromEitherEnd"] as const;
  return kinds.map((kind) => saidIn(kind, goal)).find(Boolean);
}

/** What the choice of an action rested on, if the goal has a condition or a comparison in it. */
export function premiseOf(goal: string, screen: Screen): string | undefined {
  if (soundsLike("condition", goal)) return screenDigest(screen);
  if (!soundsLike("comparison", goal) && !soundsLike("byAnyFigure", goal)) return undefined;
  const texts = lastingTexts(screen);
  // A price may stand apart from its currency sign.
  const anyCounts = soundsLike("byPrice", goal)
    ? !texts.some((text) => price.test(text))
    : soundsLike("byAnyFigure", goal);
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
  return soundsLike("fromEitherEnd", goal) ? `${turn} of ${peers.length}` : `number ${turn}`;
}
