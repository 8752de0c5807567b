import type { Frame, Frames, Observation, Rect, Screen } from "@tapproof/protocol";
import type { Secrets } from "../../core/secrets/secrets.ts";
import type { Imaging } from "../../ports/imaging.ts";
import { CanvasReader } from "../canvas/canvas-reader.ts";
import { nodesShowing, unreadAreas } from "./showing.ts";

/** The longest that Android shows a toast, which is in no tree and outlasts the next actions. */
const toastMs = 4_000;
/** Letters reach a little past their box, in screen units. */
const margin = 4;
/** With more than this share painted over, nothing of use is left. */
const mostCovered = 0.6;

type PendingFrame = NonNullable<Frames["b"]>;

/** All that decides what an observation's frames may show. */
interface Moment {
  observation: Observation;
  /** The Screen that the last action was done on, which frame A may still show. */
  actedOn: Screen | undefined;
  toasts: { text: string; until: number }[];
}

/** The boxes to paint over, or nothing if the frame is to be withheld. */
type Cover = Rect[] | undefined;

const redoers = new WeakMap<PendingFrame, () => PendingFrame>();
const withheld: PendingFrame = Promise.resolve(undefined);

/** A frame to keep, redacted by the secrets that are known by now. It is the same promise if they change nothing. */
export function redactAgain(frame: PendingFrame | undefined): PendingFrame | undefined {
  return (frame && redoers.get(frame)?.()) ?? frame;
}

/** Keeps secrets out of one device's frames. It paints over them, and withholds a frame where it cannot say where they are. */
export class FrameRedactor {
  private moment: Moment | undefined;
  /** The last moment whose canvases were read for a live view, and its frame. */
  private read: { moment: Moment; frame: PendingFrame } | undefined;
  private reading: PendingFrame = withheld;
  private readonly painted = new WeakMap<PendingFrame, Map<string, PendingFrame>>();

  constructor(
    private readonly secrets: Secrets,
    private readonly imaging: Imaging,
    private readonly now: () => number,
  ) {}

  /** Is given each observation in turn. */
  see(observation: Observation, acted: boolean): void {
    const { screen, transients, elapsedMs } = observation;
    const now = this.now();
    const last = new Map(
      transients.filter(({ notice, joined }) => notice && !joined).map((entry) => [entry.text, entry]),
    );
    const placeless = [...last.values()].filter(
      ({ change, text }) => change === "came" && !screen.nodes.some((node) => node.text?.includes(text)),
    );
    const toasts = [
      ...(this.moment?.toasts ?? []).filter(({ text }) => !last.has(text)),
      ...placeless.map(({ text, atMs }) => ({ text, until: now - elapsedMs + atMs + toastMs })),
    ].filter(({ until }) => until > now);
    const actedOn = acted ? this.moment?.observation.screen : this.moment?.actedOn;
    this.moment = { observation, actedOn, toasts };
  }

  /** The last frames, to judge by. What could not be read in a canvas stays, since a verdict may rest on it. */
  frames(): Frames {
    return this.redacted(this.moment, false);
  }

  /** The last frames, to store or to show. What could not be read in a canvas may be a secret, and is hidden too. */
  framesToKeep(): Frames {
    return this.redacted(this.moment, true);
  }

  /**
   * Frame B for a live view, whose observations come straight from the device. Canvases are read first, so that only
   * their secrets need be hidden. That is slow, so the frame may be of a later observation.
   */
  liveFrame(): Frames["b"] {
    const { moment, secrets } = this;
    if (!moment || secrets.values.size === 0 || unreadAreas(moment.observation.screen).length === 0)
      return this.framesToKeep().b;
    this.reading = this.reading.then(() => this.readCanvases(this.moment ?? moment));
    return this.reading;
  }

  private readCanvases(moment: Moment): PendingFrame {
    if (this.read?.moment === moment) return this.read.frame;
    const { observation } = moment;
    const frame = new CanvasReader(this.imaging, this.secrets)
      .read(observation)
      .then(({ screen }) => this.redacted({ ...moment, observation: { ...observation, screen } }, true).b)
      .catch(() => undefined);
    this.read = { moment, frame };
    return frame;
  }

  private redacted(moment: Moment | undefined, toKeep: boolean): Frames {
    if (!moment) return {};
    const { screen, frames } = moment.observation;
    const redact = (taken: PendingFrame, cover: () => Cover): PendingFrame => {
      const frame = this.secrets.values.size === 0 ? taken : this.paint(taken, screen, cover());
      if (toKeep && frame !== withheld) redoers.set(frame, () => redact(taken, cover));
      return frame;
    };
    return {
      ...(frames.a && { a: redact(frames.a, () => this.coverOfEarly(moment, toKeep)) }),
      ...(frames.b && { b: redact(frames.b, () => this.coverOfSettled(moment, toKeep)) }),
    };
  }

  private tells(texts: readonly { text: string }[]): boolean {
    return texts.some(({ text }) => this.secrets.mask(text) !== text);
  }

  /** No tree is kept of the moment at which frame A was taken, and its pixels are never read. */
  private coverOfEarly({ observation, actedOn, toasts }: Moment, toKeep: boolean): Cover {
    const mayShow = (screen: Screen | undefined): boolean =>
      screen !== undefined &&
      (nodesShowing(screen, this.secrets).length > 0 ||
        screen.nodes.some(({ role, state }) => role === "surface" && (toKeep || state.drawn)));
    const hides = this.tells([...observation.transients, ...toasts]);
    return hides || mayShow(observation.screen) || mayShow(actedOn) ? undefined : [];
  }

  private coverOfSettled({ observation: { screen, settled }, toasts }: Moment, toKeep: boolean): Cover {
    const nodes = nodesShowing(screen, this.secrets);
    const unread = toKeep ? unreadAreas(screen) : [];
    // A keyboard repeats what is in its field among its suggestions.
    const echoed = screen.keyboard && nodes.some(({ state }) => state.focused && !state.password);
    const fills = unread.some((box) => box.width * box.height > mostCovered * screen.width * screen.height);
    const boxes = [...nodes.map(({ bounds }) => bounds), ...unread];
    return this.tells(toasts) || echoed || fills || (boxes.length > 0 && !settled) ? undefined : boxes;
  }

  /** The work is done when the frame comes, and no step waits for it. */
  private paint(taken: PendingFrame, screen: Screen, boxes: Cover): PendingFrame {
    if (!boxes) return withheld;
    if (boxes.length === 0) return taken;
    const cover = async (frame: Frame | undefined): PendingFrame => {
      if (frame?.rotation !== screen.rotation) return undefined;
      const scale = frame.width / screen.width;
      const inPixels = boxes.map(({ x, y, width, height }) => ({
        x: Math.floor((x - margin) * scale),
        y: Math.floor((y - margin) * scale),
        width: Math.ceil((width + 2 * margin) * scale),
        height: Math.ceil((height + 2 * margin) * scale),
      }));
      return { ...frame, image: await this.imaging.cover(frame, inPixels) };
    };
    const versions = this.painted.get(taken) ?? new Map<string, PendingFrame>();
    const key = JSON.stringify(boxes);
    const frame = versions.get(key) ?? taken.then(cover).catch(() => undefined);
    this.painted.set(taken, versions.set(key, frame));
    return frame;
  }
}
