import type { Check, TextCheck } from "@tapproof/cases";
import { excerpt, lines, message } from "@tapproof/messages";
import { Stop, stopFor } from "../core/stop.ts";
import { judgeAbsence, logIsFull } from "../judge/absence.ts";
import { fitsCheck, isAbsence, isTextCheck, longerTexts, matchesOn, nameOf } from "../judge/text-checks.ts";
import { isOpaque, opaqueHint } from "../locate/explain.ts";
import type { StepContext } from "../step/context.ts";
import { expectCheck, type Proof } from "./expect.ts";

type Watch = Extract<Check, { kind: "watch" }>;

function unreadable(check: TextCheck): Stop {
  return new Stop("error", lines(message("check.maybe-was-shown", { name: nameOf(check) }), opaqueHint));
}

/** Throws at the first sign of the text. A loading screen is no trouble until the span ends. */
function lookOut({ session }: StepContext, check: TextCheck): void {
  const finding = judgeAbsence(session.view, check, session.before);
  if (finding.kind === "fails" && finding.final) throw stopFor(finding);
  // A toast that is not in the log is from an earlier action.
  const standing = matchesOn(session.screen, check).some(
    ({ visibility, parts }) => visibility === "visible" && !parts.some(({ state }) => state.toast),
  );
  if (standing && session.calm) throw Stop.failed("check.shown", { name: nameOf(check) });
  if (isOpaque(session.screen)) throw unreadable(check);
}

function lookBack({ session }: StepContext, check: TextCheck, steps: number): void {
  const { texts, complete, wasOpaque } = session.history.over(steps);
  const fits = fitsCheck(check);
  const seen = texts.find(({ text }) => fits(text));
  if (seen) {
    const sighting = message("evidence.last-seen", { text: excerpt(seen.text), ago: seen.ago });
    throw Stop.failed("check.was-shown", { name: nameOf(check), sighting });
  }
  if (!complete) throw stopFor(logIsFull(check));
  if (wasOpaque) throw unreadable(check);
}

/** Judges that a text stays away over a span, and is absent from the settled screen at its end. */
async function expectWatch(ctx: StepContext, { check, ms, until, steps }: Watch): Promise<Proof> {
  const { session, deadline } = ctx;
  const back = steps === "all" ? Number.POSITIVE_INFINITY : steps;
  const keepWatch = (): void => (back === undefined ? lookOut(ctx, check) : lookBack(ctx, check, back));
  const beforeLook = async (): Promise<false> => {
    keepWatch();
    // An interrupt gives back only the time that it took, or the span would start again.
    const { leftMs } = deadline;
    if (await ctx.clearInterrupts()) deadline.renew(leftMs);
    return false;
  };
  const end = deadline.after(ms ?? 0);
  await session.look();
  await deadline.waitFor(beforeLook, end);
  const reached = until && (await expectCheck(ctx, until, beforeLook));
  deadline.renew();
  await expectCheck(ctx, check, beforeLook);
  keepWatch();
  const name = nameOf(check);
  if (reached) return { evidence: message("evidence.unseen-until", { name, evidence: reached.evidence }) };
  if (ms) return { evidence: message("evidence.unseen-for", { name, seconds: ms / 1000 }) };
  return {
    evidence:
      typeof steps === "number"
        ? message("evidence.unseen-in-steps", { name, steps })
        : message("evidence.unseen-ever", { name }),
  };
}

/** A text that was checked before a `Wait`, and is checked again after it, is meant to have stayed. */
export function asMeant({ session }: StepContext, check: TextCheck): TextCheck {
  const again = check.kind === "shown" && session.wasWaitedOn(check.target.text);
  return again ? { ...check, still: true } : check;
}

/** Judges any literal expectation, over its span if it has one. */
export async function expectLiteral(ctx: StepContext, check: Check): Promise<Proof> {
  const proof = await (check.kind === "watch"
    ? expectWatch(ctx, check)
    : expectCheck(ctx, isTextCheck(check) ? asMeant(ctx, check) : check));
  ctx.report.hold({ check }, ctx.session);
  const text = check.kind === "watch" ? check.check : check;
  if (isTextCheck(text) && isAbsence(text)) {
    const [longer] = longerTexts(ctx.session.view, text);
    if (longer) ctx.note(message("note.part-not-counted", { name: nameOf(text), longer: excerpt(longer) }));
  }
  return proof;
}
