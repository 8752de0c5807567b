import { lineage, native } from "./dom.ts";
import type { PageNode } from "./page-node.ts";
import { oncePerReading } from "./reading.ts";
import { rulesOf } from "./style-rules.ts";

/* A tap leaves its place hovered for a time, and what that shows is none of the app's doing. */

const hoverSelector = oncePerReading(
  (root: Node) => `:is(${rulesOf(root as Document | ShadowRoot).hovering.join()})`,
);

/** Whether a node that has just come may owe that to a rule for hovering. */
export function cameByHover({ element, phrase }: PageNode): boolean {
  const isGenerated = phrase?.fragments[0].generated !== undefined;
  for (const at of lineage(element)) {
    const own = native(at);
    // What is hovered was there to be tapped, so a rule for it has only changed its look.
    if (own.matches(":hover") && !(isGenerated && at === element)) return false;
    if (own.matches(hoverSelector(own.getRootNode()))) return true;
  }
  return false;
}
