import {
  type EditorState,
  type Extension,
  type Line,
  type Range,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, WidgetType } from "@codemirror/view";
import type { LiveRange, LiveStep } from "@tapproof/api/live";
import { scanQuotes } from "@tapproof/cases";
import type { LineReader, LineReading } from "./reading.ts";
import type { LineStrings } from "./strings.ts";

/** What the step editor needs from the page, to mark its lines. */
export interface LineContext {
  t: LineStrings;
  reader: LineReader;
  /** The variables that have a value before the first line. */
  variables: string[];
  /** From the live device, by the step's place in this list. */
  results: Map<number, LiveStep>;
  run?(range: LiveRange): void;
}

export const setLineContext = StateEffect.define<LineContext>();

export const lineContext = StateField.define<LineContext | undefined>({
  create: () => undefined,
  update: (old, { effects }) => effects.findLast((effect) => effect.is(setLineContext))?.value ?? old,
});

interface StepLine {
  line: Line;
  index: number;
  reading: LineReading;
  unknown: string[];
  live?: LiveStep;
}

/** Whether a result is of this step, allowing for the dots that mask a password in it. */
function isShownAs(written: string, shown: string): boolean {
  const [first = "", ...rest] = shown.split("••••");
  if (rest.length === 0) return written === shown;
  return written.startsWith(first) && written.endsWith(rest.at(-1) ?? "");
}

function readLines(state: EditorState): Map<number, StepLine> {
  const around = state.field(lineContext);
  const known = new Set(around?.variables);
  const steps = new Map<number, StepLine>();
  for (let number = 1; number <= state.doc.lines; number++) {
    const line = state.doc.line(number);
    const reading = around?.reader.readingOf(line.text);
    if (!reading) continue;
    const live = around?.results.get(steps.size);
    const unknown = reading.uses.filter((name) => !known.has(name));
    // A result is about the words that were run, and says nothing of a line that has changed since.
    steps.set(line.from, {
      line,
      index: steps.size,
      reading,
      unknown,
      live:
        live && [reading.text, ...reading.runsAs].some((text) => isShownAs(text, live.text))
          ? live
          : undefined,
    });
    for (const name of reading.remembers ?? []) known.add(name);
  }
  return steps;
}

/** Each step's line, keyed by the offset at which it starts. */
const stepLines = StateField.define<Map<number, StepLine>>({
  create: readLines,
  update: (old, change) =>
    change.docChanged || change.effects.some((effect) => effect.is(setLineContext))
      ? readLines(change.state)
      : old,
});

function element(className: string, text = "", title = ""): HTMLElement {
  return Object.assign(document.createElement("div"), { className, textContent: text, title });
}

class Note extends WidgetType {
  constructor(
    private readonly tone: string,
    private readonly text: string,
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return other.tone === this.tone && other.text === this.text;
  }

  toDOM(): HTMLElement {
    return element(`step-note step-note-${this.tone}`, this.text);
  }
}

const statusOf = ({ live }: StepLine): string => (live ? (live.result?.status ?? "running") : "");

function decorate(step: StepLine, t: LineStrings): Range<Decoration>[] {
  const { line, reading, unknown, live } = step;
  const mark = (name: string, from: number, to: number) =>
    Decoration.mark({ class: name }).range(line.from + from, line.from + to);
  const note = (tone: string, text: string) =>
    Decoration.widget({ widget: new Note(tone, text), block: true, side: 1 }).range(line.to);
  // The badge is drawn by the style sheet: an element beside the caret would break off an input method's word.
  const attributes = {
    "data-kind": reading.kind,
    "data-way": reading.way,
    "data-badge": t.ways[reading.way],
    "data-status": statusOf(step),
  };
  const ranges = [Decoration.line({ attributes }).range(line.from)];
  const start = Math.max(0, line.text.lastIndexOf(reading.text));
  if (start > 0) ranges.push(mark("step-label", 0, start));
  for (const quote of scanQuotes(line.text).quoted) ranges.push(mark("step-quote", quote.start, quote.end));
  for (const { 0: whole, 1: name = "", index } of line.text.matchAll(/\$\{([^{}$]{1,100})\}/g))
    ranges.push(
      mark(unknown.includes(name.trim()) ? "step-unknown" : "step-variable", index, index + whole.length),
    );
  if (reading.problem) ranges.push(note("error", t.say(reading.problem)));
  else if (unknown[0] && !live) ranges.push(note("error", t.unknown(unknown[0])));
  else if (reading.writesPassword) ranges.push(note("error", t.writesPassword));
  if (live?.result?.reason)
    ranges.push(note(live.result.status, t.word(live.result.reason, live.result.cause)));
  return ranges;
}

const decorations = EditorView.decorations.compute([stepLines], (state) => {
  const t = state.field(lineContext)?.t;
  return t
    ? Decoration.set(
        [...state.field(stepLines).values()].flatMap((step) => decorate(step, t)),
        true,
      )
    : Decoration.none;
});

class Margin extends GutterMarker {
  constructor(
    private readonly step: StepLine,
    private readonly around: LineContext,
  ) {
    super();
  }

  override eq({ step, around }: Margin): boolean {
    return around === this.around && step.index === this.step.index && statusOf(step) === statusOf(this.step);
  }

  override toDOM(): HTMLElement {
    const { t, run } = this.around;
    const margin = element("step-margin");
    if (run)
      margin.append(
        element("step-run step-up-to", "", t.runUpToKeys),
        element("step-run step-only", "", t.runOnlyKeys),
      );
    const number = element("step-number", String(this.step.index + 1));
    number.dataset.status = statusOf(this.step);
    margin.append(number);
    return margin;
  }
}

/** Runs from the step at `position`, or from the last one before it. */
export function runAt(
  { state }: EditorView,
  how: "only" | "upTo",
  position = state.selection.main.head,
): boolean {
  const step = [...state.field(stepLines).values()].findLast(({ line }) => line.from <= position);
  if (step) state.field(lineContext)?.run?.({ [how]: step.index });
  return true;
}

const margin = gutter({
  lineMarker({ state }, { from }) {
    const [step, around] = [state.field(stepLines).get(from), state.field(lineContext)];
    return step && around ? new Margin(step, around) : null;
  },
  lineMarkerChange: ({ state, startState }) => state.field(stepLines) !== startState.field(stepLines),
  domEventHandlers: {
    mousedown(view, { from }, { target }) {
      const names = (target as HTMLElement).classList;
      return names.contains("step-run") && runAt(view, names.contains("step-only") ? "only" : "upTo", from);
    },
  },
});

export const marks: Extension = [lineContext, stepLines, decorations, margin];
