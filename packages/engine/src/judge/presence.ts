import type { TextCheck } from "@tapproof/cases";
import type { Reading } from "@tapproof/cases/vocabulary";
import { excerpt, lines, type Message, message } from "@tapproof/messages";
import { type Screen, type Transient, textKey } from "@tapproof/protocol";
import { coverOf, describeTarget, isOpaque, nearestTexts, opaqueHint } from "../locate/explain.ts";
import { isLoading, loadingSigns } from "../locate/loading.ts";
import { isInView } from "../locate/locate.ts";
import { says } from "../locate/wording.ts";
import { type Finding, fails, holdsWith, unclear, type View } from "./finding.ts";
import { logged, longerTexts, matchesOn, nameOf, onlyInPart, seenAt } from "./text-checks.ts";

/** Each longer text is judged on the whole screen, so only so many are tried. */
const mostLonger = 12;

const isToast = ({ parts }: Reading): boolean => parts.some((part) => part.state.toast);

export function offerAppears(check: TextCheck): Message {
  return message("hint.use-appears", { name: nameOf(check) });
}

function whyNotShown(view: View, check: TextCheck, matches: Reading[]): Finding {
  const name = nameOf(check);
  const { screen, transients } = view;
  const text = check.target.text ?? "";
  const notShown = (...hints: (Message | false)[]): Finding => ({
    kind: "fails",
    reason: lines(message("check.not-shown", { name }), ...hints),
  });
  if (matches.some(({ visibility }) => visibility === "offscreen"))
    return fails("target.not-in-view", { name, target: describeTarget({ text }) });
  if (matches.length > 0) return fails("target.covered", { name, cover: coverOf(screen) });
  if (screen.nodes.some(({ state, label }) => state.broken && label && says(label, text)))
    return fails("check.broken-image", { name });
  const [flicker] = logged(view, check, "came");
  if (flicker)
    return notShown(
      message("hint.went-again", { sighting: seenAt(flicker) }),
      !check.still && offerAppears(check),
    );
  if (logged(view, check, "went").some(({ notice }) => notice)) return notShown(message("hint.old-toast"));
  if (isOpaque(screen))
    return { kind: "unclear", reason: lines(message("target.not-found", { name }), opaqueHint) };
  if (screen.nodes.some(({ value }) => value && says(value, text)))
    return notShown(message("hint.in-field", { text: excerpt(text) }));
  const notices = transients.filter(({ notice, change, joined }) => notice && change === "came" && !joined);
  const hint = nearestTexts(
    screen,
    text,
    notices.map((entry) => entry.text),
  );
  if (!isLoading(screen) || screen.nodes.length === 0) return notShown(hint);
  return { kind: "fails", reason: lines(message("check.not-shown-loading", { name }), hint) };
}

/** Whether every match in view was in view before the action too, and none came meanwhile. */
function onlyStayed(view: View, check: TextCheck, before: Screen): boolean {
  const kindsOn = (screen: Screen): string[] =>
    matchesOn(screen, check)
      .filter(isInView)
      .map(({ node }) => node.role);
  const [was, is] = [kindsOn(before), kindsOn(view.screen)];
  const count = (kinds: string[], kind: string): number => kinds.filter((one) => one === kind).length;
  if ([...new Set(is)].some((kind) => count(is, kind) > count(was, kind))) return false;
  const went = new Set(view.transients.filter(({ change }) => change === "went").map(({ text }) => text));
  // A page that is loaded again logs all its texts, its tabs and menus too.
  const redrawn = before.nodes.every(
    ({ text, visibility }) => !text || visibility !== "visible" || went.has(text),
  );
  // "Paid: 3" that becomes "Paid: 4" brings no "Paid".
  const reworded = ({ text }: Transient): boolean =>
    !check.containing &&
    !check.matching &&
    textKey(text) !== textKey(check.target.text ?? "") &&
    logged(view, check, "went").length > 0;
  return !logged(view, check, "came").some((entry) => entry.notice || !(redrawn || reworded(entry)));
}

function stillShown(view: View, check: TextCheck): Finding {
  const matches = matchesOn(view.screen, check);
  const standing = matches.find(isInView);
  if (standing)
    return { ...holdsWith("evidence.on-screen", { text: excerpt(standing.text) }), final: isToast(standing) };
  return whyNotShown(view, check, matches);
}

function shown(view: View, check: TextCheck, before: Screen | undefined): Finding {
  const matches = matchesOn(view.screen, check);
  const came = logged(view, check, "came");
  const inView = matches.filter(isInView);
  const isFresh = ({ parts }: Reading): boolean =>
    parts.some((part) =>
      view.transients.some(({ change, text }) => change === "came" && text === (part.text ?? part.label)),
    );
  const freshToast = inView.find((reading) => isToast(reading) && isFresh(reading));
  const standing = freshToast ?? inView.find((reading) => !isToast(reading));
  if (standing && check.kind === "appears" && view.history && before && onlyStayed(view, check, before))
    return { ...fails("check.only-stayed", { name: nameOf(check) }), unsure: true };
  const final = freshToast !== undefined || (check.kind === "appears" && came.length > 0);
  if (standing) return { ...holdsWith("evidence.on-screen", { text: excerpt(standing.text) }), final };

  const entry = came.find(({ notice }) => notice || check.kind === "appears");
  if (entry) return { kind: "holds", evidence: seenAt(entry), final: true };
  if (inView.length === 0) return whyNotShown(view, check, matches);
  return { ...fails("check.only-old-toast", { name: nameOf(check) }), staleToast: true };
}

function appearsAnew(view: View, check: TextCheck, before: Screen | undefined): Finding {
  const came = logged(view, check, "came");
  const notice = came.find((entry) => entry.notice);
  const count = (screen: Screen | undefined): number =>
    screen ? new Set(matchesOn(screen, check).map(({ node }) => node)).size : 0;
  const [was, is] = [count(before), count(view.screen)];
  const matches = matchesOn(view.screen, check);
  const inView = matches.some(isInView);
  // A feed that is a live region announces its old posts whenever it is drawn again.
  const mayBeRedrawn =
    is <= was && matches.some(({ node }) => node.state.live) && !matches.some(({ node }) => node.state.toast);
  if (notice && !mayBeRedrawn) return { kind: "holds", evidence: seenAt(notice), final: true };
  if (notice) return unclear("check.maybe-redrawn", { name: nameOf(check), before: was, now: is });
  if (is > was && before && loadingSigns(before).length > loadingSigns(view.screen).length)
    return unclear("check.maybe-old", { name: nameOf(check) });
  if (is > was && inView)
    return holdsWith("evidence.one-more", { name: nameOf(check), now: is, before: was });
  if (was === 0 && came[0]) return { kind: "holds", evidence: seenAt(came[0]), final: true };
  if (!inView && was === 0) return whyNotShown(view, check, matchesOn(view.screen, check));
  return fails("check.none-new", { name: describeTarget(check.target), before: was, now: is });
}

function judgeWhole(view: View, check: TextCheck, before: Screen | undefined): Finding {
  if (check.kind === "appearsAnew") return appearsAnew(view, check, before);
  return check.still ? stillShown(view, check) : shown(view, check, before);
}

/** The same check, of another text. */
export function checkOf(check: TextCheck, text: string): TextCheck {
  return { ...check, target: { ...check.target, text } };
}

/** Judges that a text is there. A longer one that would pass in its place leaves the matter in doubt. */
export function judgePresence(view: View, check: TextCheck, before: Screen | undefined): Finding {
  const finding = judgeWhole(view, check, before);
  if (finding.kind !== "fails") return finding;
  const partOf = longerTexts(view, check)
    .slice(0, mostLonger)
    .filter((text) => judgeWhole(view, checkOf(check, text), before).kind === "holds");
  return partOf[0] === undefined
    ? finding
    : { ...finding, unsure: true, partOf, reason: onlyInPart(check, partOf[0]) };
}
