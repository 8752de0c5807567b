import type { TextCheck } from "@tapproof/cases";
import { excerpt, lines, message } from "@tapproof/messages";
import { mostTransients, type Screen, textKey } from "@tapproof/protocol";
import { standingIn } from "../locate/clauses.ts";
import { describeTarget, dialogOnTop, isOpaque, nearestTexts, opaqueHint } from "../locate/explain.ts";
import { isLoading, loadingSigns, onlySaysLoading, saysLoading } from "../locate/loading.ts";
import { contains } from "../locate/wording.ts";
import { type Finding, fails, holdsWith, type Trouble, unclear, type View } from "./finding.ts";
import { fitsCheck, logged, matchesOn, nameOf, onlyInPart, seenAt } from "./text-checks.ts";

/** Whether all that is in view is one layer with a few words on it. It may be an advert, or a sparse new page. */
export function isSplash({ nodes }: Screen): boolean {
  const inView = nodes.filter(({ visibility, text }) => visibility === "visible" && text !== undefined);
  return inView.length <= 5 && inView.every(({ window }) => window !== 0);
}

export function logIsFull(check: TextCheck): Trouble {
  return unclear("check.log-full", { name: nameOf(check), most: mostTransients });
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
    : message("check.never-there", { name: nameOf(check), nearest: nearestTexts(before ?? screen, wanted) });
  return { kind: "fails", unsure: true, reason };
}

function cameAndWent(view: View, check: TextCheck): Trouble | undefined {
  const text = check.target.text ?? "";
  const never = check.kind === "neverAppears";
  // A notice that the case has just checked is expected to go.
  const mayPass = check.kind === "gone" || view.affirmed?.has(textKey(text));
  const entry = logged(view, check, "came").find(({ notice }) => never || (notice && !mayPass));
  if (!entry) return undefined;
  const reason = message("check.was-shown", { name: nameOf(check), sighting: seenAt(entry) });
  if (never || !saysLoading(text)) return { kind: "fails", final: true, reason };
  return { kind: "fails", unsure: true, final: true, reason: lines(reason, message("hint.use-disappears")) };
}

function stillLoading(screen: Screen, check: TextCheck): Trouble {
  const name = describeTarget(check.target);
  const [sign] = loadingSigns(screen);
  if (onlySaysLoading(screen))
    return {
      ...fails("check.absent-maybe-loading", { sign: excerpt(sign?.text ?? ""), name }),
      unsure: true,
    };

  return fails(sign ? "check.absent-loading" : "check.absent-blank", { name });
}

export function judgeAbsence(view: View, check: TextCheck, before: Screen | undefined): Finding {
  const { screen } = view;
  const name = nameOf(check);
  const inLog = cameAndWent(view, check);
  if (inLog?.kind === "fails" && !inLog.unsure) return inLog;

  const matches = matchesOn(screen, check);
  const has = (visibility: string): boolean => matches.some((reading) => reading.visibility === visibility);
  const dialog = dialogOnTop(screen) ?? (screen.keyboard ? message("name.keyboard") : undefined);
  if (has("visible")) return fails("check.shown", { name });
  if (inLog) return inLog;
  if (has("offscreen")) return fails("check.scrolled-away", { name });
  if (has("covered") && dialog) return fails("check.under-cover", { name, cover: dialog });
  if (has("covered") && isSplash(screen)) return { ...fails("check.under-splash", { name }), unsure: true };
  if (isOpaque(screen))
    return { kind: "unclear", reason: lines(message("check.maybe-shown", { name }), opaqueHint) };
  if (check.kind === "neverAppears" && view.transients.length >= mostTransients) return logIsFull(check);
  if (isLoading(screen)) return stillLoading(screen, check);
  const doubt = check.kind === "gone" ? neverThere(view, check, before) : undefined;
  return doubt ?? holdsWith("evidence.absent", { name });
}
