import { message } from "@tapproof/messages";
import {
  type Action,
  type ActOptions,
  type ActOutcome,
  centre,
  type Device,
  DeviceError,
  holdsPoint,
  type NodeHandle,
  type Observation,
  type Screen,
} from "@tapproof/protocol";
import type { Secrets } from "../../core/secrets/secrets.ts";
import { isTheScreen, picturesOn } from "../../locate/canvas/pictures.ts";
import type { Services } from "../../ports/services.ts";
import { CanvasReader, type CanvasReading, unread } from "./canvas-reader.ts";
import { DrawnLog } from "./drawn-log.ts";
import { patchOf } from "./overlay.ts";
import { byPlace, drawnIn } from "./touch.ts";

/** The pause between two frames. A phone that limits its screenshots makes it longer. */
const pauseMs = 120;
/** Settling gives up on texts that keep changing after this long. */
const capMs = 3_000;

/**
 * Stands between the engine and a device, and adds what pictures show to its observations. A picture raises no event,
 * so it is watched frame by frame. Where none is being read, each call goes straight through.
 */
export class CanvasWatcher {
  private readonly reader: CanvasReader;
  private readonly log = new DrawnLog();
  private last!: CanvasReading;
  /** What the last action was done on. */
  private actedOn: CanvasReading | undefined;
  /** A step has asked for OCR, as the tree lacked what it needed. This lasts until the next action. */
  private asked = false;
  /** The pictures that have shown text. */
  private readonly worded = new Set<number>();
  /** The pixels move by themselves, so only a change of text says anything. */
  private animated = false;
  /** Texts that never hold still, as a stopwatch does not. */
  private ticking = new Set<number>();
  private reacted = false;
  /** Diagnostics, by serial, of observations that were not passed on. A device reports each only until the next action. */
  private readonly unreported = new Map<number, NonNullable<Observation["diagnostics"]>[number]>();
  private settled = true;

  constructor(
    private readonly services: Services,
    private readonly device: Device,
    secrets: Secrets,
  ) {
    this.reader = new CanvasReader(services.imaging, secrets);
  }

  async open(raw: Observation): Promise<Observation> {
    this.last = unread(raw);
    const observation = await this.follow(raw);
    this.log.clear();
    return { ...observation, transients: raw.transients };
  }

  async observe(): Promise<Observation> {
    const raw = await this.device.observe(this.services.signal);
    return this.follow(raw, { known: true });
  }

  /** Reads the pictures now, and those of `before` if the last action was done on it. Nothing if that adds nothing. */
  async ask(
    before: Screen | undefined,
    patches?: string[],
  ): Promise<{ now: Observation; before?: Screen } | undefined> {
    const { actedOn, last, reader } = this;
    const isRead =
      this.reads(last.screen) && (patches ?? []).every((patch) => reader.patches.includes(patch));
    if (patches) reader.patches = patches;
    if (isRead || picturesOn(last.screen).length === 0) return undefined;
    this.asked = true;
    const late =
      actedOn?.screen === before && actedOn && !actedOn.frame ? await reader.read(actedOn.raw) : undefined;
    if (late) this.last = this.actedOn = late;
    else if (!last.frame) this.last = await reader.read(last.raw);
    const raw = await this.device.observe(this.services.signal);
    return { now: await this.follow(raw, { known: !late }), before: late?.screen ?? before };
  }

  async act(action: Action, options: ActOptions): Promise<ActOutcome> {
    const { now, signal } = this.services;
    const drawn = drawnIn(action);
    const touch = byPlace(action, this.last.screen);
    const { name, actions } = this.device.capabilities;
    if (!actions.includes(touch.kind))
      throw new DeviceError(
        "unsupported",
        message("case.device-lacks-in-picture", { device: name, action: touch.kind }),
      );
    if (drawn.length > 0 && !(await this.stillThere(drawn))) return { kind: "refused", reason: "moved" };
    const from = this.last;
    const atPicture = touch.kind === "tapAt" || drawn.length > 0;
    const byPixels = atPicture ? this.reads(from.screen) : this.followsAnyway(from.screen);
    // The device would wait out the whole window for a reaction that only the pixels show.
    const outcome = await this.device.act(
      touch,
      byPixels ? { ...options, reactionWindowMs: 0 } : options,
      signal,
    );
    if (outcome.kind === "refused") return outcome;
    const { endedLog, elapsedMs } = outcome.observation;
    const raw = endedLog
      ? { ...outcome.observation, endedLog: this.log.within(endedLog) }
      : outcome.observation;
    this.log.clear();
    Object.assign(this, { actedOn: from, asked: byPixels && atPicture, reacted: false });
    this.reader.patches = [];
    const reactBy = byPixels ? now() - elapsedMs + options.reactionWindowMs : 0;
    return { ...outcome, observation: await this.follow(raw, { reactBy }) };
  }

  async waitForChange(timeoutMs: number): Promise<Observation> {
    const { now, signal } = this.services;
    const from = this.last;
    const { revision, pending } = from.raw;
    if (!this.reads(from.screen) || pending !== undefined)
      return this.follow(await this.device.waitForChange(revision, timeoutMs, signal), { known: true });
    const deadline = now() + timeoutMs;
    for (;;) {
      const raw = await this.device.waitForChange(
        revision,
        Math.min(pauseMs, Math.max(0, deadline - now())),
        signal,
      );
      if (raw.revision !== revision) return this.follow(raw, { known: true });
      if (this.animated) await this.take(raw);
      else if (!from.frame || (await this.reader.differ(from, await raw.frames.b))) return this.follow(raw);
      else this.last = { ...from, raw };
      if (this.reworded(from, this.last).length > 0) return this.follow(raw);
      if (now() >= deadline) return this.observationFor(raw);
    }
  }

  private followsAnyway(screen: Screen): boolean {
    return picturesOn(screen).some((picture) => this.worded.has(picture.ref) || isTheScreen(screen, picture));
  }

  private reads(screen: Screen): boolean {
    return this.asked ? picturesOn(screen).length > 0 : this.followsAnyway(screen);
  }

  /** The device cannot refuse a tap on a node that it never knew, so that is done here, on a fresh frame. */
  private async stillThere(nodes: NodeHandle[]): Promise<boolean> {
    const from = this.last;
    const raw = await this.device.observe(this.services.signal);
    this.keepDiagnostics(raw);
    const frame = await raw.frames.b;
    const boxes = nodes.map(({ bounds }) => bounds);
    if (frame && !(await this.reader.differ(from, frame, boxes))) return true;
    const { screen } = await this.take(raw);
    return nodes.every(({ ref, text, bounds }) => {
      const was = from.screen.nodes.find((node) => node.ref === ref);
      return screen.nodes.some(
        (node) =>
          node.ref === ref &&
          node.text === text &&
          was &&
          patchOf.get(node) === patchOf.get(was) &&
          holdsPoint(node.bounds, centre(bounds)),
      );
    });
  }

  /** The refs of the texts that came, went or changed, but for those that always do. */
  private reworded(was: CanvasReading, is: CanvasReading): number[] {
    const only = (these: CanvasReading, those: CanvasReading): number[] =>
      these.texts.flatMap(({ ref, text }) => (those.texts.some((other) => other.text === text) ? [] : ref));
    return [...only(was, is), ...only(is, was)].filter((ref) => !this.ticking.has(ref));
  }

  private async take(raw: Observation): Promise<CanvasReading> {
    const was = this.last;
    const is = this.reads(raw.screen) ? await this.reader.read(raw) : unread(raw);
    this.last = is;
    if (!is.frame && !was.frame) return is;
    const pictures = picturesOn(is.screen);
    for (const { ref, bounds } of pictures)
      if (is.texts.some((node) => holdsPoint(bounds, centre(node.bounds)))) this.worded.add(ref);
    // A picture that could not be read this time has not lost its texts.
    if (is.frame || pictures.length === 0)
      this.log.note(was.texts, is.texts, raw.elapsedMs, raw.transients.length);
    this.reacted ||=
      this.reworded(was, is).length > 0 || (!this.animated && (await this.reader.differ(was, is.frame)));
    return is;
  }

  /** Waits for a first reaction until `reactBy`, then until two frames are alike, or say the same. `known`: the last frame may be the first of the two. */
  private async follow(first: Observation, { reactBy = 0, known = false } = {}): Promise<Observation> {
    const { now, signal } = this.services;
    const earlier = this.last;
    let was = await this.take(first);
    const waits = (): boolean => now() < reactBy && !this.reacted && !this.last.raw.reacted;
    if (!this.reads(was.screen) || !was.frame) this.settled = true;
    const unchanged =
      known && earlier.frame !== undefined && this.settled && !(await this.reader.differ(earlier, was.frame));
    if (!waits() && (!was.frame || unchanged)) return this.observationFor(first);
    const cap = Math.max(now(), reactBy) + capMs;
    let restless: number[] | undefined;
    do {
      const is = await this.take(await this.device.waitForChange(was.raw.revision, pauseMs, signal));
      const reworded = this.reworded(was, is);
      const moved = await this.reader.differ(was, is.frame);
      // A change that follows stillness is a reaction, and may be the start of a transition.
      const moving = moved && !this.animated && now() < cap - capMs * 0.7;
      restless = (restless ?? reworded).filter((ref) => reworded.includes(ref));
      this.settled = reworded.length === 0 && !moving;
      if (this.settled) this.animated = moved;
      if (!moved) this.ticking.clear();
      was = is;
    } while ((!this.settled || waits()) && now() < cap);
    if (!this.settled) [this.animated, this.ticking] = [true, new Set([...this.ticking, ...restless])];
    return this.observationFor(first);
  }

  private keepDiagnostics({ diagnostics = [] }: Observation): void {
    for (const entry of diagnostics) this.unreported.set(entry.serial, entry);
  }

  /** `first` is the answer that began this wait, which alone has some of the fields. */
  private observationFor(first: Observation): Observation {
    const { endedLog, reset, swept } = first;
    const { raw, screen, frame } = this.last;
    for (const answer of [first, raw]) this.keepDiagnostics(answer);
    const diagnostics = [...this.unreported.values()];
    this.unreported.clear();
    const frames = frame ? { a: raw.frames.a, b: Promise.resolve(frame) } : raw.frames;
    return {
      ...raw,
      ...(endedLog && { endedLog }),
      ...(diagnostics.length > 0 && { diagnostics }),
      ...(swept && { swept }),
      ...(reset && { reset }),
      screen,
      frames,
      transients: this.log.within(raw.transients),
      reacted: raw.reacted || this.reacted,
      settled: raw.settled && this.settled,
    };
  }
}
