import type { Check } from "@tapproof/cases";
import { lines, type Message, message } from "@tapproof/messages";
import { type Screen, textKey } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { doubtAbout, doubtAboutTarget, targetsOf, withCanvasesAsImages } from "../locate/canvas/doubt.ts";
import { guesses, skeleton } from "../locate/canvas/guesses.ts";
import { isLarge, picturesOn } from "../locate/canvas/pictures.ts";
import { describeTarget } from "../locate/explain.ts";
import { saysLoading } from "../locate/loading.ts";
import { locate } from "../locate/locate.ts";
import { valuesNextTo } from "../locate/values.ts";
import { mayHaveShownMore, wasDrawn } from "./canvas-toasts.ts";
import type { Finding, View } from "./finding.ts";
import { figureOf } from "./numbers.ts";
import { fitsCheck, isAbsence, isTextCheck, matchesOn } from "./text-checks.ts";

/** Whether the check's verdict rests on something not being there. */
export function restsOnAbsence(check: Check): boolean {
  if (check.kind === "watch") return true;
  return isAbsence(check) || (check.kind === "count" && !check.comparison.startsWith(">"));
}

function isDrawn(screen: Screen, target: Target): boolean {
  const match = locate(screen, target);
  return match.kind === "one" && match.node.state.drawn === true;
}

function doubtOnText(
  view: View,
  check: Check,
  finding: Finding,
  before: Screen | undefined,
): Message | undefined {
  const { screen, transients } = view;
  const text = check.kind === "watch" || check.kind === "count" ? check.check : check;
  if (!isTextCheck(text)) return undefined;
  const asPart = text.containing === true;
  const on = (shown: Screen): Message | undefined => {
    if (!text.matching) return doubtAboutTarget(shown, text.target, asPart);
    const unsure = shown.nodes.some((node) => guesses.has(node) || node.state.unsure);
    return unsure ? message("canvas.part-unsure") : undefined;
  };
  const found = matchesOn(screen, text);
  const holds = finding.kind === "holds";
  const eventful =
    screen.nodes.some(({ state, text }) => state.drawn && text) ||
    picturesOn(screen).some((picture) => isLarge(screen, picture));
  const missed = eventful || wasDrawn(view, text) ? message("canvas.brief-missed") : undefined;
  if (check.kind === "count") {
    const isEnough = holds !== restsOnAbsence(check) && check.comparison !== "=" && check.comparison !== "!=";
    return isEnough ? undefined : on(screen);
  }
  if (isAbsence(text))
    return holds ? (on(screen) ?? (text.kind === "neverAppears" ? missed : undefined)) : undefined;
  if (holds) {
    if (text.kind !== "appearsAnew" || !before || !found.some(({ node }) => node.state.drawn))
      return undefined;
    return picturesOn(before).some(({ state }) => !state.drawn)
      ? message("canvas.not-read-before")
      : on(before);
  }
  const fits = fitsCheck(text);
  if (
    eventful &&
    found.length === 0 &&
    transients.some(({ change, text }) => change === "came" && fits(text))
  )
    return message("canvas.flicker");
  return on(screen) ?? (text.kind !== "shown" && found.length === 0 ? missed : undefined);
}

/** The one value that would make the check hold, if there is only one. */
function equalledBy(check: Extract<Check, { kind: "number" | "text" | "value" }>): string | undefined {
  if (check.kind === "number")
    return check.comparison === "=" ? String(figureOf(check.expression)) : undefined;
  return "not" in check && check.not ? undefined : check.value;
}

function doubtOnOther({ screen }: View, check: Check, finding: Finding): Message | undefined {
  if (check.kind === "state" && isDrawn(screen, check.target)) return message("canvas.no-state");
  if (finding.kind !== "fails") return undefined;
  if (check.kind === "number" || check.kind === "text" || check.kind === "value") {
    const name = check.kind === "value" ? (check.target.text ?? "") : check.near;
    const [value] = valuesNextTo(screen, name, check.kind === "number" ? "number" : "text");
    const wanted = equalledBy(check);
    const read = check.kind === "number" ? value?.replace(/[^\d.-]/g, "") : value;
    const alike = value && read && wanted !== undefined && skeleton(read) === skeleton(wanted);
    if (alike && screen.nodes.some(({ state, text }) => state.drawn && text?.includes(value)))
      return message("canvas.too-alike");
    if (value !== undefined) return undefined;
    if (check.kind !== "value") return doubtAbout(screen, name, { asPart: true });
  }
  const lost = targetsOf(check).filter((target) => locate(screen, target).kind === "none");
  return lost.map((target) => doubtAboutTarget(screen, target)).find(Boolean);
}

/** Why a message may have come and gone in a picture, where a check of the screen would have counted a toast. */
function doubtOnMessage(view: View, check: Check, finding: Finding, acted: boolean): Finding | undefined {
  // A condition looks only at the screen, and has no history.
  if (!view.history || !isTextCheck(check) || matchesOn(view.screen, check).length > 0) return undefined;
  const drawn = wasDrawn(view, check);
  const unseen = acted && mayHaveShownMore(view);
  if (!drawn && !unseen) return undefined;
  const why = drawn ? message("canvas.no-longer-drawn") : message("canvas.brief-missed");
  const reason = lines(message("check.cannot-judge", { name: describeTarget(check.target) }), why);
  if (check.kind === "shown" && finding.kind === "fails")
    return { ...finding, unsure: true, reason: lines(finding.reason, why) };
  const mayPass =
    view.affirmed?.has(textKey(check.target.text ?? "")) || saysLoading(check.target.text ?? "");
  if (check.kind !== "notShown" || finding.kind !== "holds" || mayPass) return undefined;
  return {
    kind: "unclear",
    reason: lines(reason, message("hint.check-lasting-text")),
  };
}

/** Judges a check on a screen whose pictures were read. A verdict that an unsure reading could overturn is unclear. */
export function judgeDrawn(
  view: View,
  check: Check,
  before: Screen | undefined,
  judge: (view: View, check: Check, before?: Screen) => Finding,
): Finding {
  const finding = judge({ ...view, screen: withCanvasesAsImages(view.screen) }, check, before);
  const [target] = targetsOf(check);
  if (finding.kind === "unclear" || !target) return finding;
  const isText = isTextCheck(check) || check.kind === "watch" || check.kind === "count";
  const doubt = isText ? doubtOnText(view, check, finding, before) : doubtOnOther(view, check, finding);
  if (!doubt) return doubtOnMessage(view, check, finding, before !== undefined) ?? finding;
  return {
    kind: "unclear",
    reason: lines(message("check.cannot-judge", { name: describeTarget(target) }), doubt),
  };
}
