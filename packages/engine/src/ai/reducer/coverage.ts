import { type Check, quotedTexts } from "@tapproof/cases";
import { hasNegation, leaveOut, saidIn, soundsLike } from "@tapproof/cases/vocabulary";
import { excerpt, type Message, message, say, textsOf } from "@tapproof/messages";
import { fold, type Screen } from "@tapproof/protocol";
import { judge, numberNextTo } from "../../judge/checks.ts";
import type { View } from "../../judge/finding.ts";
import {
  clausesOf,
  deniesSomething,
  isAboutAppearing,
  numbersIn,
  quotationsIn,
} from "../../judge/statement.ts";
import { isAbsence, matchesOn } from "../../judge/text-checks.ts";
import { around, contains, quote } from "../../locate/wording.ts";
import { heldOn } from "../../verify/expect.ts";

/* Code's own rules for whether literal checks may stand in for a free-form expectation. */

export interface Proposal {
  check: Check;
  line: string;
  /** The words of the statement that it stands for. */
  covers: string;
}

const ownWords = (statement: string): string => clausesOf(statement).join(", ");

/** Why no literal check could mean this statement, where its words are enough to tell. */
export function beyondChecks(statement: string): Message | undefined {
  const words = ownWords(statement);
  const [look, relation] = [saidIn("appearance", words), saidIn("relation", words)];
  if (look) return message("irreducible.looks", { word: excerpt(look) });
  return relation ? message("irreducible.relation", { word: excerpt(relation) }) : undefined;
}

export function speaksOfChange(statement: string): boolean {
  return soundsLike("change", leaveOut("noChange", ownWords(statement)));
}

const subjectOf = (check: Check): string =>
  "near" in check ? check.near : "target" in check ? (check.target.text ?? check.target.near ?? "") : "";

/** The text on which a check for a part of a text holds, if the rest may undo it: "saved" is in "Not saved". */
export function undoingText({ screen, transients }: View, check: Check): string | undefined {
  if (!("containing" in check) || !check.containing || isAbsence(check)) return undefined;
  const came = transients.filter(({ change }) => change === "came");
  return [...matchesOn(screen, check), ...came]
    .map(({ text }) => text)
    .find((text) =>
      [...around(text, check.target.text ?? "")].some(
        ({ before, after }) =>
          soundsLike("trouble", `${before} ${after}`) || hasNegation(`${before} ${after}`),
      ),
    );
}

function gapIn(statement: string, proposals: Proposal[]): string | undefined {
  const stray = proposals.find(({ covers }) => !covers.trim() || !fold(statement).includes(fold(covers)));
  if (stray) return `covers must be copied from the statement, and ${quote(stray.covers)} is not.`;
  const spans = proposals.map(({ covers }) => fold(covers)).sort((a, b) => b.length - a.length);
  const left = spans.reduce((rest, span) => rest.replace(span, " "), fold(statement));
  if (leaveOut("filler", left)) return `no check covers ${quote(left.trim())}.`;
  const parts = clausesOf(statement).filter((clause) => leaveOut("filler", clause)).length;
  if (new Set(proposals.map(({ line }) => line)).size < parts)
    return `the statement has ${parts} parts, and each needs a check of its own.`;
  return undefined;
}

/** What the statement quotes or counts that no check does. `byDifference`: the figures before and after are both checked. */
export function leftUnchecked(
  statement: string,
  proposals: Omit<Proposal, "covers">[],
  byDifference: boolean,
): Message | undefined {
  const unchecked = quotationsIn(statement).find(({ text, claim }) =>
    proposals.every(
      ({ check, line }) =>
        !quotedTexts(line).some((other) => contains(other, text)) ||
        (claim !== "open" && isAbsence(check) !== (claim === "gone")),
    ),
  );
  if (unchecked) return message("uncovered.quotation", { text: excerpt(unchecked.text) });
  const loose = proposals.find(({ check }) => check.kind === "number" && check.comparison !== "=");
  if (
    loose &&
    numbersIn(statement).length > 0 &&
    !soundsLike("bound", ownWords(statement)) &&
    !deniesSomething(statement)
  )
    return message("uncovered.exact-figure", { check: loose.line });
  const checked = new Set(proposals.flatMap(({ line }) => numbersIn(line)));
  const figure = byDifference ? undefined : numbersIn(statement).find((number) => !checked.has(number));
  return figure === undefined ? undefined : message("uncovered.figure", { figure });
}

/** Why these checks may not stand in for the statement, if they may not. `cited` is the verifier's evidence. */
export function flawInChecks(
  statement: string,
  proposals: Proposal[],
  { view, before, cited }: { view: View; before: Screen | undefined; cited: readonly string[] },
): string | undefined {
  for (const { check, line } of proposals) {
    const finding = judge(view, check, before);
    if (finding.kind !== "holds") return `${line} does not hold now: ${say(finding.reason, "en")}`;
    const undoing = undoingText(view, check);
    if (undoing) return `${line} leaves out words that matter in ${quote(undoing)}.`;
    const subject = subjectOf(check);
    if (check.kind === "appears" && !isAboutAppearing(statement)) return `use "is shown" in ${line}.`;
    if (isAbsence(check)) {
      // One wording of an error that never showed says nothing of the others.
      const seen =
        before && "target" in check && matchesOn(before, { kind: "shown", target: check.target }).length > 0;
      if (!seen && !quotedTexts(statement).some((text) => contains(text, subject)))
        return `${quote(subject)} was never on screen, so its absence proves nothing.`;
    } else if (
      ![statement, ...cited].some(
        (text) =>
          [subject, ...quotedTexts(line)].some((words) => contains(text, words) || contains(words, text)) ||
          textsOf(finding.evidence).some((seen) => contains(seen, text)),
      )
    )
      return `${line} is about neither the statement nor its evidence.`;
  }
  for (const clause of clausesOf(statement).filter(deniesSomething)) {
    const denies = ({ check, line }: Proposal): boolean =>
      isAbsence(check) ||
      !["shown", "appears", "appearsAnew"].includes(check.kind) ||
      quotedTexts(line).some(deniesSomething);
    if (!proposals.some(denies) && !speaksOfChange(clause))
      return `no check rules out what ${quote(clause)} does.`;
  }
  if (speaksOfChange(statement) && proposals.every(({ check }) => heldOn(before, check)))
    return "the statement is about a change, but each check already held before the action.";
  // "15 more than before" is checked by the figures before and after.
  const byDifference =
    speaksOfChange(statement) &&
    proposals.some(
      ({ check }) =>
        check.kind === "number" &&
        check.comparison === "=" &&
        before &&
        typeof numberNextTo(before, check.near) === "number",
    );
  const unchecked = leftUnchecked(statement, proposals, byDifference);
  return gapIn(statement, proposals) ?? (unchecked && say(unchecked, "en"));
}
