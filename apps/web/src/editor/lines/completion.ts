import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  currentCompletions,
  moveCompletionSelection,
  selectedCompletion,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { scanQuotes } from "@tapproof/cases";
import { readings } from "@tapproof/cases/vocabulary";
import { fold, type Screen } from "@tapproof/protocol";
import { lineContext } from "./marks.ts";
import { builtInNames, filledIn, phrases } from "./phrases.ts";
import type { LineReader } from "./reading.ts";
import { lineOf, readLine } from "./text.ts";

const closers: Record<string, string> = { "“": "”", "‘": "’", "「": "」", "『": "』", "【": "】", "[": "]" };
const longestText = 80;

/** The completions that match. Those that begin with what was typed come first. */
function matching(options: Completion[], typed: string): Completion[] {
  const placeIn = ({ label }: Completion): number => fold(label).indexOf(fold(typed));
  const found = options.filter((option) => placeIn(option) >= 0);
  return found.sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)));
}

/** Offers `labels` for what was typed after an opening mark, and closes it unless it is closed. */
function enclosed(
  labels: string[],
  typed: string,
  closer: string,
  { state, pos }: CompletionContext,
): CompletionResult {
  const closed = state.sliceDoc(pos, pos + 1) === closer;
  const options = [...new Set(labels)].map((label) => ({ label, apply: closed ? label : label + closer }));
  return { from: pos - typed.length, options: matching(options, typed), filter: false };
}

function textsOn(screen: Screen): string[] {
  const shown = readings(screen)
    .filter(({ parts }) => parts.length === 1)
    .map(({ text }) => text);
  const texts = [...shown, ...screen.nodes.flatMap(({ label, hint }) => label ?? hint ?? [])];
  // Screen text that looks like a variable is escaped.
  return texts
    .filter((text) => text.length <= longestText && !text.includes("\n"))
    .map((text) => text.replace(/\$+\{/g, (run) => run.slice(0, -1) + run));
}

function phraseOption(phrase: string): Completion {
  return {
    label: filledIn(phrase, "…"),
    apply(view, completion, from, to) {
      snippet(`${phrase}#{}`)(view, completion, from, to);
      if (phrase.includes("#{}")) startCompletion(view);
    },
  };
}

function flowCalls({ flows }: LineReader): string[] {
  return flows.flatMap(({ name, parameters }) => {
    const plain = name.replace(/[{}]/g, "\\$&");
    const given = parameters.map((parameter) => `${parameter} "#{}"`).join(" and ");
    return [
      `Run flow "${plain}"${given && ` with ${given}`}`,
      `执行流程“${plain}”${parameters.map((parameter) => `，${parameter} 为“#{}”`).join("")}`,
    ];
  });
}

function complete(context: CompletionContext, screen: Screen | undefined): CompletionResult | null {
  const { state, pos, explicit } = context;
  const around = state.field(lineContext);
  const line = state.doc.lineAt(pos);
  const before = state.sliceDoc(line.from, pos);
  if (!around) return null;

  const variable = /\$\{([^{}$]*)$/.exec(before)?.[1];
  if (variable !== undefined)
    return enclosed(
      [...around.variables, ...around.reader.rememberedIn(state.sliceDoc(0, line.from)), ...builtInNames],
      variable,
      "}",
      context,
    );

  const { unclosed } = scanQuotes(before);
  if (unclosed !== undefined) {
    const opener = before.charAt(unclosed);
    return enclosed(
      screen ? textsOn(screen) : [],
      before.slice(unclosed + 1),
      closers[opener] ?? opener,
      context,
    );
  }

  const { roles = [] } = around.reader;
  const leads = roles.length > 1 ? roles.flatMap((role) => [`On ${role}, `, `在 ${role} 上，`]) : [];
  const whole = readLine(before)?.text ?? "";
  const lead = leads.find((one) => `${whole} `.toLowerCase().startsWith(one.toLowerCase()));
  const typed = whole.slice(lead?.length);
  const from = typed ? before.lastIndexOf(typed) : before.length;
  const labelled = readLine(`${before.slice(0, from)}x`)?.kind === "expectation";
  if (pos < line.to || from < 0 || !(typed || labelled || explicit)) return null;
  const all = labelled
    ? phrases.expectation
    : [
        ...leads.filter(() => !lead),
        ...flowCalls(around.reader),
        ...phrases.action,
        ...phrases.expectation.map((expect) => (lead ? expect : lineOf({ expect }))),
      ];
  const offered = typed
    ? all
    : all.filter(
        (phrase) => /\p{sc=Han}/u.test(phrase) === /\p{sc=Han}/u.test(before.trim() || around.t.label),
      );
  const options = matching(offered.map(phraseOption), typed).filter(({ label }) => label !== typed);
  return { from: line.from + from, options, filter: false };
}

function acceptSuggestion(view: EditorView): boolean {
  if (currentCompletions(view.state).length === 0) return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Nothing is chosen until Tab or an arrow says so, which leaves Enter to end the line as it was typed. */
export function completion(screen: () => Screen | undefined): Extension {
  return [
    autocompletion({
      override: [(context) => complete(context, screen())],
      icons: false,
      selectOnOpen: false,
      interactionDelay: 0,
    }),
    Prec.highest(keymap.of([{ key: "Tab", run: acceptSuggestion }])),
  ];
}
