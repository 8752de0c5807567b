import { type Check, parseExpectation } from "@tapproof/cases";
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
import { quote } from "../../locate/wording.ts";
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
): Promise<Proof | string> {
  const { session } = ctx;
  const lines = [...(part.checks ?? []), ...(part.before ?? [])];
  const all = lines.flatMap((line): Check[] => {
    const parsed = parseExpectation(line);
    return parsed.kind === "literal" ? [fillIn(parsed.form, naming.valuesFor(line))] : [];
  });
  if (all.length < lines.length)
    return "The recording is damaged: one of its checks is not a literal expectation.";
  const [checks, before] = [all.slice(0, part.checks?.length), all.slice(part.checks?.length)];
  // The file may have been edited by hand.
  const written = checks.map((check, at) => ({
    check,
    line: ctx.secrets.mask(naming.fill(lines[at] ?? "")),
  }));
  const gap = leftUnchecked(ctx.secrets.mask(statement), written, before.length > 0);
  if (gap) return `The recorded checks do not cover it: ${gap}`;
  if (recorder.choseAnew)
    return "An earlier step made its choice afresh, and the checks are about the recorded one.";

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
    return `A recorded check does not hold: ${error.message.split("\n", 1)[0]}`;
  }
  // A toast ends its check's wait at once, but the verifier saw what followed it too.
  if (!session.calm) await awaitCalm(ctx);
  if (!checks.every(holds)) return "The recorded checks did not all hold at once.";
  const undoing = checks.map((check) => undoingText(session.view, check)).find(Boolean);
  if (undoing) return `${quote(undoing)} may not mean what the recorded text did.`;
  const heldBefore = checks.every(held);
  if (heldBefore && speaksOfChange(statement))
    return "It is about a change, and its checks held before the action.";
  if (!before.every(held)) return "The figures before the action are not the recorded ones.";

  const known = new Set(part.notices?.map((notice) => wordsKey(naming.fill(notice))));
  const strange = session.reaction?.interrupted
    ? undefined
    : noticesAndErrorsIn(withoutRedrawn(session.view.transients, session.before, session.screen)).find(
        (text) => !known.has(wordsKey(text)),
      );
  if (strange !== undefined) return `${quote(strange)} did not come when it was recorded.`;
  ctx.report.highlight(checks.flatMap((check) => highlightsOf(session.screen, check)));
  return { evidence: proofs.map(({ evidence }) => evidence).join("; "), ...(heldBefore && { heldBefore }) };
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
    if (part.irreducible) ctx.report.add({ irreducible: part.irreducible });
  };
  if (part.checks) {
    ctx.report.add({ via: "replay" });
    const proof = await replayChecks(ctx, slot, part, statement);
    if (typeof proof !== "string") {
      report();
      return proof;
    }
    noteMiss(ctx, proof);
    await awaitQuotes(ctx, statement);
    modelFor(ctx, "verifier", `${proof} Judging the expectation afresh needs a model`);
  }
  const { evidence, cited } = await expectStatement(ctx, statement);
  const earlier = part.checks;
  const reduction =
    slot.recorder.writes && !part.irreducible ? await reduce(ctx, slot.naming, statement, cited) : undefined;
  if (reduction) {
    const reviewed = String(reduction.checks) === String(earlier) ? part.reviewed : undefined;
    Object.assign(
      part,
      { checks: undefined, before: undefined, size: undefined, notices: undefined },
      reduction,
      {
        reviewed,
      },
    );
  }
  if (reduction || !earlier) report();
  return { evidence };
}
