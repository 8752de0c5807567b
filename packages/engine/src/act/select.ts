import type { Command } from "@tapproof/cases";
import { excerpt } from "@tapproof/messages";
import { type Action, type Screen, type ScreenNode, textKey, treeOf } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { Stop } from "../core/stop.ts";
import { standingIn } from "../locate/clauses.ts";
import { describeTarget } from "../locate/explain.ts";
import { controlOf, locate, subtree } from "../locate/locate.ts";
import { undecorated } from "../locate/wording.ts";
import type { StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";
import { wheelsOn } from "./gestures/find-wheels.ts";
import { chooseOnWheel } from "./gestures/wheel.ts";
import type { CommandOptions } from "./reach/aim.ts";
import { actOn, tapOn } from "./reach/targets.ts";

/** A short list of options may have the shape of a wheel by chance. */
const closesOnTap = ({ nodes }: Screen): boolean =>
  nodes.some(({ role, window }) => window !== 0 && (role === "option" || role === "radio"));

/** A node that was tapped, and the screen that it was on. */
interface Tapped {
  screen: Screen;
  node: ScreenNode;
}

async function tap(ctx: StepContext, target: Target, options: CommandOptions): Promise<Tapped | undefined> {
  let tapped: Tapped | undefined;
  const noteAndTap = (node: ScreenNode): Action => {
    tapped = { screen: ctx.session.screen, node };
    return tapOn(node);
  };
  await actOn(ctx, target, noteAndTap, options);
  return tapped;
}

function textsIn(screen: Screen, node: ScreenNode): string[] {
  return subtree(screen, node).flatMap(({ value, text }) => [value ?? [], text ?? []].flat());
}

/** The other options: what came up with the chosen one, and is built as it is. */
function othersBeside({ screen, node }: Tapped, closed: Screen): string[] {
  const tree = treeOf(screen);
  const build = (one: ScreenNode): string =>
    `${one.window} ${controlOf(screen, one)?.role} ${tree.lineage(one).length}`;
  const wasInView = ({ ref }: ScreenNode): boolean => treeOf(closed).node(ref)?.visibility === "visible";
  const [wanted, row] = [build(node), controlOf(screen, node)];
  return screen.nodes
    .filter((other) => other !== node && other.text && !wasInView(other) && build(other) === wanted)
    .filter((other) => row?.role !== "option" || controlOf(screen, other) !== row)
    .flatMap(({ text }) => text ?? []);
}

/** The other option that the closed control shows, if it does. It may also show a code, a count or nothing. */
function shownInstead(shown: string[], chosen: string[], others: string[]): string | undefined {
  const ways = [
    (text: string, option: string) => undecorated(text) === undecorated(option),
    (text: string, option: string) => standingIn(text, option) === "whole",
  ];
  for (const says of ways) {
    const isShown = (option: string): boolean =>
      /[\p{L}\p{N}]/u.test(option) && shown.some((text) => says(text, option));
    if (chosen.some(isShown)) return undefined;
    const other = others.find(isShown);
    if (other !== undefined) return other;
  }
  return undefined;
}

async function readBack(
  ctx: StepContext,
  list: Target,
  option: string,
  opener: Tapped,
  choice: Tapped,
): Promise<void> {
  const { session } = ctx;
  const { ref } = controlOf(opener.screen, opener.node) ?? opener.node;
  const chosen = [option, ...textsIn(choice.screen, choice.node)];
  const others = othersBeside(choice, opener.screen).filter((text) => textKey(text) !== textKey(option));
  const wrong = (): string | undefined => {
    const { screen } = session;
    const tree = treeOf(screen);
    // A list that stays open waits for more: a second level, further ticks, or its Done button.
    const stillThere = tree.node(choice.node.ref);
    if (stillThere?.visibility === "visible" && stillThere.text === choice.node.text) return undefined;
    const match = locate(screen, list);
    const control =
      tree.node(ref) ?? (match.kind === "one" ? (controlOf(screen, match.node) ?? match.node) : undefined);
    return control?.visibility === "visible"
      ? shownInstead(textsIn(screen, control), chosen, others)
      : undefined;
  };
  if (!session.calm) await awaitCalm(ctx);
  await ctx.deadline.waitFor(() => wrong() === undefined);
  const other = wrong();
  if (other !== undefined)
    throw Stop.failed("action.other-option", {
      name: describeTarget(list),
      shown: excerpt(other),
      option: excerpt(option),
    });
}

/** Opens a list, chooses from it, and sees that the choice was not dropped. */
export async function select(
  ctx: StepContext,
  { option, target }: Extract<Command, { kind: "select" }>,
  options: CommandOptions,
): Promise<void> {
  const { session } = ctx;
  const list =
    locate(session.screen, { role: "select", ...target }).kind === "none"
      ? target
      : { role: "select" as const, ...target };
  const wheelsBefore = wheelsOn(session.screen).length;
  const opener = await tap(ctx, list, options);
  // The open list shows every option, which says nothing of the one that is chosen.
  session.beginStep();
  const mayBeWheel = wheelsOn(session.screen).length > wheelsBefore && !closesOnTap(session.screen);
  if (mayBeWheel && (await chooseOnWheel(ctx, option))) return;
  const choice = await tap(ctx, { text: option }, options);
  if (opener && choice) await readBack(ctx, list, option, opener, choice);
}
