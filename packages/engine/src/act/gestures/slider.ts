import { readNumber } from "@tapproof/cases";
import { excerpt, type Message, message } from "@tapproof/messages";
import { centre, type Point, type Screen, type ScreenNode } from "@tapproof/protocol";
import { Stop } from "../../core/stop.ts";
import type { Match } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm } from "../../verify/expect.ts";
import { type Aim, find, nameOf } from "../reach/aim.ts";
import { awaitTarget } from "../reach/targets.ts";
import { onScreen, slopOf, strokeOf } from "./strokes.ts";
import { play } from "./touch.ts";

/** What the slider read with the finger lifted at a place along it. */
export interface Sample {
  at: number;
  value: number;
}

const mostDrags = 16;

/**
 * The place to try next, between `low` and `high`. Nothing, once no place is left that could give the value.
 * Neither the slider's range nor its direction is known beforehand.
 */
export function nextPlace(samples: Sample[], wanted: number, low: number, high: number): number | undefined {
  const sorted = samples.toSorted((a, b) => a.at - b.at);
  const line = (a: Sample, b: Sample): number =>
    a.at + ((wanted - a.value) * (b.at - a.at)) / (b.value - a.value);
  for (const [index, b] of sorted.entries()) {
    const a = sorted[index - 1];
    if (!a || (a.value - wanted) * (b.value - wanted) > 0) continue;
    if (b.at - a.at < 0.4) return undefined;
    // A straight line finds an even scale at once, and halving finds any other in the end.
    return samples.length < 5 ? line(a, b) : (a.at + b.at) / 2;
  }
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last) return (low + high) / 2;
  const fresh = (place: number): boolean => samples.every(({ at }) => Math.abs(at - place) >= 0.4);
  const within = (place: number): number => Math.min(high, Math.max(low, place));
  if (first.value === last.value) {
    const step = ((high - low) / 4) * (wanted > first.value ? 1 : -1);
    const [near, far] = step > 0 ? [high, low] : [low, high];
    return [...(samples.length === 1 ? [first.at + step] : []), near, far].map(within).find(fresh);
  }
  const end = line(first, last) > last.at ? high : low;
  return [...(samples.length < 5 ? [within(line(first, last))] : []), end].find(fresh);
}

function numberIn(text: string | undefined): number | undefined {
  const reading = readNumber(text ?? "");
  return reading.kind === "one" ? reading.value : undefined;
}

/** Drags a slider, and reads it back, until it has the value. */
export async function slideTo(ctx: StepContext, aim: Aim, written: string): Promise<void> {
  const wanted = numberIn(written);
  if (wanted === undefined) throw Stop.error("slider.bad-number", { text: excerpt(written) });
  const valueOn = (node: ScreenNode): number => {
    const value = numberIn(node.value);
    if (value !== undefined) return value;
    throw Stop.error("slider.no-value", { name: nameOf(aim) });
  };
  let node = await awaitTarget(ctx, aim);
  // A thumb that has moved is no longer where its caption is.
  const seek = (now: Screen): Match => {
    const same = now.nodes.find(({ ref, visibility }) => ref === node.ref && visibility !== "covered");
    return same ? { kind: "one", node: same } : find(now, aim);
  };
  const { bounds } = node;
  const { screen } = ctx.session;
  // Some toolkits call the whole track the slider, and others only its thumb.
  const isTrack = Math.max(bounds.width, bounds.height) > 2.5 * Math.min(bounds.width, bounds.height);
  const [axis, size] =
    isTrack && bounds.height > bounds.width ? (["y", "height"] as const) : (["x", "width"] as const);
  const [low, high] = isTrack ? [bounds[axis] + 1, bounds[axis] + bounds[size] - 1] : [1, screen.width - 2];
  const began = valueOn(node);
  const samples: Sample[] = isTrack ? [] : [{ at: centre(bounds).x, value: began }];
  // A track that tells its place in percent may have to be taken by the thumb.
  const share = node.value?.includes("%") && axis === "x" ? Math.min(1, Math.max(0, began / 100)) : 0.5;
  let grip = low + (high - low) * share;

  for (let drags = 0; valueOn(node) !== wanted; drags++) {
    const at = nextPlace(samples, wanted, low, high);
    if (at === undefined || drags === mostDrags) throw shortfall(nameOf(aim), wanted, began, samples);
    const middle = centre(node.bounds);
    const place = (along: number): Point => onScreen({ ...middle, [axis]: along }, screen);
    const from = isTrack ? grip : middle.x;
    // A short move would be taken for a tap, so the finger first goes well away.
    const away = from + slopOf(screen) * (from < (low + high) / 2 ? 1 : -1);
    const stroke = strokeOf(place(from), [place(away), 60], [place(at), 100], [place(at), 50]);
    const done = await play(ctx, { strokes: [stroke] }, [node], false);
    ctx.deadline.renew();
    node = await awaitTarget(ctx, { ...aim, seek });
    if (!done) continue;
    samples.push({ at, value: valueOn(node) });
    grip = at;
  }
  if (began !== wanted) await awaitCalm(ctx);
  const left = seek(ctx.session.screen);
  if (left.kind === "one" && valueOn(left.node) !== wanted)
    throw Stop.failed("slider.slipped", { name: nameOf(aim), from: wanted, to: valueOn(left.node) });
  ctx.note(message("note.slider", { value: node.value ?? "" }));
}

function shortfall(name: Message, wanted: number, began: number, samples: Sample[]): Stop {
  const values = [began, ...samples.map(({ value }) => value)];
  const [below, above] = [values.filter((value) => value < wanted), values.filter((value) => value > wanted)];
  if (new Set(values).size === 1) return Stop.failed("slider.stuck", { name, value: began });
  if (above.length === 0)
    return Stop.failed("gesture.at-limit", { name, upper: true, value: Math.max(...below) });
  if (below.length === 0)
    return Stop.failed("gesture.at-limit", { name, upper: false, value: Math.min(...above) });
  // Either the app has no such step, or a finger is too coarse for it.
  return Stop.error("slider.skips", { name, below: Math.max(...below), above: Math.min(...above), wanted });
}
