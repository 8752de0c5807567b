import {
  type Check,
  escapePattern,
  languageOf,
  literalExpectation,
  parseExpectation,
  type TextCheck,
} from "@tapproof/cases";
import { excerpt, firstLine, isMessage, message, say } from "@tapproof/messages";
import { textKey } from "@tapproof/protocol";
import type { Take } from "@tapproof/results";
import { expectStatement } from "../../ai/verifier/verifier.ts";
import { fillIn } from "../../core/fill-in.ts";
import { OnlyInPart, Stop } from "../../core/stop.ts";
import type { Naming } from "../../describe/naming.ts";
import { judge } from "../../judge/checks.ts";
import { highlightsOf } from "../../judge/highlights.ts";
import { checkOf } from "../../judge/presence.ts";
import { isTextCheck, nameOf } from "../../judge/text-checks.ts";
import { contains } from "../../locate/wording.ts";
import type { StepContext } from "../../step/context.ts";
import type { Proof } from "../../verify/expect.ts";
import { asMeant, expectLiteral } from "../../verify/watch.ts";
import type { RecordingSlot } from "../recording/case-recorder.ts";
import { keepTake, noteMiss, takeFor } from "../recording/takes.ts";

/*
 * A quoted text that is only a part of a longer one goes to the verifier. What is recorded is the longer text that it
 * accepted, so that no other text with the same part passes on its word.
 */

/** Ids, times and amounts differ from run to run. A small count stays, since "0 saved" is not "3 saved". */
const varying = /\$\{[^{}]+\}|\d+(?:[.,:/-]\d+)+|\d{3,}|[*<\\]/g;

function lineFor(check: TextCheck, longer: string, naming: Naming): string | undefined {
  const text = naming.name(longer.replace(/\s+/g, " "));
  const pattern = text.replace(varying, (piece) => {
    if (piece.startsWith("$") || (/\d/.test(piece) && check.target.text?.includes(piece))) return piece;
    return escapePattern(piece).replace(/\d+/g, "<digits>");
  });
  const recorded: TextCheck = pattern.includes("<digits>")
    ? { kind: check.kind, target: { text: pattern }, matching: true }
    : { kind: check.kind, target: { text } };
  return literalExpectation(recorded, languageOf(naming.step));
}

/** The step's own check, of the recorded text. The file may have been edited by hand. */
function recordedCheck(
  check: TextCheck,
  { checks: [line = ""] = [] }: Take,
  naming: Naming,
): TextCheck | undefined {
  const parsed = parseExpectation(line);
  const form = parsed.kind === "literal" ? fillIn(parsed.form, naming.valuesFor(line)) : undefined;
  if (!form || !isTextCheck(form)) return undefined;
  const { text = "" } = form.target;
  if (!contains(form.matching ? text.replace(/\\(.)/g, "$1") : text, check.target.text ?? ""))
    return undefined;
  return { ...checkOf(check, text), ...(form.matching && { matching: true }) };
}

/** As `expectLiteral`, and marks what the check is about, whether or not it holds. */
export function expectMarked(ctx: StepContext, check: Check): Promise<Proof> {
  return expectLiteral(ctx, check).finally(() => {
    ctx.report.highlight(highlightsOf(ctx.session.screen, check));
  });
}

async function replay(ctx: StepContext, slot: RecordingSlot, check: TextCheck): Promise<Proof | undefined> {
  const take = takeFor(slot);
  if (!take || isMessage(take)) return undefined;
  const recorded = recordedCheck(check, take, slot.naming);
  if (!recorded || judge(ctx.session.view, check, ctx.session.before).kind === "holds") return undefined;
  try {
    const proof = await expectMarked(ctx, recorded);
    ctx.report.add({ via: "replay", checks: take.checks?.map((line) => ctx.secrets.mask(line)) });
    return proof;
  } catch (error) {
    ctx.session.checkAlive();
    if (!(error instanceof Stop)) throw error;
    noteMiss(ctx, message("miss.check-fails", { cause: firstLine(error.reason) }));
    return undefined;
  }
}

async function askAbout(
  ctx: StepContext,
  slot: RecordingSlot,
  check: TextCheck,
  doubt: OnlyInPart,
): Promise<Proof> {
  const statement =
    literalExpectation(check, languageOf(slot.naming.step)) ??
    say(message("form.shown", { name: nameOf(check) }), "en");
  ctx.note(message("note.part-to-verifier", { name: nameOf(check), longer: excerpt(doubt.texts[0] ?? "") }));
  const { cited } = await expectStatement(ctx, statement);
  const citing = (fits: (text: string, words: string) => boolean): string[] =>
    doubt.texts.filter((text) => cited.some((words) => fits(ctx.secrets.mask(text), words)));
  const exact = citing((text, words) => textKey(text) === textKey(words));
  const [longer, another] =
    exact.length > 0 ? exact : citing((text, words) => contains(text, words) || contains(words, text));
  if (longer === undefined) throw doubt;
  const proof = await expectMarked(ctx, checkOf(check, longer));
  // Evidence that fits several texts does not say which of them was accepted.
  const line =
    slot.recorder.writes &&
    (exact.length > 0 || another === undefined) &&
    lineFor(check, longer, slot.naming);
  if (line) {
    keepTake(slot, { checks: [line] });
    ctx.report.add({ checks: [ctx.secrets.mask(line)] });
  }
  return proof;
}

/** Judges that a quoted text is there: by code, by what was once accepted in its place, or else by the verifier. */
export async function expectText(ctx: StepContext, slot: RecordingSlot, written: TextCheck): Promise<Proof> {
  const check = asMeant(ctx, written);
  const proof =
    (await replay(ctx, slot, check)) ??
    (await expectMarked(ctx, check).catch((error: unknown) => {
      if (!(error instanceof OnlyInPart) || !ctx.services.models?.verifier) throw error;
      return askAbout(ctx, slot, check, error);
    }));
  ctx.session.affirm(check.target.text);
  return proof;
}
