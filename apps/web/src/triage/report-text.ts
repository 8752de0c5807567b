import { diagnosticLine } from "@tapproof/protocol";
import type { StepResult } from "@tapproof/results";
import type { CauseProps } from "./evidence.ts";
import type { useTriageStrings } from "./strings.ts";

interface Bug extends CauseProps {
  steps: StepResult[];
  reason: string;
  when: string;
  link: string;
}

/** The diagnostics nearest to the failure are kept. */
const mostDiagnostics = 20;

type Words = ReturnType<typeof useTriageStrings>["report"];

/** In a code span no tracker makes markup, a link or a mention of it. The fence outdoes any backticks within. */
function codeSpan(line: string): string {
  const longest = Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + gap + line + gap + fence;
}

export function bugReportText(
  { run, cause, steps, reason, when, link }: Bug,
  t: Words,
  markdown: boolean,
): string {
  const text = (theirs: string): string => {
    const line = theirs.replace(/\s+/g, " ").trim();
    return markdown ? codeSpan(line) : line;
  };
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[markdown ? `### ${title}` : title, ...lines].join("\n")] : [];
  const { name } = cause.example;
  const actual = reason.split("\n").filter((line) => line.trim());
  const last = steps.at(-1);
  const expected = last ? (last.kind === "action" ? t.canBeDone : "") + text(last.text) : t.reachesVerdict;
  const app = run.request.url || run.request.app;
  const details = [
    [t.device, cause.devices.map(text).join(", ")],
    [t.app, app && text(app)],
    [t.run, `${text(`#${run.number} ${run.suiteName}`)} · ${when}`],
    [t.affected, String(cause.count)],
    [t.replay, link],
  ].filter(([, value]) => value);
  const numbered = steps.map(({ phase, kind, text: words }, at) => {
    const lead = (phase === "steps" ? "" : `(${t[phase]}) `) + (kind === "expectation" ? t.check : "");
    return `${at + 1}. ${lead}${text(words)}`;
  });
  const logged = steps.flatMap(({ diagnostics = [] }, at) =>
    diagnostics.map((entry) => `- ${t.atStep(at + 1)}${t.colon}${text(diagnosticLine(entry))}`),
  );
  return [
    text(`${name}${t.colon}${actual[0] ?? ""}`),
    ...section(t.steps, numbered),
    ...section(t.expected, [expected]),
    ...section(t.actual, actual.map(text)),
    ...section(t.diagnostics, logged.slice(-mostDiagnostics)),
    ...section(
      t.details,
      details.map(([what, value]) => `- ${what}${t.colon}${value}`),
    ),
  ].join("\n\n");
}
