import type { Command } from "@tapproof/cases";
import { excerpt, message } from "@tapproof/messages";
import { type Direction, isWordy, opposite, type Swept, type Way } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { screenDigest } from "../../core/digest.ts";
import { Stop } from "../../core/stop.ts";
import { isBackdrop, isLarge, picturesOn } from "../../locate/canvas/pictures.ts";
import { describeTarget, dialogOnTop, isOpaque } from "../../locate/explain.ts";
import { isLoading } from "../../locate/loading.ts";
import { locate } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import { isSideways, listAt, type Route, routesOn } from "./lists.ts";
import { awaitTarget, handleOf, searchPictures } from "./targets.ts";

export interface Search {
  target: Target;
  missing(): boolean;
  /** Words that are on screen whenever the target is, so that a device can look out for them by itself. */
  clue?: { text: string; partly?: boolean };
  direction?: Direction;
  /** The `ref` of the only list to look in. */
  list?: number;
}

/** A device answers at least this often, so that a long sweep is told from a lost one. */
const sweepMs = 60_000;
const mostWays = 40;

/** For a device that cannot sweep: one screen along one way. */
async function step(ctx: StepContext, { direction, node }: Way): Promise<Swept | undefined> {
  const { session, deadline } = ctx;
  const outcome = await session.act({ kind: "scroll", direction, node }, { reactionDue: false });
  if (outcome.kind === "refused") return undefined;

  const busy = (): boolean => session.latest.pending !== undefined || isLoading(session.screen);
  await deadline.waitFor(() => session.latest.reacted || !busy(), deadline.after(deadline.timeoutMs));
  return session.latest.reacted ? { ended: 0, screens: 1 } : { ended: 1, screens: 0 };
}

async function sweep(ctx: StepContext, ways: Way[], clue: Search["clue"]): Promise<Swept | undefined> {
  const { session, deadline } = ctx;
  if (!session.capabilities.actions.includes("sweep")) return ways[0] && step(ctx, ways[0]);
  const patienceMs = Math.ceil(Math.max(deadline.timeoutMs, deadline.leftMs));
  // What is read from pixels is not in the device's tree.
  const words = isOpaque(session.screen) ? undefined : clue;
  const outcome = await session.act(
    { kind: "sweep", ways, ...words, patienceMs, withinMs: sweepMs },
    { reactionDue: false },
  );
  return outcome.kind === "done" ? outcome.observation.swept : undefined;
}

/**
 * Looks along each list, for rows that are drawn only once they are near. It answers whether a list was still
 * loading when it was given up, and throws if one went on without end: neither shows that the target is absent.
 */
export async function scrollWhile(ctx: StepContext, search: Search): Promise<{ loading: boolean }> {
  const { session, services } = ctx;
  const { scrollScreens } = services.settings;
  const keyOf = ({ list, direction }: Route): string => `${list?.ref} ${direction}`;
  const gone = new Map<string, number>();
  const ended = new Set<string>();
  // The way back has twice the allowance, since it first undoes the way out.
  const left = (route: Route): number => {
    const back =
      route.direction === opposite[search.direction ?? (isSideways(route.direction) ? "right" : "down")];
    return (back ? 2 : 1) * scrollScreens - (gone.get(keyOf(route)) ?? 0);
  };
  let [loading, endless] = [false, false];
  for (let sweeps = 0; ; sweeps++) {
    // A list may have seemed to end while an interrupt covered it.
    if (await ctx.clearInterrupts()) ended.clear();
    if (!search.missing()) return { loading: false };
    const only = session.screen.nodes.find(({ ref }) => ref === search.list);
    const open = routesOn(session.screen, search.direction, only).filter((route) => !ended.has(keyOf(route)));
    const routes = open.filter((route) => left(route) > 0).slice(0, mostWays);
    endless ||= open.some((route) => left(route) <= 0) || sweeps > 10 * scrollScreens;
    if (routes.length === 0 || sweeps > 10 * scrollScreens) break;
    const ways = routes.map((route) => ({
      direction: route.direction,
      node: route.list && handleOf(route.list),
      screens: left(route),
    }));
    // A list that the device refuses has gone or been covered, and the others are still to be searched.
    const swept = (await sweep(ctx, ways, search.clue)) ?? { ended: 1, screens: 0 };
    for (const route of routes.slice(0, swept.ended + Number(swept.loading ?? false)))
      ended.add(keyOf(route));
    const last = routes[swept.ended];
    if (last) gone.set(keyOf(last), (gone.get(keyOf(last)) ?? 0) + swept.screens);
    loading ||= swept.loading === true;
  }
  if (!endless) return { loading };
  throw Stop.error("target.list-endless", { name: describeTarget(search.target), screens: scrollScreens });
}

function clueTo({ text, near }: Target): Search["clue"] {
  if (near !== undefined) return isWordy(near) ? { text: near, partly: true } : undefined;
  return text !== undefined && isWordy(text) ? { text } : undefined;
}

async function listNamed(ctx: StepContext, name: Target, direction?: Direction): Promise<number | undefined> {
  await scrollTo(ctx, { kind: "scrollTo", target: name });
  const node = await awaitTarget(ctx, { target: name }, { mayBeDisabled: true });
  return listAt(ctx.session.screen, node, direction)?.ref;
}

export async function scrollTo(
  ctx: StepContext,
  command: Extract<Command, { kind: "scrollTo" }>,
): Promise<void> {
  const { session } = ctx;
  const { target, direction } = command;
  const missing = (): boolean => {
    const match = locate(session.screen, target);
    return match.kind === "none" && !match.covered;
  };
  if (missing()) await session.readPictures();
  const list = command.list && missing() ? await listNamed(ctx, command.list, direction) : undefined;
  for (;;) {
    const { loading } = await scrollWhile(ctx, { target, missing, clue: clueTo(target), direction, list });
    await searchPictures(ctx, target, missing);
    if (!missing()) break;
    if (loading && !dialogOnTop(session.screen))
      throw Stop.failed("target.list-loading", { name: describeTarget(target) });
    // The list itself may be yet to come.
    const searched = screenDigest(session.screen);
    if (!(await ctx.deadline.waitFor(() => screenDigest(session.screen) !== searched))) break;
  }
  const { screen } = session;
  if (
    missing() &&
    picturesOn(screen).some((picture) => isLarge(screen, picture) && !isBackdrop(screen, picture))
  )
    throw Stop.error("target.canvas-not-scrolled", {
      name: describeTarget(target),
      text: excerpt(target.text ?? "X"),
    });
  if (missing()) ctx.note(message("note.scrolled-to-ends"));
  else ctx.deadline.renew();
  await awaitTarget(ctx, { target }, { mayBeDisabled: true });
}
