import { type Check, patternMatcher, readNumber } from "@tapproof/cases";
import { excerpt, lines, type Message, message } from "@tapproof/messages";
import { type Screen, type ScreenNode, textKey, treeOf } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { doubtAboutValue, wasRead } from "../locate/canvas/doubt.ts";
import {
  describeTarget,
  explainMissing,
  explainSeveral,
  isOpaque,
  nearestTexts,
  opaqueHint,
} from "../locate/explain.ts";
import { anchorsFor, controlOf, isInView, locate, type Match } from "../locate/locate.ts";
import { mayBeNegative, valuesNextTo } from "../locate/values.ts";
import { valueKey } from "../locate/wording.ts";
import { judgeAbsence } from "./absence.ts";
import { judgeDrawn } from "./canvas-checks.ts";
import { judgeChange } from "./change.ts";
import { judgeCount } from "./counts.ts";
import { type Finding, fails, holdsWith, type Trouble, unclear, type View } from "./finding.ts";
import { type Bound, boundOf, decimalsIn, figureOf, printed } from "./numbers.ts";
import { judgeOrder } from "./order.ts";
import { judgePresence } from "./presence.ts";
import { isAbsence } from "./text-checks.ts";

type Decided = Exclude<Finding, { kind: "unclear" }>;

export function inView(screen: Screen, target: Target, match: Match): ScreenNode | Trouble {
  if (match.kind === "several")
    return { kind: "unclear", reason: explainSeveral(screen, target, match.nodes) };
  if (match.kind === "none") {
    const reason = explainMissing(screen, target, match.covered);
    return isOpaque(screen)
      ? { kind: "unclear", reason: lines(reason, opaqueHint) }
      : { kind: "fails", reason };
  }
  if (match.node.visibility === "visible") return match.node;
  const name = describeTarget(target);
  return fails("target.not-in-view", { name, target: name });
}

export function isDisabled(screen: Screen, node: ScreenNode): boolean {
  return treeOf(screen)
    .lineage(node)
    .some(({ state }) => state.disabled);
}

function judgeState(screen: Screen, { target, state }: Extract<Check, { kind: "state" }>): Finding {
  const name = describeTarget(target);
  const ticking = state === "checked" || state === "unchecked";
  const named = locate(screen, target);
  // A caption stands for the field beside it.
  const caption = named.kind === "one" && !controlOf(screen, named.node) && !isDisabled(screen, named.node);
  const roles = ticking
    ? (["checkbox"] as const)
    : caption
      ? (["textbox", "select", "checkbox"] as const)
      : [];
  const field = roles
    .map((role) => locate(screen, { ...target, role: target.role ?? role }))
    .find(({ kind }) => kind !== "none");
  const node = inView(screen, target, field ?? named);
  if ("kind" in node) return node;
  if (!ticking && caption && !field) return unclear("check.enabled-unknown", { name });
  let actual: typeof state = isDisabled(screen, node) ? "disabled" : "enabled";
  if (ticking) {
    const line = treeOf(screen).lineage(node).slice(0, 3);
    const { checked, mixed } = line.find((at) => at.state.checked !== undefined)?.state ?? {};
    const roles: string[] = line
      .map(({ role }) => role)
      .filter((role) => role !== "group" && role !== "text");
    const selectable =
      line.some((at) => at.state.selected) ||
      screen.nodes.some((at) => at.state.selected && roles.includes(at.role));
    if (checked === undefined && !selectable) return unclear("check.checked-unknown", { name });
    if (mixed) return fails("check.other-state", { name, state: message("state.mixed") });
    actual = (checked ?? line.some((at) => at.state.selected)) ? "checked" : "unchecked";
  }
  const found = { name, state: message(`state.${actual}`) };
  return actual === state ? holdsWith("evidence.state", found) : fails("check.other-state", found);
}

/** The one number or text next to a name. */
export function valueNextTo(screen: Screen, near: string, what: "number" | "text"): string | Trouble {
  const values = valuesNextTo(screen, near, what);
  const doubt = doubtAboutValue(screen, near, what, values);
  if (doubt) return { kind: "unclear", reason: doubt };
  const [value] = values;
  if (value === undefined) {
    const anchor = anchorsFor(screen, near);
    if (anchor.some(isInView))
      return fails("check.nothing-next-to", { isNumber: what === "number", near: excerpt(near) });
    if (anchor[0])
      return inView(screen, { text: near }, locate(screen, { text: near, ordinal: 1 })) as Trouble;
    const reason = lines(
      message("check.not-shown", { name: describeTarget({ text: near }) }),
      isOpaque(screen) ? opaqueHint : nearestTexts(screen, near),
    );
    return { kind: isOpaque(screen) ? "unclear" : "fails", reason };
  }
  if (what === "number" && values.length === 1 && mayBeNegative(screen, near, value)) {
    return unreadableNumber(value, near, message("check.maybe-negative"));
  }
  if (values.length === 1) return value;
  const texts = values.slice(0, 4).map((text) => excerpt(text, 30));
  return unclear("check.several-next-to", { isNumber: what === "number", near: excerpt(near), texts });
}

export function numberNextTo(screen: Screen, near: string): number | Trouble {
  const text = valueNextTo(screen, near, "number");
  return typeof text === "string" ? numberIn(text, near) : text;
}

function numberIn(text: string, near: string): number | Trouble {
  const number = readNumber(text);
  if (number.kind === "one") return number.value;
  return unreadableNumber(
    text,
    near,
    number.kind === "ambiguous" ? number.reason : message("check.holds-no-number"),
  );
}

function unreadableNumber(text: string, near: string, why: Message): Trouble {
  return unclear("check.number-unreadable", { near: excerpt(near), text: excerpt(text), why });
}

function judgeValue(screen: Screen, check: Extract<Check, { kind: "value" }>): Finding {
  const { target, value } = check;
  const name = describeTarget(target);
  const roles = target.role ? [target.role] : (["textbox", "select", "slider"] as const);
  const matches = roles.map((role) => locate(screen, { ...target, role }));
  const plain = locate(screen, target);
  const field =
    plain.kind === "one" && plain.node.value !== undefined
      ? plain
      : matches.find(({ kind }) => kind !== "none");
  const node = inView(screen, target, field ?? plain);
  if ("kind" in node) return node;
  if (node.state.password && value !== "") return unclear("check.password-field", { name });
  const actual = node.value ?? valueNextTo(screen, target.text ?? "", "text");
  if (typeof actual !== "string") return actual;
  const found = message("evidence.value", { name, value: excerpt(actual) });
  return comparedText(found, actual, check, node.value === undefined ? textKey : valueKey);
}

function judgeNumber(screen: Screen, check: Extract<Check, { kind: "number" }>): Finding {
  const text = valueNextTo(screen, check.near, "number");
  if (typeof text !== "string") return text;
  const actual = numberIn(text, check.near);
  if (typeof actual !== "number") return actual;
  const decimals = decimalsIn(text, actual);
  const found = message("evidence.number-next-to", {
    near: excerpt(check.near),
    value: printed(actual, decimals),
  });
  return compared(found, actual, check, decimals);
}

function compared(found: Message, actual: number, bound: Bound, decimals = 0): Decided {
  const { words, holds } = boundOf(bound, decimals);

  return holds(actual)
    ? { kind: "holds", evidence: found }
    : fails("check.out-of-bounds", { found, bound: words });
}

/** `found` says what `actual` is. */
function comparedText(
  found: Message,
  actual: string,
  { value, matching, not = false }: { value: string; matching?: boolean; not?: boolean },
  keyOf = textKey,
): Decided {
  const same = matching ? patternMatcher(value)(actual) : keyOf(actual) === keyOf(value);
  if (same !== not) return { kind: "holds", evidence: found };
  const reason = not
    ? message("check.unwanted-text", { found })
    : message(matching ? "check.no-match" : "check.other-text", { found, wanted: excerpt(value) });
  return { kind: "fails", reason };
}

function judgeTextNextTo(screen: Screen, check: Extract<Check, { kind: "text" }>): Finding {
  const actual = valueNextTo(screen, check.near, "text");
  if (typeof actual !== "string") return actual;
  const found = message("evidence.text-next-to", { near: excerpt(check.near), value: excerpt(actual) });
  return comparedText(found, actual, check);
}

function judgePlaces(screen: Screen, { along, targets }: Extract<Check, { kind: "order" }>): Finding {
  const placed = [];
  for (const target of targets) {
    const match = locate(screen, target);
    // The toast that announces a new row often repeats its words, and has no place among the rows.
    const [row, ...others] = match.kind === "several" ? match.nodes.filter(({ state }) => !state.toast) : [];
    const node = inView(screen, target, row && others.length === 0 ? { kind: "one", node: row } : match);
    if ("kind" in node) return node;
    placed.push({ target, node });
  }
  return judgeOrder(screen, along, placed);
}

/** Judges a literal check, its variables filled in, on one moment. */
export function judge(view: View, check: Check, before?: Screen): Finding {
  return wasRead(view.screen) ? judgeDrawn(view, check, before, judgeNodes) : judgeNodes(view, check, before);
}

function judgeNodes(view: View, check: Check, before?: Screen): Finding {
  switch (check.kind) {
    case "state":
      return judgeState(view.screen, check);
    case "value":
      return judgeValue(view.screen, check);
    case "number":
      return judgeNumber(view.screen, check);
    case "text":
      return judgeTextNextTo(view.screen, check);
    case "count":
      return judgeCount(view, check);
    case "order":
      return judgePlaces(view.screen, check);
    case "watch":
      return judgeAbsence(view, check.check, before);
    case "looks":
      return unclear("visual.not-alone");
    case "changed":
      return judgeChange(view, before);
    case "compare": {
      const actual = figureOf(check.left);
      const found = message("evidence.number", { written: check.written, value: printed(actual, 0) });
      return { ...compared(found, actual, check), final: true };
    }
    case "same": {
      const found = message("evidence.text", { written: check.written, value: excerpt(check.text) });
      return { ...comparedText(found, check.text, check), final: true };
    }
    default:
      return (isAbsence(check) ? judgeAbsence : judgePresence)(view, check, before);
  }
}
