import type { Message } from "@tapproof/messages";
import { type Exploration, isMinor, reasonIn, summaryOf, textIn } from "@tapproof/results";
import { language } from "../language/language.ts";
import { duration, type Terminal } from "../report/terminal.ts";
import { t } from "./strings.ts";

export function tally({ screens, findings, actions, durationMs }: Exploration): Message {
  return t.tally(screens.length, findings.length, actions, duration(durationMs));
}

export function printExploration(result: Exploration, terminal: Terminal): void {
  const { screens, findings, avoided, held = [], warnings, warningMessages, ended, modelCalls } = result;
  for (const { id, title, place, tried, controls } of screens)
    terminal.line(`${String(id).padStart(3)}  ${title}  `, ["dim", t.tried(place, tried, controls)]);
  for (const finding of findings) {
    const { kind, detail, steps, reproduced } = finding;
    const title = screens.find(({ id }) => id === finding.screen)?.title ?? "";
    const summary = textIn(language, finding.summary, summaryOf(finding, title));
    terminal.line();
    terminal.line([isMinor(kind) ? "error" : "failed", t[kind]], "  ", ["bold", summary]);
    if (detail) terminal.line(`  ${detail}`);
    for (const [at, step] of steps.entries()) terminal.line(`  ${at + 1}. ${step}`);
    terminal.line(["dim", reproduced ? t.reproduced : t.seenOnce]);
  }
  if (screens.length > 0) terminal.line();
  const names = [...new Set(avoided.map(({ control }) => control))];
  if (names.length > 0) terminal.line(t.keptOff(names.slice(0, 15), names.length > 15));
  if (avoided.some(({ why }) => why === "may-write")) terminal.line(t.navigationOnly);
  if (held.length > 0) terminal.line(t.heldBack(held.length));
  for (const { request, control } of held.slice(0, 15))
    terminal.line(`  ${request}  `, ["dim", control === undefined ? t.atStart : t.after(control)]);
  for (const [at, text] of warnings.entries())
    terminal.paragraph(textIn(language, text, warningMessages?.[at]));
  if (result.reason) terminal.paragraph(reasonIn(result, language));
  if (screens.length === 0) return;
  terminal.line(["bold", tally(result)], t.modelCalls(modelCalls), ended ? t[ended] : "");
}
