import { variablesIn } from "@tapproof/cases";
import { centre, type Screen, type ScreenNode, textKey } from "@tapproof/protocol";
import type { RecordedTarget, Target } from "@tapproof/results";
import { placeOf } from "../describe/effects.ts";
import type { Naming } from "../describe/naming.ts";
import { seekPatch } from "../describe/patch.ts";
import { anchorsFor, locate, type Match } from "../locate/locate.ts";
import { nextTo } from "../locate/neighbours.ts";
import { contains } from "../locate/wording.ts";

/** How far a target may move and still be in the same place, in hundredths of the screen. */
const samePlace = 5;

/** An id that ends in a number is only a place in a list. */
const isNumbered = (id = ""): boolean => /\d$/.test(id);

export function filledIn({ find }: RecordedTarget, naming: Naming): Target {
  return { ...find, text: find.text && naming.fill(find.text), near: find.near && naming.fill(find.near) };
}

/** Finds a recorded target by its words. Its neighbours and its id choose among several, and never its place. */
export function seek(screen: Screen, target: RecordedTarget, naming: Naming): Match {
  if (target.patch) return seekPatch(screen, target.patch);
  const find = filledIn(target, naming);
  const id = target.id && naming.fill(target.id);
  const withId = (nodes: ScreenNode[]): Match | undefined => {
    const [node, other] = nodes.filter((one) => id && one.id === id && one.visibility !== "covered");
    return node && !other ? { kind: "one", node } : undefined;
  };
  // An icon with no name is better known by its id than by its turn.
  const nameless = find.text === undefined && find.near === undefined;
  const match = (nameless && withId(screen.nodes)) || locate(screen, find);
  if (match.kind !== "several" || find.near !== undefined) return match;
  const beside = target.neighbours?.map((near) => locate(screen, { ...find, near: naming.fill(near) }));
  const byId = isNumbered(id) ? undefined : withId(match.nodes);
  return beside?.find(({ kind }) => kind === "one") ?? byId ?? match;
}

/**
 * The one node that a lost target has plainly become: it keeps its role and its row, has its label, hint or id, and
 * is like it in one more way. Place and neighbours alone will not do, as "Delete" may slide into the place of "Save".
 */
export function seekOtherwise(
  screen: Screen,
  target: RecordedTarget,
  goal: string,
  naming: Naming,
): ScreenNode | undefined {
  const { text, near } = filledIn(target, naming);
  const beside = (words: string, nodes: ScreenNode[]): ScreenNode[] =>
    nextTo(screen, anchorsFor(screen, words), nodes);
  const alike = screen.nodes.filter(
    ({ role, visibility }) => role === target.role && visibility !== "covered",
  );
  const pool = near === undefined ? alike : beside(near, alike);
  const neighboured = new Set(target.neighbours?.flatMap((words) => beside(naming.fill(words), pool)));
  // Words that the goal asks for are the point of the step.
  const asked =
    text !== undefined && (contains(goal, text) || variablesIn(target.find.text ?? "").length > 0);
  const id = asked || isNumbered(target.id) ? undefined : target.id;
  const same = (recorded: string | undefined, now: string | undefined): boolean =>
    recorded !== undefined && now !== undefined && textKey(naming.fill(recorded)) === textKey(now);
  const [node, other] = pool.filter((one) => {
    const [was, is] = [centre(target.position), centre(one.bounds)];
    const apart = Math.hypot(was.x - (100 * is.x) / screen.width, was.y - (100 * is.y) / screen.height);
    const names = [same(target.label, one.label), same(target.hint, one.hint), same(id, one.id)];
    const signs = [...names, neighboured.has(one), apart <= samePlace];
    return names.includes(true) && signs.filter(Boolean).length >= 2;
  });
  // The first page is the same page, though another site may keep it at another address.
  const samePage = screen.trail.length === 1 || same(target.activity, placeOf(screen));
  return samePage && !other ? node : undefined;
}
