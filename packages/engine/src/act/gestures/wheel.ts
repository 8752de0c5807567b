import { excerpt, type Message, message } from "@tapproof/messages";
import { centre, type Point } from "@tapproof/protocol";
import { waitOr, waitOrStop } from "../../core/deadline.ts";
import { Stop } from "../../core/stop.ts";
import { locate } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm } from "../../verify/expect.ts";
import { scrollWhile } from "../reach/scroll-to.ts";
import { figureIn, rowsBeyond, says, showsEnd, type Wheel, wheelsOn } from "./find-wheels.ts";
import { onScreen, strokeOf } from "./strokes.ts";
import { play } from "./touch.ts";

const mostTurns = 60;
/** A wheel that has met no end after this many turns is circular. */
const mostTurnsToEnd = 8;
/** Wheels fling by the speed of the finger over as much as its last 300 ms. */
const wheelRestMs = 330;
/** The finger goes this share of a row further, since the start of its way moves nothing. */
const overshoot = 0.3;

export function awaitWheels(ctx: StepContext): Promise<Wheel[]> {
  return ctx.deadline.retry(async () => {
    await awaitCalm(ctx);
    const wheels = wheelsOn(ctx.session.screen);
    if (wheels.length > 0) return wheels;

    // A wheel that is only painted is there all the same.
    return waitOrStop(() => Stop.error("wheel.none"));
  });
}

const offCentre = ({ node, chosen }: Wheel): number => centre(chosen.node.bounds).y - centre(node.bounds).y;

const notAWheel = (): Stop => Stop.error("wheel.not-a-wheel");

/** The same wheel, once it has come to rest on a row. It may have been drawn anew. */
function restingBy(ctx: StepContext, was: Wheel, until: number): Promise<Wheel | undefined> {
  const middle = centre(was.node.bounds);
  const same = ({ node }: Wheel): boolean =>
    Math.abs(centre(node.bounds).x - middle.x) < was.node.bounds.width / 2 &&
    Math.abs(centre(node.bounds).y - middle.y) < was.pitch;
  return ctx.deadline.retry(async () => {
    await awaitCalm(ctx);
    const wheels = wheelsOn(ctx.session.screen);
    const wheel = wheels.find(({ node }) => node.ref === was.node.ref) ?? wheels.find(same);
    if (wheel && Math.abs(offCentre(wheel) - offCentre(was)) <= Math.max(2, was.pitch * 0.04)) return wheel;
    return waitOr(() => undefined, { until });
  });
}

async function atRest(ctx: StepContext, was: Wheel): Promise<Wheel> {
  ctx.deadline.renew();
  const wheel = await restingBy(ctx, was, ctx.deadline.at);
  if (!wheel) throw notAWheel();
  return wheel;
}

/**
 * Moves it by less than a row, towards its longer end. A list then rests between two rows, however much of the way
 * the device takes to notice the finger.
 */
async function snapped(ctx: StepContext, wheel: Wheel): Promise<Wheel | undefined> {
  const { session, services } = ctx;
  const sign = Math.sign(wheel.rows.reduce((sum, { offset }) => sum + offset, 0)) || 1;
  const from = centre(wheel.node.bounds);
  const by = (rows: number): Point =>
    onScreen({ ...from, y: from.y - sign * rows * wheel.pitch }, session.screen);
  // It first goes far enough not to be taken for a tap.
  const stroke = strokeOf(from, [by(1.2), 60], [by(0.8), 40], [by(0.8), wheelRestMs]);
  const made = await play(ctx, { strokes: [stroke] }, [wheel.node], false);
  if (!made && ctx.deadline.passed) throw notAWheel();
  if (!made) return snapped(ctx, (await restingBy(ctx, wheel, ctx.deadline.at)) ?? wheel);
  ctx.deadline.renew();
  return restingBy(ctx, wheel, services.now() + services.settings.reactionWindowMs);
}

/** How far off a row is, if it is listed, or if the rows are figures that count towards it. */
function rowsTo({ rows, chosen }: Wheel, wanted: string): number | undefined {
  const listed = rows.filter(({ text }) => says(text, wanted)).map(({ offset }) => offset);
  if (listed.length > 0) return listed.reduce((a, b) => (Math.abs(a) <= Math.abs(b) ? a : b));
  const next = rows.find(({ offset }) => Math.abs(offset) === 1);
  const [goal, here, there] = [wanted, chosen.text, next?.text ?? ""].map(figureIn);
  if (goal === undefined || here === undefined || there === undefined || here === there) return undefined;
  return Math.round(((goal - here) / (there - here)) * (next?.offset ?? 1)) || undefined;
}

async function push(ctx: StepContext, wheel: Wheel, rows: number): Promise<void> {
  const { screen } = ctx.session;
  const { node, pitch } = wheel;
  const sign = Math.sign(rows);
  const from = { ...centre(node.bounds) };
  from.y = onScreen({ ...from, y: from.y + sign * node.bounds.height * 0.3 }, screen).y;
  const room = (sign > 0 ? from.y : screen.height - from.y) / pitch - overshoot - 0.1;
  const by = Math.max(1, Math.min(Math.abs(rows), Math.floor(room)));
  const to = onScreen({ ...from, y: from.y - sign * (by + overshoot) * pitch }, screen);
  await play(ctx, { strokes: [strokeOf(from, [to, 100 + 15 * by], [to, wheelRestMs])] }, [node], false);
}

async function turnBy(ctx: StepContext, wheel: Wheel, rows: number): Promise<Wheel> {
  await push(ctx, wheel, rows);
  return atRest(ctx, wheel);
}

/** A list may snap to its rows too. It is told by its nearer end, where it stops with its window still full. */
async function endsLikeWheel(ctx: StepContext, first: Wheel): Promise<boolean> {
  const { now, settings } = ctx.services;
  const side = rowsBeyond(first, 1) < rowsBeyond(first, -1) ? 1 : -1;
  let wheel = first;
  let stuck = false;
  for (let turns = 0; !showsEnd(wheel) && turns < mostTurnsToEnd; turns++) {
    // A long turn may take a wheel right round to the same row, which a turn by one row cannot.
    await push(ctx, wheel, side * (stuck ? 1 : Number.POSITIVE_INFINITY));
    ctx.deadline.renew();
    const next = await restingBy(ctx, wheel, now() + settings.reactionWindowMs);
    if (!next) return false;
    const moved = next.chosen.text !== wheel.chosen.text;
    if (stuck) return moved;
    [wheel, stuck] = [next, !moved];
  }
  return true;
}

/** The wanted row is in view, and no row is left to follow it into the window, as at the end of a list. */
function stopsShortOf(wheel: Wheel, wanted: string): boolean {
  const side = Math.sign(rowsTo(wheel, wanted) ?? 0);
  const ahead = wheel.rows.filter(({ offset }) => offset * side > 0);
  return !showsEnd(wheel) && ahead.every(({ node }) => node.visibility === "visible") && ahead.length > 0;
}

/** Turns a wheel, and reads it back, until the wanted row is the chosen one. */
async function turnTo(ctx: StepContext, first: Wheel, wanted: string): Promise<void> {
  let wheel = await atRest(ctx, first);
  const seen = new Set<string>();
  const aimedFrom = new Set<string>();
  let sweep = { sign: 1, passed: new Set<string>() };
  for (let turns = 0; !says(wheel.chosen.text, wanted); turns++) {
    const { rows, chosen } = wheel;
    const listed = rows.some(({ text }) => says(text, wanted));
    for (const { text } of rows) seen.add(text);
    if (turns === mostTurns)
      throw Stop.error("wheel.not-reached", { wanted: excerpt(wanted), turns: mostTurns });
    const aimed = aimedFrom.has(chosen.text) ? undefined : rowsTo(wheel, wanted);
    aimedFrom.add(chosen.text);
    if (aimed) wheel = await turnBy(ctx, wheel, aimed);
    else if (listed) {
      // Some wheels gear the finger up or down, and take a tap on a row instead.
      const row = rows.find(({ text, node }) => says(text, wanted) && node.visibility === "visible");
      const at = row && centre(row.node.bounds);
      if (at) await play(ctx, { strokes: [strokeOf(at, [at, 40])] }, [wheel.node], true);
      wheel = await atRest(ctx, wheel);
      if (stopsShortOf(wheel, wanted)) throw notAWheel();
      if (!says(wheel.chosen.text, wanted))
        throw Stop.failed("wheel.slipped", { wanted: excerpt(wanted), shown: excerpt(wheel.chosen.text) });
    } else {
      // Back at a row that it has passed, it is at its end, or has gone all the way round.
      if (sweep.passed.has(chosen.text)) {
        if (sweep.sign < 0) throw new Stop("failed", lacks(wanted, [...seen]));
        sweep = { sign: -1, passed: new Set() };
      }
      sweep.passed.add(chosen.text);
      // No further than what is listed on both sides together, so that no row goes by unseen.
      const reach = Math.max(...rows.map(({ offset }) => offset * sweep.sign));
      const inView = Math.floor(wheel.node.bounds.height / wheel.pitch / 2 - 0.4);
      wheel = await turnBy(ctx, wheel, sweep.sign * Math.max(1, reach + inView));
    }
  }
  ctx.note(message("note.wheel", { text: excerpt(wheel.chosen.text) }));
}

function lacks(wanted: string, seen: string[]): Message {
  const rows = seen.slice(0, 8).map((text) => excerpt(text));
  return message("wheel.no-row", { wanted: excerpt(wanted), rows, more: seen.length - rows.length });
}

/** Each wheel is looked for afresh, since one may change the rows, or the number, of those after it. */
export async function turnEach(
  ctx: StepContext,
  wanted: [column: number, value: string][],
  tried = false,
): Promise<void> {
  const wheelAt = async (column: number): Promise<Wheel> => {
    const wheels = await awaitWheels(ctx);
    const wheel = wheels.at(column);
    if (wheel) return wheel;
    throw Stop.failed("wheel.too-few", { count: wheels.length });
  };
  if (!tried && wanted[0] && !(await snapped(ctx, await wheelAt(wanted[0][0])))) throw notAWheel();
  for (const [column, value] of wanted) await turnTo(ctx, await wheelAt(column), value);
  for (const [column, value] of wanted) {
    const { text } = (await wheelAt(column)).chosen;
    if (!says(text, value))
      throw Stop.failed("wheel.moved-by-other", { from: excerpt(value), to: excerpt(text) });
  }
}

export async function turnWheels(ctx: StepContext, values: string[], column?: number): Promise<void> {
  const wheels = await awaitWheels(ctx);
  const [value = ""] = values;
  if (column !== undefined) return turnEach(ctx, [[column > 0 ? column - 1 : column, value]]);
  if (values.length > 1 || wheels.length === 1) return turnEach(ctx, [...values.entries()]);
  const having = wheels.filter(({ rows }) => rows.some(({ text }) => says(text, value)));
  if (having[0] && having.length === 1) return turnEach(ctx, [[wheels.indexOf(having[0]), value]]);
  throw Stop.error("wheel.several", { count: wheels.length, value: excerpt(value) });
}

/** Chooses a row on the wheel that has opened. Answers false if it is a list, whose row is to be tapped. */
export async function chooseOnWheel(ctx: StepContext, value: string): Promise<boolean> {
  const [wheel, second] = await awaitWheels(ctx);
  if (!wheel || second) {
    await turnWheels(ctx, [value]);
    return true;
  }
  const rested = await snapped(ctx, wheel);
  if (rested && (showsEnd(wheel) || (await endsLikeWheel(ctx, rested)))) {
    await turnEach(ctx, [[0, value]], true);
    return true;
  }
  // A phone lists only the rows in view, and the wanted one may have been moved out of it.
  const target = { text: value };
  const missing = (): boolean => locate(ctx.session.screen, target).kind === "none";
  await scrollWhile(ctx, { target, missing, list: wheel.node.ref, direction: "down" });
  return false;
}
