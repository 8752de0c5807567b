import { canvasEvents } from "../report.ts";

/* Runs in the page's own world. A message may come and go between two screenshots, but not without being drawn. */

/** What one task has drawn, which is what one frame shows. */
interface Painting {
  /** The texts drawn, keyed by their words without digits, so that a score or a clock stays the same text. */
  texts: Map<string, string>;
  images: Set<string>;
  strokes: number;
}

/** A button that lights up takes fewer strokes than this, and a word takes more. */
const strokesOfWord = 8;
const mostTexts = 100;
const longestText = 200;
const strokeNames = [
  "fill",
  "stroke",
  "fillRect",
  "rect",
  "lineTo",
  "quadraticCurveTo",
  "bezierCurveTo",
  "clearRect",
];

const { dispatchEvent, addEventListener } = EventTarget.prototype;
const { queueMicrotask, CustomEvent, Event } = window;
const blank = (): Painting => ({ texts: new Map(), images: new Set(), strokes: 0 });

const numbers = new WeakMap<object, number>();
let count = 0;

/** Identifies a drawn image. A source whose pixels can change, such as another canvas, gets a new name each time. */
function nameOf(image: unknown): string {
  if (image instanceof HTMLImageElement) return image.currentSrc.slice(-longestText);
  if (!(image instanceof Object)) return "";
  if (image instanceof ImageData || image instanceof HTMLVideoElement) return `${++count}`;
  if (!numbers.has(image)) numbers.set(image, ++count);
  return `${numbers.get(image)} ${image instanceof HTMLCanvasElement ? sheets.get(image)?.paintings : ""}`;
}

/** What has been drawn on one canvas since the last action. */
class CanvasHistory {
  paintings = 0;
  private readonly written = new Set<string>();
  /** How often it has become another picture, other than by its texts. The first time is the action's result. */
  private changes = 0;
  private last = blank();
  private open: Painting | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    addEventListener.call(canvas, canvasEvents.ask, (question) => {
      if (question instanceof CustomEvent && question.detail === "anew") {
        this.written.clear();
        this.changes = 0;
      }
      const interim = { texts: [...this.written], more: this.changes > 1 || this.written.size >= mostTexts };
      dispatchEvent.call(canvas, new CustomEvent(canvasEvents.answer, { detail: JSON.stringify(interim) }));
    });
  }

  get painting(): Painting {
    if (!this.open) queueMicrotask(() => this.close());
    this.open ??= blank();
    return this.open;
  }

  private close(): void {
    const [was, is] = [this.last, this.open ?? blank()];
    [this.last, this.open] = [is, undefined];
    this.paintings++;
    const known = this.written.size;
    for (const [key, text] of is.texts)
      if (!was.texts.has(key) && this.written.size < mostTexts) this.written.add(text);
    const sameImages =
      was.images.size === is.images.size && [...is.images].every((one) => was.images.has(one));
    const changed = !sameImages || Math.abs(is.strokes - was.strokes) > strokesOfWord;
    if ((changed && ++this.changes === 2) || this.written.size > known)
      dispatchEvent.call(this.canvas, new Event(canvasEvents.changed));
  }
}

const sheets = new WeakMap<HTMLCanvasElement, CanvasHistory>();

function after(name: string, note: (painting: Painting, args: unknown[]) => void): void {
  const { prototype } = CanvasRenderingContext2D;
  const draw: (...args: unknown[]) => unknown = Reflect.get(prototype, name);
  Reflect.set(prototype, name, function (this: CanvasRenderingContext2D, ...args: unknown[]): unknown {
    const answer = draw.apply(this, args);
    const { canvas } = this;
    if (!sheets.has(canvas)) sheets.set(canvas, new CanvasHistory(canvas));
    const sheet = sheets.get(canvas);
    if (sheet) note(sheet.painting, args);
    return answer;
  });
}

/** WebGL, and a canvas that a worker draws, tell nothing, and so give no answer. */
export function watchCanvases(): void {
  for (const name of ["fillText", "strokeText"])
    after(name, (painting, [words]) => {
      const text = String(words).slice(0, longestText);
      painting.texts.set(text.replace(/\d+/g, "0"), text);
      // A word may be written letter by letter.
      if (text.length === 1) painting.strokes += strokesOfWord / 2;
    });
  for (const name of ["drawImage", "putImageData"])
    after(name, ({ images }, [image, ...place]) => {
      // With eight numbers, the first four of drawImage pick a part of a sprite sheet or a glyph atlas.
      images.add(`${nameOf(image)} ${place.length === 8 ? place.slice(0, 4) : ""}`);
    });
  for (const name of strokeNames)
    after(name, (painting, [path]) => {
      painting.strokes += path instanceof Path2D ? strokesOfWord + 1 : 1;
    });
}
