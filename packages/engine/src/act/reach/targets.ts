import {
  type Action,
  type ActOutcome,
  gap,
  type NodeHandle,
  type Screen,
  type ScreenNode,
} from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { Stop } from "../../core/stop.ts";
import { isDisabled } from "../../judge/checks.ts";
import { doubtAboutTarget, seenThrough } from "../../locate/canvas/doubt.ts";
import { picturesAway } from "../../locate/canvas/pictures.ts";
import {
  coverOf,
  describeTarget,
  dialogOnTop,
  explainMissing,
  explainSeveral,
  isOpaque,
  opaqueHint,
  sentence,
} from "../../locate/explain.ts";
import { isLoading } from "../../locate/loading.ts";
import { locate } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import { timedOut } from "../../verify/expect.ts";

export type Done = Extract<ActOutcome, { kind: "done" }>;

const mostReveals = 3;
const leastHeadway = 20;
/** A clear layer goes with no change to the screen, so a touch that it would take is tried again this often. */
const clearLayerMs = 100;
const mostPictures = 8;

export function handleOf({ ref, bounds, text }: ScreenNode): NodeHandle {
  return { ref, bounds, text };
}

function whyUnsure(screen: Screen, target: Target): string | undefined {
  return isOpaque(seenThrough(screen)) ? opaqueHint : doubtAboutTarget(screen, target);
}

/** Brings each canvas that is out of view into it, and reads it, while the target is missing. Answers with any doubt. */
export async function searchPictures(
  run: StepContext,
  target: Target,
  missing: () => boolean,
): Promise<string | undefined> {
  const { session } = run;
  let doubt: string | undefined;
  for (const [index, picture] of picturesAway(session.screen).entries()) {
    if (!missing()) break;
    if (index === mostPictures) return `Only the first ${mostPictures} canvases out of view were read.`;
    await session.act({ kind: "reveal", node: handleOf(picture) }, { reactionDue: false, aside: run.aside });
    await session.readPictures();
    doubt ??= whyUnsure(session.screen, target);
  }
  return doubt;
}

/** Waits for the one node that a target names, and scrolls it into view. */
export async function awaitTarget(
  run: StepContext,
  target: Target,
  { mayBeDisabled = false } = {},
): Promise<ScreenNode> {
  const { session } = run;
  const name = sentence(describeTarget(target));
  let reveals = 0;
  let nearest = Number.POSITIVE_INFINITY;
  let waited = false;
  let searched = false;
  const missing = (): boolean =>
    (run.seek?.(session.screen) ?? locate(session.screen, target)).kind === "none";
  for (;;) {
    await run.clearInterrupts();
    const { screen } = session;
    const match = run.seek?.(screen) ?? locate(screen, target);
    if (match.kind === "one" && !run.aside)
      session.passes.found((one) => (run.seek?.(one) ?? locate(one, target)).kind === "one");
    let trouble: () => Stop;
    if (match.kind === "several") {
      trouble = () => new Stop("error", explainSeveral(screen, target, match.nodes));
      if (session.calm && !isLoading(screen) && !match.nodes.some((node) => node.state.toast))
        throw trouble();
    } else if (match.kind === "none") {
      if (match.covered && screen.keyboard && reveals++ === 0) {
        run.note("Closed the keyboard, which was in the way.");
        await session.act({ kind: "key", key: "escape" }, { reactionDue: false, aside: true });
        continue;
      }
      if (!match.covered && session.latest.pending === undefined && (await session.readPictures())) continue;
      let doubt = match.covered ? undefined : whyUnsure(screen, target);
      // Only at the last, since it scrolls away from where the target may yet come.
      if (!match.covered && !searched && run.services.now() >= run.deadline) {
        searched = true;
        doubt = (await searchPictures(run, target, missing)) ?? doubt;
        if (!missing()) continue;
      }
      trouble = () =>
        new Stop(
          doubt ? "error" : "failed",
          explainMissing(screen, target, match.covered) + (doubt ? `\n${doubt}` : ""),
        );
    } else if (match.node.visibility !== "visible") {
      // A long list that a script moves is dragged a stretch at a time.
      const away = gap(match.node.bounds, { x: screen.width / 2, y: screen.height / 2, width: 0, height: 0 });
      if (away < nearest - leastHeadway) reveals = Math.min(reveals, mostReveals - 1);
      nearest = Math.min(nearest, away);
      if (reveals++ < mostReveals) {
        await session.act(
          { kind: "reveal", node: handleOf(match.node) },
          { reactionDue: false, aside: run.aside },
        );
        continue;
      }
      trouble = () =>
        new Stop(
          "failed",
          `${name} cannot be brought into view: it stays under something or off the screen.`,
        );
    } else if (!mayBeDisabled && isDisabled(screen, match.node))
      trouble = () => new Stop("failed", `${name} is disabled.`);
    else return match.node;

    if (!waited) run.note(`Waited for ${describeTarget(target)}.`);
    waited = true;
    const unsearched = match.kind === "none" && !match.covered && !searched;
    if (!(await session.awaitChange(run.deadline)) && !unsearched) throw timedOut(run, trouble());
    reveals = Math.min(reveals, mostReveals - 1);
  }
}

/** Acts on a target, and finds it again if it has moved or been redrawn meanwhile. */
export async function actOn(
  run: StepContext,
  target: Target,
  actionFor: (node: ScreenNode) => Action | undefined,
): Promise<Done | undefined> {
  for (let tries = 1; ; tries++) {
    const node = await awaitTarget(run, target);
    const action = actionFor(node);
    if (!action) return undefined;
    // A tap on a field only gives it the focus, which is no reaction to wait for.
    const reactionDue = node.role !== "textbox" && !run.noEffectDue;
    const outcome = await run.session.act(action, { reactionDue, aside: run.aside });
    if (outcome.kind === "done") return outcome;
    const late = run.services.now() >= run.deadline;
    if (outcome.reason === "covered") {
      if (late && tries > 1)
        throw new Stop(
          "failed",
          `${sentence(describeTarget(target))} is covered by ${coverOf(run.session.screen)}.`,
        );
      await run.session.awaitChange(Math.min(run.deadline, run.services.now() + clearLayerMs));
    } else if (tries >= 3 && late) {
      throw new Stop(
        "error",
        `${sentence(describeTarget(target))} was ${outcome.reason} each time it was about to be touched.`,
      );
    }
  }
}

export async function actAnywhere(run: StepContext, action: Action, reactionDue = true): Promise<void> {
  await run.clearInterrupts();
  const outcome = await run.session.act(action, {
    reactionDue: reactionDue && !run.noEffectDue,
    aside: run.aside,
  });
  if (outcome.kind === "refused")
    throw new Stop("failed", `${sentence(dialogOnTop(run.session.screen) ?? "something")} is in the way.`);
}
