import { readings, soundsLike } from "@tapproof/cases/vocabulary";
import { fold, type Screen, type ScreenNode } from "@tapproof/protocol";
import type { View } from "../../judge/finding.ts";
import { negationBefore, readAfter } from "../../judge/negated.ts";
import {
  isAboutAppearing,
  numbersIn,
  type Quotation,
  quotationsIn,
  statedAmounts,
} from "../../judge/statement.ts";
import { isOpaque } from "../../locate/explain.ts";
import { isInView } from "../../locate/locate.ts";
import { affirms, contains, quote, says } from "../../locate/wording.ts";

/* Code's own checks on a free-form expectation, and on the evidence that a model cites for it. */

function textsOn(screen: Screen | undefined, usable: (node: ScreenNode) => boolean = () => true): string[] {
  if (!screen) return [];
  return [
    ...readings(screen)
      .filter(({ parts }) => parts.every(usable))
      .map(({ text, parts }) => readAfter(negationBefore(screen, parts[0]), text)),
    ...screen.nodes
      .filter(usable)
      .flatMap(({ label, hint, value }) => [label ?? [], hint ?? [], value ?? []].flat()),
  ];
}

/** All that counts as shown since the action. A toast from before it does not. */
function shownTexts({ screen, transients }: View, statement: string): string[] {
  const passingCounts = isAboutAppearing(statement);
  return [
    ...textsOn(screen, ({ visibility, state }) => visibility === "visible" && !state.toast),
    ...transients
      .filter(({ change, notice }) => change === "came" && (notice || passingCounts))
      .map(({ text }) => text),
  ];
}

/** The texts that the statement seems to quote as being there, and that are not. */
export function missingQuotes(statement: string, view: View, before: Screen | undefined): Quotation[] {
  const shown = shownTexts(view, statement);
  return quotationsIn(statement).filter(
    ({ text, claim, mayBeEarlier }) =>
      claim === "there" &&
      ![...shown, ...(mayBeEarlier ? textsOn(before) : [])].some((other) => affirms(other, text)),
  );
}

/** Why the cited texts support no answer at all, if they do not: the device never saw one of them. */
export function inventionIn(cited: string[], view: View, before: Screen | undefined): string | undefined {
  const seen = [...textsOn(before), ...textsOn(view.screen), ...view.transients.map(({ text }) => text)];
  const invented = cited.find((text) => !seen.some((other) => contains(other, text)));
  return (
    invented &&
    `${quote(invented)} is not on the screen. Copy each text exactly, one to an entry, without its role.`
  );
}

/** Why the cited texts do not support a pass, if they do not. */
export function flawIn(
  cited: string[],
  hasRegion: boolean,
  statement: string,
  view: View,
): string | undefined {
  const shown = shownTexts(view, statement);
  if (cited.some((text) => soundsLike("addressesTester", fold(text)) && !contains(statement, text))) {
    return "what the app says about this test is no evidence.";
  }
  if (!hasRegion && !cited.some((text) => shown.some((other) => affirms(other, text)))) {
    return 'a "yes" needs evidence that is in view now or was in a notice.';
  }
  const inView = textsOn(view.screen, isInView);
  const stays = quotationsIn(statement).find(
    ({ text, claim }) => claim === "gone" && inView.some((other) => says(other, text)),
  );
  if (stays) return `${quote(stays.text)} is still on the screen.`;
  const onScreen = new Set(shown.flatMap((text) => numbersIn(text)));
  const absent = isOpaque(view.screen)
    ? undefined
    : statedAmounts(statement).find((amount) => !onScreen.has(amount));
  return absent === undefined ? undefined : `the amount ${absent} of the statement is nowhere on the screen.`;
}
