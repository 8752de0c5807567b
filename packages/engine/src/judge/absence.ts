import type { TextCheck } from "@tapproof/cases";
import { mostTransients, type Screen, textKey } from "@tapproof/protocol";
import { standingIn } from "../locate/clauses.ts";
import { describeTarget, dialogOnTop, isOpaque, nearestTexts, opaqueHint } from "../locate/explain.ts";
import { isLoading, loadingSigns, onlySaysLoading, saysLoading } from "../locate/loading.ts";
import { contains, quote } from "../locate/wording.ts";
import type { Finding, Trouble, View } from "./finding.ts";
import { fitsCheck, logged, matchesOn, nameOf, onlyInPart, seenAt } from "./text-checks.ts";

/** Whether all that is in view is one layer with a few words on it. It may be an advert, or a sparse new page. */
export function isSplash({ nodes }: Screen): boolean {
  const inView = nodes.filter(({ visibility, text }) => visibility === "visible" && text !== undefined);
  return inView.length <= 5 && inView.every(({ window }) => window !== 0);
}

export function logIsFull(check: TextCheck): Trouble {
  return {
    kind: "unclear",
    reason: `${nameOf(check)} may have been missed: the screen changed more than ${mostTransients} times after one action.\nWatch a shorter span, or check that it "is not shown".`,
  };
}

/** Doubts a text's disappearing if it was never shown, since a misspelt one would pass on every screen. */
function neverThere(
  { screen, history }: View,
  check: TextCheck,
  before: Screen | undefined,
): Trouble | undefined {
  if (!history || (before && matchesOn(before, check).length > 0)) return undefined;
  const { text: wanted = "", near } = check.target;
  const seen = history.over(Number.POSITIVE_INFINITY).texts.map(({ text }) => text);
  if (seen.some(fitsCheck(check)) && (near === undefined || seen.some((text) => contains(text, near))))
    return undefined;
  const longer = check.matching ? undefined : seen.find((text) => standingIn(text, wanted) === "part");
  const reason = longer
    ? onlyInPart(check, longer)
    : `${nameOf(check)} was never there, so it cannot have disappeared.\n${nearestTexts(before ?? screen, wanted)}\nIf it need not have been there, check that it "is not shown".`;
  return { kind: "fails", unsure: true, reason };
}

function cameAndWent(view: View, check: TextCheck): Trouble | undefined {
  const text = check.target.text ?? "";
  const never = check.kind === "neverAppears";
  // A notice that the case has just checked is expected to go.
  const mayPass = check.kind === "gone" || view.affirmed?.has(textKey(text));
  const entry = logged(view, check, "came").find(({ notice }) => never || (notice && !mayPass));
  if (!entry) return undefined;
  const reason = `${nameOf(check)} was shown: ${seenAt(entry)}.`;
  return !never && saysLoading(text)
    ? {
        kind: "fails",
        unsure: true,
        final: true,
        reason: `${reason}\nIf it is meant to come and go, check that it "disappears".`,
      }
    : { kind: "fails", final: true, reason };
}

function stillLoading(screen: Screen, check: TextCheck): Trouble {
  const name = describeTarget(check.target);
  const [sign] = loadingSigns(screen);
  if (onlySaysLoading(screen)) {
    const reason = `The screen may still be loading (${quote(sign?.text ?? "")} shows), which does not prove that ${name} is absent.`;
    return { kind: "fails", unsure: true, reason };
  }
  const state = sign ? "still loading (a spinner shows)" : "blank";
  return { kind: "fails", reason: `The screen is ${state}, which does not prove that ${name} is absent.` };
}

export function judgeAbsence(view: View, check: TextCheck, before: Screen | undefined): Finding {
  const { screen } = view;
  const name = nameOf(check);
  const inLog = cameAndWent(view, check);
  if (inLog?.kind === "fails" && !inLog.unsure) return inLog;

  const matches = matchesOn(screen, check);
  const has = (visibility: string): boolean => matches.some((reading) => reading.visibility === visibility);
  const dialog = dialogOnTop(screen) ?? (screen.keyboard ? "the keyboard" : undefined);
  if (has("visible")) return { kind: "fails", reason: `${name} is shown.` };
  if (inLog) return inLog;
  if (has("offscreen"))
    return { kind: "fails", reason: `${name} is on the page, only scrolled out of view.` };
  if (has("covered") && dialog) return { kind: "fails", reason: `${name} is still there, under ${dialog}.` };
  if (has("covered") && isSplash(screen)) {
    const reason = `${name} is still there, under a screen that may be an advert or a new page.\nClose that first, or check a text that is on it.`;
    return { kind: "fails", unsure: true, reason };
  }
  if (isOpaque(screen)) return { kind: "unclear", reason: `${name} may or may not be shown.\n${opaqueHint}` };
  if (check.kind === "neverAppears" && view.transients.length >= mostTransients) return logIsFull(check);
  if (isLoading(screen)) return stillLoading(screen, check);
  const doubt = check.kind === "gone" ? neverThere(view, check, before) : undefined;
  return doubt ?? { kind: "holds", evidence: `${name} is nowhere on the settled screen` };
}
