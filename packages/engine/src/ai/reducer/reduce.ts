import {
  type Check,
  languageOf,
  literalExpectation,
  parseExpectation,
  type Variables,
  variablesIn,
} from "@tapproof/cases";
import { firstLine, type Message, mapText, message } from "@tapproof/messages";
import { type RecordedPart, twinFields } from "@tapproof/results";
import { z } from "zod";
import { fillIn, mapTexts } from "../../core/fill-in.ts";
import { noticesAndErrorsIn } from "../../describe/effects.ts";
import type { Naming } from "../../describe/naming.ts";
import { numberNextTo } from "../../judge/checks.ts";
import { numbersIn } from "../../judge/statement.ts";
import { contains, quote } from "../../locate/wording.ts";
import { ModelError } from "../../ports/model.ts";
import type { StepContext } from "../../step/context.ts";
import { ask, BadAnswer, prose, readArguments, toolOf } from "../ask/ask.ts";
import { asData } from "../ask/screen-text.ts";
import { observationSections } from "../verifier/ask-verifier.ts";
import { beyondChecks, flawInChecks, type Proposal, speaksOfChange } from "./coverage.ts";
import { sizeOf } from "./other-size.ts";
import system from "./reducer-prompt.txt?raw";

const mostChecks = 8;
const list = z.array(prose(200)).meta({ maxItems: mostChecks }).default([]);
const checksSchema = z.object({
  checks: list,
  covers: list,
  why: prose(160).optional().describe("If there are no checks, the reason"),
});
const checksTool = toolOf("checks", "Give the literal checks, or none.", checksSchema);

export type Reduction = Pick<
  RecordedPart,
  "checks" | "before" | "size" | "notices" | "irreducible" | "irreducibleMessage"
>;

/** A secret's name stands for it as the app spells it, since that is what the model was shown. */
function valuesSeen({ session: { view }, secrets, variables }: StepContext): Variables {
  const texts = [
    ...view.transients,
    ...view.screen.nodes.map(({ text, value }) => ({ text: value || text })),
  ];
  const seen = texts.flatMap(({ text = "" }) =>
    secrets.find(text).map(({ start, end, value }) => [secrets.nameOf(value), text.slice(start, end)]),
  );
  return { ...variables, ...secrets.written, ...Object.fromEntries(seen.filter(([name]) => name)) };
}

/** The model knows a secret by its name alone, and any other value as it is. */
function proposalOf(ctx: StepContext, line: string, covers = ""): Proposal {
  const parsed = parseExpectation(line);
  if (parsed.kind !== "literal") throw new BadAnswer(`${asData(line)} is in none of the forms.`);
  try {
    return { check: fillIn(parsed.form, valuesSeen(ctx)), line, covers };
  } catch {
    throw new BadAnswer(`${asData(line)} must give its texts and figures as they are.`);
  }
}

function lineFor(check: Check, naming: Naming): string {
  const plain = check.kind === "number" ? { ...check, expression: String(Number(check.expression)) } : check;
  const line = literalExpectation(
    mapTexts(plain, (text) => naming.name(text)),
    languageOf(naming.step),
  );
  if (line === undefined) throw new BadAnswer("a check cannot be written in the listed forms.");
  return line;
}

/** "Went up by 15" is shown by 135 only if it was 120. */
function figuresBefore({ session }: StepContext, checks: Check[]): Check[] {
  return checks.flatMap((check): Check[] => {
    const was = check.kind === "number" && session.before && numberNextTo(session.before, check.near);
    return check.kind === "number" && typeof was === "number"
      ? [{ ...check, comparison: "=", expression: String(was) }]
      : [];
  });
}

/** Asks for literal checks that mean what a passed statement does. Nothing if the model could not be reached. */
export async function reduce(
  ctx: StepContext,
  naming: Naming,
  statement: string,
  cited: readonly string[],
): Promise<Reduction | undefined> {
  const { session, secrets } = ctx;
  // "Green tea", as a variable's value or a name on screen, says nothing about colour.
  const names = cited.filter((words) => /\S \S|\p{sc=Han}{3}/u.test(words));
  const own = names.reduce((rest, words) => rest.replaceAll(words, "_"), naming.name(statement));
  const irreducible = (why: Message): Reduction =>
    twinFields(
      "irreducible",
      mapText(why, (text) => naming.name(text)),
    );
  const beyond = beyondChecks(own) ?? (cited.length === 0 ? message("irreducible.picture") : undefined);
  if (beyond) return twinFields("irreducible", beyond);
  const text = [
    ...observationSections(ctx),
    `Statement: ${secrets.mask(statement)}\nEvidence: ${cited.map((words) => asData(words)).join(", ")}`,
  ].join("\n\n");

  const read = (given: unknown): Reduction => {
    const { checks, covers, why = "" } = readArguments(checksSchema, given);
    if (checks.length === 0)
      return irreducible(message("irreducible.no-check", { why: why.slice(0, 200).trimEnd() }));
    if (checks.length > mostChecks) throw new BadAnswer(`give at most ${mostChecks} checks.`);
    const proposals = checks.map((line, at) => proposalOf(ctx, line, covers[at]));
    const flaw = flawInChecks(secrets.mask(statement), proposals, {
      view: session.view,
      before: session.before,
      cited,
    });
    if (flaw) throw new BadAnswer(flaw);
    const forms = proposals.map(({ check }) => check);
    // "The total is unchanged" rests on the earlier figure too.
    const isUnstated = (check: Check): boolean =>
      check.kind === "number" && !numbersIn(statement).includes(Number(check.expression));
    const before = figuresBefore(ctx, speaksOfChange(statement) ? forms : forms.filter(isUnstated));
    const unchecked = variablesIn(naming.name(statement))
      .map((name) => secrets.mask(naming.fill(`\${${name}}`)))
      .find((value) => cited.some((words) => contains(words, value)) && !contains(checks.join("\n"), value));
    if (unchecked && !speaksOfChange(statement)) throw new BadAnswer(`no check has ${quote(unchecked)}.`);
    // They are watched as they will be in a replay, so that the first run's verdict is no kinder.
    for (const check of forms) ctx.report.hold({ check }, session);
    const notices = noticesAndErrorsIn(session.view.transients);
    return {
      checks: forms.map((check) => lineFor(check, naming)),
      before: before.length > 0 ? before.map((check) => lineFor(check, naming)) : undefined,
      size: sizeOf(session.screen),
      notices: notices.length > 0 ? notices.map((notice) => naming.name(notice)) : undefined,
    };
  };

  let refusal: string | undefined;
  try {
    return await ask(ctx, "reducer", async () => ({
      request: { system, text, images: [], tools: [checksTool] },
      read(call) {
        try {
          if (call.name !== checksTool.name) throw new BadAnswer(`the only tool is ${checksTool.name}.`);
          return read(call.arguments);
        } catch (error) {
          if (error instanceof BadAnswer) refusal = error.message.split("\n", 1)[0];
          throw error;
        }
      },
    }));
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // The expectation has passed, whatever becomes of its checks.
    if (refusal) return irreducible(message("irreducible.checks-differ", { flaw: refusal }));
    ctx.note(message("note.no-checks-recorded", { cause: firstLine(error.reason) }));
    return undefined;
  }
}
