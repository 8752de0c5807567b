import { lookUp, variablesIn } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import { type RecordedPart, type RecordedSubGoal, type Take, twinFields } from "@tapproof/results";
import { numbersIn } from "../../judge/statement.ts";
import type { StepContext } from "../../step/context.ts";
import { type RecordingSlot, textsIn } from "./case-recorder.ts";
import { commandOf, targetIn } from "./stored-action.ts";

/** The most takes that one step keeps. Past that, the oldest go. */
export const mostTakes = 1_000;

export function noteMiss(ctx: StepContext, why: Message): void {
  if (ctx.report.facts.miss === undefined) ctx.report.add(twinFields("miss", why));
  ctx.note(message("note.not-replayed", { miss: why }));
}

/** The step's recording for the variables' present values, or else why there is none. */
export function takeFor({
  recording: { takes = [] },
  naming,
  miss,
}: RecordingSlot): Take | Message | undefined {
  const take = takes.find(({ values }) => naming.hasValues(values));
  if (!take) {
    const names = Object.keys(takes[0]?.values ?? {}).map((name) => `\${${name}}`);
    return names.length > 0 ? message("miss.other-value", { variables: names }) : miss;
  }
  const lacking = textsIn(take)
    .flatMap((text) => variablesIn(text).filter((name) => lookUp(name, naming.valuesFor(text)) === undefined))
    .at(0);
  return lacking === undefined ? take : message("miss.no-value", { variable: `\${${lacking}}` });
}

/** The texts that decide what a replay does. */
function actingTexts({ actions = [] }: RecordedPart): string[] {
  return textsIn(
    actions.map((action) => {
      const [command, find] = [commandOf(action), targetIn(action)?.find];
      return [
        find?.text,
        find?.near,
        "text" in command && command.text,
        "address" in command && command.address,
      ];
    }),
  );
}

/** A figure that the statement does not give was read off the screen, and may be right for these values alone. */
function behindFigures(
  { checks = [], checkpoint }: Partial<RecordedSubGoal>,
  { naming, recorder }: RecordingSlot,
): string[] {
  const statement = checkpoint ?? naming.step;
  const given = numbersIn(statement);
  const isStated = numbersIn(checks.join("\n")).every((figure) => given.includes(figure));
  return isStated ? [] : [...variablesIn(statement), ...recorder.columns];
}

/** Puts a take that has passed in the place of the one for the same values. */
export function keepTake(slot: RecordingSlot, take: Take): void {
  const { recording, naming } = slot;
  const parts = take.plan ?? [take];
  const replays = parts.some(({ actions, checks }) => actions ?? checks);
  take.values = replays
    ? naming.unnamedIn(
        parts.flatMap(actingTexts),
        textsIn(parts.map(({ checks, before }) => [checks, before])),
        parts.flatMap((part) => behindFigures(part, slot)),
      )
    : undefined;
  const takes = recording.takes ?? [];
  const at = takes.findIndex(({ values }) => naming.hasValues(values));
  const isEmpty = !take.plan && !replays && !take.irreducible;
  recording.takes = takes
    .toSpliced(at < 0 ? takes.length : at, 1, ...(isEmpty ? [] : [take]))
    .slice(-mostTakes);
}
