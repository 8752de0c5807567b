import type { Check } from "@tapproof/cases";
import { soundsLike } from "@tapproof/cases/vocabulary";
import { excerpt, lines, message } from "@tapproof/messages";
import { waitOr, waitOrStop } from "../../core/deadline.ts";
import { Stop } from "../../core/stop.ts";
import { deniesSomething } from "../../judge/statement.ts";
import { doubtAbout } from "../../locate/canvas/doubt.ts";
import { describeTarget, isOpaque, nearestTexts } from "../../locate/explain.ts";
import { isLoading, onlySaysLoading } from "../../locate/loading.ts";
import { ModelError } from "../../ports/model.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm, type Proof } from "../../verify/expect.ts";
import { modelFor } from "../ask/ask.ts";
import { gist } from "../ask/screen-text.ts";
import { askVerifier, type Judgement } from "./ask-verifier.ts";
import { missingQuotes } from "./evidence.ts";

const mostJudgements = 3;

/** A model that gives one answer to a statement and to its opposite has judged nothing. */
async function crossCheck(ctx: StepContext, statement: string, { answer }: Judgement): Promise<void> {
  const control = await askVerifier(ctx, statement, { opposite: true });
  if (control.answer === (answer === "yes" ? "no" : "yes")) return;
  const { name } = modelFor(ctx, "verifier");
  throw new ModelError(message("verifier.contradicts", { model: name, answer, opposite: control.answer }));
}

/** Judges a statement on the screen as it is. A "yes" has evidence and has been cross-checked. */
export async function confirm(ctx: StepContext, statement: string): Promise<Judgement> {
  await ctx.session.readPictures();
  const judgement = await askVerifier(ctx, statement);
  if (judgement.answer === "yes") await crossCheck(ctx, statement, judgement);
  return judgement;
}

/** Answers whether the screen differs, or comes to differ in time, from the one that was judged. */
async function movesOn(ctx: StepContext, judged: string, until: number): Promise<boolean> {
  await ctx.session.look();
  return ctx.deadline.waitFor(() => stateOf(ctx) !== judged, until);
}

function stateOf({ session }: StepContext): string {
  const notices = session.view.transients.filter(({ notice, change }) => notice && change === "came");
  return `${gist(session.screen)}\n${new Set(notices.map(({ text }) => text.replace(/\d+/g, ""))).size}`;
}

/**
 * Waits for what a statement quotes. No model need be asked if it says outright that a missing text is shown.
 * Answers with any other quoted text that stays missing.
 */
export function awaitQuotes(ctx: StepContext, statement: string): Promise<string | undefined> {
  const { session } = ctx;
  return ctx.deadline.retry(async () => {
    await awaitCalm(ctx);
    await session.readPictures();
    const all = isOpaque(session.screen) ? [] : missingQuotes(statement, session.view, session.before);
    const missing = all.find(({ outright }) => outright) ?? all[0];
    if (!missing || doubtAbout(session.screen, missing.text)) return undefined;
    const { text, outright } = missing;
    if (!outright) return waitOr(() => text);
    const notShown = message("check.not-shown", { name: describeTarget({ text }) });
    return waitOrStop(() => new Stop("failed", lines(notShown, nearestTexts(session.screen, text))));
  });
}

function checkAbsenceCanBeJudged({ session }: StepContext): void {
  if (session.incidents.outage)
    throw Stop.error("app.absence-in-outage", { outage: session.incidents.outage });
  if (isLoading(session.screen))
    throw new Stop(onlySaysLoading(session.screen) ? "error" : "failed", message("check.nothing-provable"));
}

/** Judges a free-form expectation, and again when the screen changes, until the step's time is up. */
export async function expectStatement(
  ctx: StepContext,
  statement: string,
): Promise<Proof & { cited: string[] }> {
  modelFor(ctx, "verifier");
  ctx.report.add({ via: "model" });
  for (let judgements = 1; ; judgements++) {
    const missing = await awaitQuotes(ctx, statement);
    const judged = stateOf(ctx);
    const judgement = await confirm(ctx, statement);
    const { answer, observed, evidence, cited } = judgement;
    ctx.report.highlight(judgement.highlights);
    // A model takes its time, and the app may take back meanwhile what it was judged on.
    if (await movesOn(ctx, judged, answer === "yes" ? 0 : ctx.deadline.at)) {
      if (judgements < mostJudgements) continue;
      // A screen that changes each time, as a carousel does, has had its chance if the evidence is still on it.
      if (answer === "yes" && !judgement.stillShown())
        throw Stop.error("verifier.screen-restless", { observed });
    }
    if (answer === "unsure") throw Stop.error("verifier.unsure", { observed });
    if (answer === "no") {
      await crossCheck(ctx, statement, judgement);
      throw Stop.failed("verifier.says-no", { observed });
    }
    if (missing !== undefined) throw Stop.error("verifier.quote-missing", { text: excerpt(missing) });
    if (deniesSomething(statement)) checkAbsenceCanBeJudged(ctx);
    // As in a literal step, what only has to appear may then be replaced.
    for (const text of soundsLike("appears", statement) ? [] : cited) {
      const check: Check = { kind: "shown", target: { text }, containing: true };
      ctx.report.hold({ check, cited: true }, ctx.session);
    }
    return { evidence: message("evidence.observed", { cited: evidence, observed }), cited };
  }
}
