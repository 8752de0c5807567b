import { type ScreenNode, sameRow } from "@tapproof/protocol";
import { unshared } from "./unshared.ts";

/** Figures that have changed more often than there were actions, for longer than any count-up, are a clock. */
const clockAfterMs = 2_500;
/** A figure such as 12:30 is a clock after this long, since no count-up animation has that form. */
const timeOfDayAfterMs = 300;
const tickingLastsMs = 3_000;
/** A node that moves this many times with no rest is a decoration, as is one that keeps moving for `clockAfterMs`. */
const movesOfDecoration = 45;
/** A node that moved this lately before an action was not moved by it. */
const stillMovingMs = 1_000;
const mostTextsInLoop = 100;
const mostInTicker = 500;

interface Tick {
  since: number;
  last: number;
  unexplained: number;
  texts: Set<string | undefined>;
}

interface Drift {
  since: number;
  last: number;
  moves: number;
}

export function meaning({ role, text, label, hint, value, visibility, state }: ScreenNode): string {
  return [
    role,
    text,
    label,
    hint,
    value,
    visibility,
    state.checked,
    state.mixed,
    state.selected,
    state.disabled,
  ].join("\0");
}

export function sameMeaning(a: ScreenNode, b: ScreenNode): boolean {
  if (a === b) return true;
  // A node that has only moved keeps its state's object.
  const moved = a.state === b.state && a.role === b.role && a.visibility === b.visibility;
  return (
    (moved && a.text === b.text && a.label === b.label && a.hint === b.hint && a.value === b.value) ||
    meaning(a) === meaning(b)
  );
}

function samePlace({ bounds: a }: ScreenNode, { bounds: b }: ScreenNode): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function lessFigures(node: ScreenNode): string {
  return meaning(node).replace(/\d+/g, "0");
}

function isDecoration({ moves, since, last }: Drift): boolean {
  return moves >= movesOfDecoration || (moves >= 10 && last - since >= clockAfterMs);
}

/** Learns which nodes never keep still: clocks, texts that go round in a loop, and things that keep moving. */
export class AmbientChanges {
  private readonly tickedAt = new Map<number, number>();
  private readonly ticks = new Map<number, Tick>();
  private readonly drifts = new Map<number, Drift>();
  private scrolling = false;
  private repeats = 0;

  begin(now: number, scrolling: boolean): void {
    for (const [ref, tick] of this.ticks) {
      tick.unexplained -= 1 + this.repeats;
      if (tick.unexplained < 0) this.ticks.delete(ref);
    }
    for (const [ref, drift] of this.drifts)
      if (this.scrolling || !isDecoration(drift) || now - drift.last > stillMovingMs) this.drifts.delete(ref);
    for (const [ref, at] of this.tickedAt) if (now - at > tickingLastsMs) this.tickedAt.delete(ref);
    this.repeats = 0;
    this.scrolling = scrolling;
    if (scrolling) this.scrolledOn();
  }

  /** Each of an action's touches explains one change of a figure, so that a counter is not taken for a clock. */
  expectChanges(touches: number): void {
    this.repeats = touches - 1;
  }

  /** A list is scrolled a screen further. Its rows are no clock or decoration, however often that happens. */
  scrolledOn(): void {
    for (const ref of this.ticks.keys()) if (!this.tickedAt.has(ref)) this.ticks.delete(ref);
    this.drifts.clear();
  }

  isTicking(ref: number): boolean {
    return this.tickedAt.has(ref);
  }

  /** Notes the nodes that tick, and answers whether any but a decoration has moved. */
  follow(
    allBefore: readonly ScreenNode[],
    allNodes: readonly ScreenNode[],
    background: boolean,
    now: number,
  ): boolean {
    const [before, nodes] = unshared(allBefore, allNodes, (a, b) => a === b);
    const old = new Map(before.map((node) => [node.ref, node]));
    const present = new Set(nodes.map(({ ref }) => ref));
    const spot = (node: ScreenNode): string => `${node.bounds.y} ${lessFigures(node)}`;
    const gone = new Map(
      before.filter(({ ref, text }) => text && !present.has(ref)).map((was) => [spot(was), was]),
    );
    const drifting = this.drifts.size > 0 ? allBefore.filter(({ ref }) => this.drifts.has(ref)) : [];
    // All of a long page moves when its top grows, and is no ticker.
    const moving =
      drifting.length > mostInTicker
        ? drifting.filter(({ visibility }) => visibility === "visible")
        : drifting;
    let moved = false;
    for (const node of nodes) {
      if (node.role === "progress") continue;
      const was = old.get(node.ref);
      if (!was) {
        const redrawn = gone.size > 0 ? gone.get(spot(node)) : undefined;
        if (redrawn) this.carryOn(redrawn, node, background, now);
        // The next item of a ticker.
        const leader = moving.find((one) => one.role === node.role && sameRow(one.bounds, node.bounds));
        const drift = leader && this.drifts.get(leader.ref);
        if (drift) this.drifts.set(node.ref, drift);
      } else if (was.text !== node.text) this.noteText(was, node, background, now);
      else if (!samePlace(was, node) && !this.tickedAt.has(node.ref)) {
        const known = this.drifts.get(node.ref);
        const { since = now, moves = 0 } = known && now - known.last <= stillMovingMs ? known : {};
        const drift = { since, last: now, moves: moves + 1 };
        this.drifts.set(node.ref, drift);
        moved ||= !isDecoration(drift);
      }
    }
    return moved;
  }

  /** Passes a node's history on to its replacement, since many clocks are a new element at each tick. */
  private carryOn(was: ScreenNode, node: ScreenNode, background: boolean, now: number): void {
    const [tick, tickedAt] = [this.ticks.get(was.ref), this.tickedAt.get(was.ref)];
    if (this.scrolling && tickedAt === undefined) return;
    this.ticks.delete(was.ref);
    if (tick) this.ticks.set(node.ref, tick);
    if (tickedAt !== undefined) this.tickedAt.set(node.ref, tickedAt);
    if (was.text !== node.text) this.noteText(was, node, background, now);
    if (this.tickedAt.has(node.ref)) this.tickedAt.set(was.ref, now);
  }

  private noteText(was: ScreenNode, node: ScreenNode, background: boolean, now: number): void {
    const known = this.ticks.get(node.ref);
    const tick: Tick =
      known && now - known.last < tickingLastsMs
        ? known
        : { since: now, last: now, unexplained: 0, texts: new Set() };
    this.ticks.set(node.ref, tick);
    const figuresOnly = lessFigures(was) === lessFigures(node);
    const loops = tick.texts.has(node.text);
    if (tick.texts.size < mostTextsInLoop) tick.texts.add(was.text);
    tick.last = now;
    // New words are a real change, even in a node that has been a clock.
    if (!figuresOnly && !loops) return void this.tickedAt.delete(node.ref);
    const timeOfDay = figuresOnly && !this.scrolling && /\d:\d\d/.test(node.text ?? "");
    const lasted = now - tick.since >= (timeOfDay ? timeOfDayAfterMs : clockAfterMs);
    const unexplained = tick.unexplained++ >= (figuresOnly ? 2 : 6) + this.repeats;
    if ((figuresOnly && background) || this.tickedAt.has(node.ref) || (unexplained && lasted))
      this.tickedAt.set(node.ref, now);
  }
}
