import { type Check, parseExpectation } from "@tapproof/cases";
import { excerpt, firstLine, isMessage, type Message, message, sentences } from "@tapproof/messages";
import type { Screen } from "@tapproof/protocol";
import type { RecordedPart } from "@tapproof/results";
import { modelFor } from "../../ai/ask/ask.ts";
import { leftUnchecked, speaksOfChange, undoingText } from "../../ai/reducer/coverage.ts";
import { bringIntoView, sizeOf, unfolded } from "../../ai/reducer/other-size.ts";
import { reduce } from "../../ai/reducer/reduce.ts";
import { awaitQuotes, expectStatement } from "../../ai/verifier/verifier.ts";
import { fillIn } from "../../core/fill-in.ts";
import { Stop } from "../../core/stop.ts";
import { noticesAndErrorsIn, withoutRedrawn, wordsKey } from "../../describe/effects.ts";
import { judge } from "../../judge/checks.ts";
import { highlightsOf } from "../../judge/highlights.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm, heldOn, type Proof } from "../../verify/expect.ts";
import { expectLiteral } from "../../verify/watch.ts";
import type { RecordingSlot } from "../recording/case-recorder.ts";
import { noteMiss } from "../recording/takes.ts";

/** The proof, or why the recorded checks give none. */
async function replayChecks(
  ctx: StepContext,
  { naming, recorder }: RecordingSlot,
  part: RecordedPart,
  statement: string,
): Promise<Proof | Message> {
  const { session } = ctx;
  const lines = [...(part.checks ?? []), ...(part.before ?? [])];
  const all = lines.flatMap((line): Check[] => {
    const parsed = parseExpectation(line);
    return parsed.kind === "literal" ? [fillIn(parsed.form, naming.valuesFor(line))] : [];
  });
  if (all.length < lines.length) return message("miss.check-not-literal");
  const [checks, before] = [all.slice(0, part.checks?.length), all.slice(part.checks?.length)];
  // The file may have been edited by hand.
  const written = checks.map((check, at) => ({
    check,
    line: ctx.secrets.mask(naming.fill(lines[at] ?? "")),
  }));
  const gap = leftUnchecked(ctx.secrets.mask(statement), written, before.length > 0);
  if (gap) return message("miss.checks-incomplete", { gap });
  if (recorder.choseAnew) return message("miss.other-choice");

  const resized = part.size !== undefined && part.size !== sizeOf(session.screen);
  const waysToSee = (screen: Screen): Screen[] => (resized ? [screen, unfolded(screen)] : [screen]);
  const holds = (check: Check): boolean =>
    waysToSee(session.screen).some(
      (screen) => judge({ ...session.view, screen }, check, session.before).kind === "holds",
    );
  const held = (check: Check): boolean =>
    session.before !== undefined && waysToSee(session.before).some((screen) => heldOn(screen, check));

  const proofs: Proof[] = [];
  try {
    for (const check of checks) {
      if (resized) await bringIntoView(ctx, check);
      proofs.push(await expectLiteral(ctx, check));
    }
  } catch (error) {
    session.checkAlive();
    if (!(error instanceof Stop)) throw error;
    return message("miss.check-fails", { cause: firstLine(error.reason) });
  }
  // A toast ends its check's wait at once, but the verifier saw what followed it too.
  if (!session.calm) await awaitCalm(ctx);
  if (!checks.every(holds)) return message("miss.not-at-once");
  const undoing = checks.map((check) => undoingText(session.view, check)).find(Boolean);
  if (undoing) return message("miss.other-meaning", { text: excerpt(undoing) });
  const heldBefore = checks.every(held);
  if (heldBefore && speaksOfChange(statement)) return message("miss.held-before");
  if (!before.every(held)) return message("miss.other-figures");

  const known = new Set(part.notices?.map((notice) => wordsKey(naming.fill(notice))));
  const strange = session.reaction?.interrupted
    ? undefined
    : noticesAndErrorsIn(withoutRedrawn(session.view.transients, session.before, session.screen)).find(
        (text) => !known.has(wordsKey(text)),
      );
  if (strange !== undefined) return message("miss.new-notice", { text: excerpt(strange) });
  ctx.report.highlight(checks.flatMap((check) => highlightsOf(session.screen, check)));
  return {
    evidence: message("evidence.all", { parts: proofs.map(({ evidence }) => evidence) }),
    ...(heldBefore && { heldBefore }),
  };
}

/** Judges a statement by its recorded checks, and else by the model, from its own words. It brings `part` up to date. */
export async function expectRecorded(
  ctx: StepContext,
  slot: RecordingSlot,
  part: RecordedPart,
  statement: string,
): Promise<Proof> {
  const report = (): void => {
    if (part.checks) ctx.report.add({ checks: [...(ctx.report.facts.checks ?? []), ...part.checks] });
    const { irreducible, irreducibleMessage } = part;
    if (irreducible) ctx.report.add({ irreducible, irreducibleMessage });
  };
  if (part.checks) {
    ctx.report.add({ via: "replay" });
    const proof = await replayChecks(ctx, slot, part, statement);
    if (!isMessage(proof)) {
      report();
      return proof;
    }
    noteMiss(ctx, proof);
    await awaitQuotes(ctx, statement);
    modelFor(ctx, "verifier", sentences(proof, message("model.needed-to-judge")));
  }
  const { evidence, cited } = await expectStatement(ctx, statement);
  const earlier = part.checks;
  const reduction =
    slot.recorder.writes && !part.irreducible ? await reduce(ctx, slot.naming, statement, cited) : undefined;
  if (reduction) {
    const reviewed = String(reduction.checks) === String(earlier) ? part.reviewed : undefined;
    const cleared = { checks: undefined, before: undefined, size: undefined, notices: undefined };
    Object.assign(part, cleared, reduction, { reviewed });
  }
  if (reduction || !earlier) report();
  return { evidence };
}
