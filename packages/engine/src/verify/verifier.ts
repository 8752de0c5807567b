import { modelFor } from "../ask/ask.ts";
import { gist } from "../ask/screen-text.ts";
import { doubtAbout } from "../drawn/doubt.ts";
import { isOpaque, nearestTexts } from "../locate/explain.ts";
import { quote } from "../locate/wording.ts";
import { ModelError } from "../model.ts";
import type { StepRun } from "../run/step-run.ts";
import { Stop } from "../run/stop.ts";
import { askVerifier, type Judgement } from "./ask-verifier.ts";
import { missingQuotes } from "./evidence.ts";
import { awaitCalm, type Proof } from "./expect.ts";
import { isLoading, onlySaysLoading } from "./loading.ts";
import { deniesSomething } from "./statement.ts";

const mostJudgements = 3;
/** As in a literal step, what only has to appear may then be replaced. */
const saysAppears = /\bappear(s|ed)?\b|出现/i;

/** A model that gives one answer to a statement and to its opposite has judged nothing. */
async function crossCheck(run: StepRun, statement: string, { answer }: Judgement): Promise<void> {
  const control = await askVerifier(run, statement, { opposite: true });
  if (control.answer === (answer === "yes" ? "no" : "yes")) return;
  const { name } = modelFor(run, "verifier");
  throw new ModelError(
    `${name} answered "${answer}" to the statement and "${control.answer}" to its opposite, so neither answer counts.\nUse a stronger verifier model, or write the step in a literal form.`,
  );
}

/** Judges a statement on the screen as it is. A "yes" has evidence and has been cross-checked. */
export async function confirm(run: StepRun, statement: string): Promise<Judgement> {
  await run.pilot.readPictures();
  const judgement = await askVerifier(run, statement);
  if (judgement.answer === "yes") await crossCheck(run, statement, judgement);
  return judgement;
}

/** Answers whether the screen differs, or comes to differ in time, from the one that was judged. */
async function movesOn(run: StepRun, judged: string, deadline: number): Promise<boolean> {
  const { pilot } = run;
  await pilot.look();
  while (stateOf(run) === judged) if (!(await pilot.awaitChange(deadline))) return false;
  return true;
}

function stateOf({ pilot }: StepRun): string {
  const notices = pilot.view.transients.filter(({ notice, change }) => notice && change === "came");
  return `${gist(pilot.screen)}\n${new Set(notices.map(({ text }) => text.replace(/\d+/g, ""))).size}`;
}

/**
 * Waits for what a statement quotes. No model need be asked if it says outright that a missing text is shown.
 * Answers with any other quoted text that stays missing.
 */
export async function awaitQuotes(run: StepRun, statement: string): Promise<string | undefined> {
  const { pilot } = run;
  for (;;) {
    await awaitCalm(run);
    await pilot.readPictures();
    const all = isOpaque(pilot.screen) ? [] : missingQuotes(statement, pilot.view, pilot.before);
    const missing = all.find(({ outright }) => outright) ?? all[0];
    if (!missing || doubtAbout(pilot.screen, missing.text)) return undefined;
    if (await pilot.awaitChange(run.deadline)) continue;
    const { text, outright } = missing;
    if (outright)
      throw new Stop("failed", `${quote(text)} is not shown.\n${nearestTexts(pilot.screen, text)}`);
    return text;
  }
}

function checkAbsenceCanBeJudged({ pilot }: StepRun): void {
  if (pilot.outage) throw new Stop("error", `Absence cannot be judged: ${pilot.outage}.`);
  if (isLoading(pilot.screen))
    throw new Stop(
      onlySaysLoading(pilot.screen) ? "error" : "failed",
      "The screen is still loading or blank, which proves nothing absent.",
    );
}

/** Judges a free-form expectation, and again when the screen changes, until the step's time is up. */
export async function expectStatement(run: StepRun, statement: string): Promise<Proof & { cited: string[] }> {
  modelFor(run, "verifier");
  run.via = "model";
  for (let judgements = 1; ; judgements++) {
    const missing = await awaitQuotes(run, statement);
    const judged = stateOf(run);
    const judgement = await confirm(run, statement);
    const { answer, observed, evidence } = judgement;
    run.highlights = judgement.highlights;
    // A model takes its time, and the app may take back meanwhile what it was judged on.
    if (await movesOn(run, judged, answer === "yes" ? 0 : run.deadline)) {
      if (judgements < mostJudgements) continue;
      // A screen that changes each time, as a carousel does, has had its chance if the evidence is still on it.
      if (answer === "yes" && !judgement.stillShown()) {
        throw new Stop(
          "error",
          `The screen changed each time that it was judged. The last time: ${observed}`,
        );
      }
    }
    if (answer === "yes" && missing !== undefined) {
      const reason = `${quote(missing)} is not shown, and the statement may or may not need it.`;
      throw new Stop("error", `${reason}\nWrite that it "is shown", or "is not shown".`);
    }
    if (answer === "yes" && deniesSomething(statement)) checkAbsenceCanBeJudged(run);
    if (answer === "yes" && !saysAppears.test(statement)) {
      const { timesActed } = run.pilot;
      for (const text of judgement.cited)
        run.held?.push({
          check: { kind: "shown", target: { text }, containing: true },
          cited: true,
          timesActed,
        });
    }
    if (answer === "yes") return { evidence: `${evidence}: ${observed}`, cited: judgement.cited };
    if (answer === "unsure") throw new Stop("error", `The verifier could not tell: ${observed}`);
    await crossCheck(run, statement, judgement);
    throw new Stop("failed", `The expectation does not hold: ${observed}`);
  }
}
