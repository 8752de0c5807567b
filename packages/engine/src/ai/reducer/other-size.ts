import type { Check } from "@tapproof/cases";
import { message } from "@tapproof/messages";
import { area, intersect, type Screen } from "@tapproof/protocol";
import { handleOf } from "../../act/reach/targets.ts";
import { judge } from "../../judge/checks.ts";
import { highlightsOf } from "../../judge/highlights.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm } from "../../verify/expect.ts";

/* What was in view when checks were recorded may need scrolling to on a screen of another size. */

export const sizeOf = ({ width, height }: Screen): string => `${width}x${height}`;

/** The screen as if it were large enough to need no scrolling. */
export function unfolded(screen: Screen): Screen {
  const nodes = screen.nodes.map((node) =>
    node.visibility === "offscreen" ? { ...node, visibility: "visible" as const } : node,
  );
  return { ...screen, nodes };
}

/** Scrolls to what a check reads, if being out of view is all that keeps it from holding. */
export async function bringIntoView(ctx: StepContext, check: Check): Promise<void> {
  const { session } = ctx;
  const holdsOn = (screen: Screen): boolean =>
    judge({ ...session.view, screen }, check, session.before).kind === "holds";
  if (holdsOn(session.screen)) return;
  // The scroll would otherwise pass for the app's reaction.
  await awaitCalm(ctx);
  const whole = unfolded(session.screen);
  if (holdsOn(session.screen) || !holdsOn(whole)) return;
  const box = highlightsOf(whole, check)[0]?.box;
  const node = session.screen.nodes.findLast(
    ({ visibility, bounds }) =>
      box && visibility === "offscreen" && area(intersect(bounds, box)) === area(bounds),
  );
  if (!node) return;
  ctx.note(message("note.other-size"));
  await session.act({ kind: "reveal", node: handleOf(node) }, { reactionDue: false, aside: true });
}
