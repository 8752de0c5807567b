import { lines, type Message, message } from "@tapproof/messages";
import {
  type Action,
  type ActOutcome,
  gap,
  type NodeHandle,
  type Screen,
  type ScreenNode,
} from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { again, waitOr, waitOrStop } from "../../core/deadline.ts";
import { Stop } from "../../core/stop.ts";
import { isDisabled } from "../../judge/checks.ts";
import { doubtAboutTarget, withCanvasesAsImages } from "../../locate/canvas/doubt.ts";
import { picturesAway } from "../../locate/canvas/pictures.ts";
import {
  coverOf,
  describeTarget,
  dialogOnTop,
  explainMissing,
  explainSeveral,
  isOpaque,
  opaqueHint,
} from "../../locate/explain.ts";
import { isLoading } from "../../locate/loading.ts";
import type { StepContext } from "../../step/context.ts";
import { timedOut } from "../../verify/expect.ts";
import { type Aim, type CommandOptions, find, nameOf } from "./aim.ts";

export type Done = Extract<ActOutcome, { kind: "done" }>;

const mostReveals = 3;
const leastHeadway = 20;
/** A clear layer goes with no change to the screen, so a touch that it would take is tried again this often. */
const clearLayerMs = 100;
const mostPictures = 8;

export function handleOf({ ref, bounds, text }: ScreenNode): NodeHandle {
  return { ref, bounds, text };
}

export const tapOn = (node: ScreenNode): Action => ({ kind: "tap", node: handleOf(node) });

function whyUnsure(screen: Screen, target: Target): Message | undefined {
  return isOpaque(withCanvasesAsImages(screen)) ? opaqueHint : doubtAboutTarget(screen, target);
}

/** Brings each canvas that is out of view into it, and reads it, while the target is missing. Answers with any doubt. */
export async function searchPictures(
  ctx: StepContext,
  target: Target,
  missing: () => boolean,
): Promise<Message | undefined> {
  const { session } = ctx;
  let doubt: Message | undefined;
  for (const [index, picture] of picturesAway(session.screen).entries()) {
    if (!missing()) break;
    if (index === mostPictures) return message("canvas.only-first-read", { count: mostPictures });
    await session.act({ kind: "reveal", node: handleOf(picture) }, { reactionDue: false });
    await session.readPictures();
    doubt ??= whyUnsure(session.screen, target);
  }
  return doubt;
}

/** Waits for the one node that a target names, and scrolls it into view. */
export function awaitTarget(ctx: StepContext, aim: Aim, { mayBeDisabled = false } = {}): Promise<ScreenNode> {
  const { session, deadline } = ctx;
  const { target } = aim;
  const name = nameOf(aim);
  let reveals = 0;
  let nearest = Number.POSITIVE_INFINITY;

  let searched = false;
  const missing = (): boolean => find(session.screen, aim).kind === "none";
  return deadline.retry(async () => {
    await ctx.clearInterrupts();
    const { screen } = session;
    const match = find(screen, aim);
    if (match.kind === "one") session.noteFound((one) => find(one, aim).kind === "one");
    let trouble: () => Stop;
    if (match.kind === "several") {
      trouble = () => new Stop("error", explainSeveral(screen, target, match.nodes));
      if (session.calm && !isLoading(screen) && !match.nodes.some((node) => node.state.toast))
        throw trouble();
    } else if (match.kind === "none") {
      if (match.covered && screen.keyboard && reveals++ === 0) {
        ctx.note(message("note.keyboard-closed"));
        await session.act({ kind: "key", key: "escape" }, { reactionDue: false, aside: true });
        return again;
      }
      if (!match.covered && session.latest.pending === undefined && (await session.readPictures()))
        return again;
      let doubt = match.covered ? undefined : whyUnsure(screen, target);
      // Canvases out of view are searched last, since that scrolls away from where the target may yet come.
      if (!match.covered && !searched && ctx.deadline.passed) {
        searched = true;
        doubt = (await searchPictures(ctx, target, missing)) ?? doubt;
        if (!missing()) return again;
      }
      trouble = () =>
        new Stop(doubt ? "error" : "failed", lines(explainMissing(screen, target, match.covered), doubt));
    } else if (match.node.visibility !== "visible") {
      // A long list that a script moves is dragged a stretch at a time.
      const away = gap(match.node.bounds, { x: screen.width / 2, y: screen.height / 2, width: 0, height: 0 });
      if (away < nearest - leastHeadway) reveals = Math.min(reveals, mostReveals - 1);
      nearest = Math.min(nearest, away);
      if (reveals++ < mostReveals) {
        await session.act({ kind: "reveal", node: handleOf(match.node) }, { reactionDue: false });
        return again;
      }
      trouble = () => Stop.failed("target.out-of-reach", { name });
    } else if (!mayBeDisabled && isDisabled(screen, match.node))
      trouble = () => Stop.failed("target.disabled", { name });
    else return match.node;

    reveals = Math.min(reveals, mostReveals - 1);
    const what = describeTarget(target);
    return match.kind === "none" && !match.covered && !searched
      ? waitOr<never>(() => again, { what })
      : waitOrStop(() => timedOut(ctx, trouble()), { what });
  });
}

/** Acts on a target, and finds it again if it has moved or been redrawn meanwhile. */
export function actOn(
  ctx: StepContext,
  target: Target,
  actionFor: (node: ScreenNode) => Action | undefined,
  { seek, noEffectDue }: CommandOptions = {},
): Promise<Done | undefined> {
  const { session, deadline } = ctx;
  const name = nameOf({ target });
  let tries = 0;
  return deadline.retry(async () => {
    tries++;
    const node = await awaitTarget(ctx, { target, seek });
    const action = actionFor(node);
    if (!action) return undefined;
    // A tap on a field only gives it the focus, which is no reaction to wait for.
    const reactionDue = node.role !== "textbox" && !noEffectDue;
    const outcome = await session.act(action, { reactionDue });
    if (outcome.kind === "done") return outcome;
    if (outcome.reason === "covered") {
      if (deadline.passed && tries > 1)
        throw Stop.failed("target.covered", { name, cover: coverOf(session.screen) });
      return waitOr<never>(() => again, { until: Math.min(deadline.at, deadline.after(clearLayerMs)) });
    }
    if (tries < 3 || !deadline.passed) return again;
    throw Stop.error("target.elusive", { name, gone: outcome.reason === "gone" });
  });
}

export async function actAnywhere(ctx: StepContext, action: Action, reactionDue: boolean): Promise<void> {
  await ctx.clearInterrupts();
  const outcome = await ctx.session.act(action, { reactionDue });
  if (outcome.kind === "refused")
    throw Stop.failed("screen.blocked", {
      cover: dialogOnTop(ctx.session.screen) ?? message("name.something"),
    });
}
