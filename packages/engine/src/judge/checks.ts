import { type Check, patternMatcher, readNumber } from "@tapproof/cases";
import { say } from "@tapproof/messages";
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
  sentence,
} from "../locate/explain.ts";
import { anchorsFor, controlOf, locate, type Match } from "../locate/locate.ts";
import { mayBeNegative, valuesNextTo } from "../locate/values.ts";
import { quote, valueKey } from "../locate/wording.ts";
import { judgeAbsence } from "./absence.ts";
import { judgeDrawn } from "./canvas-checks.ts";
import { judgeChange } from "./change.ts";
import { judgeCount } from "./counts.ts";
import type { Finding, Trouble, View } from "./finding.ts";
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
      ? { kind: "unclear", reason: `${reason}\n${opaqueHint}` }
      : { kind: "fails", reason };
  }
  if (match.node.visibility === "visible") return match.node;
  const name = describeTarget(target);
  return {
    kind: "fails",
    reason: `${sentence(name)} is not in view.\nIt is on the page. If that is right, add: Scroll to ${name}.`,
  };
}

export function isDisabled(screen: Screen, node: ScreenNode): boolean {
  return treeOf(screen)
    .lineage(node)
    .some(({ state }) => state.disabled);
}

function judgeState(screen: Screen, { target, state }: Extract<Check, { kind: "state" }>): Finding {
  const name = sentence(describeTarget(target));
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
  if (!ticking && caption && !field) {
    return {
      kind: "unclear",
      reason: `${name} is plain text to the device, which cannot tell whether it is enabled.\nTap it and check what follows, or describe how it looks.`,
    };
  }
  let actual: typeof state = isDisabled(screen, node) ? "disabled" : "enabled";
  if (ticking) {
    const line = treeOf(screen).lineage(node).slice(0, 3);
    const checked = line.find((at) => at.state.checked !== undefined)?.state.checked;
    const roles: string[] = line
      .map(({ role }) => role)
      .filter((role) => role !== "group" && role !== "text");
    const selectable =
      line.some((at) => at.state.selected) ||
      screen.nodes.some((at) => at.state.selected && roles.includes(at.role));
    if (checked === undefined && !selectable) {
      return {
        kind: "unclear",
        reason: `${name} does not tell the device whether it is checked.\nCheck a text that shows it, or describe how it looks.`,
      };
    }
    if (line.find((at) => at.state.checked !== undefined)?.state.mixed)
      return { kind: "fails", reason: `${name} is partly checked.` };
    actual = (checked ?? line.some((at) => at.state.selected)) ? "checked" : "unchecked";
  }
  return actual === state
    ? { kind: "holds", evidence: `${name} is ${actual}` }
    : { kind: "fails", reason: `${name} is ${actual}.` };
}

/** The one number or text next to a name. */
export function valueNextTo(screen: Screen, near: string, what: "number" | "text"): string | Trouble {
  const values = valuesNextTo(screen, near, what);
  const doubt = doubtAboutValue(screen, near, what, values);
  if (doubt) return { kind: "unclear", reason: doubt };
  const [value] = values;
  if (value === undefined) {
    const anchor = anchorsFor(screen, near, () => true);
    if (anchor.some(({ visibility }) => visibility === "visible"))
      return { kind: "fails", reason: `There is no ${what} next to ${quote(near)}.` };
    if (anchor[0])
      return inView(screen, { text: near }, locate(screen, { text: near, ordinal: 1 })) as Trouble;
    const reason = `${quote(near)} is not shown.\n${isOpaque(screen) ? opaqueHint : nearestTexts(screen, near)}`;
    return { kind: isOpaque(screen) ? "unclear" : "fails", reason };
  }
  if (what === "number" && values.length === 1 && mayBeNegative(screen, near, value)) {
    const reason = `The number next to ${quote(near)} cannot be read from ${quote(value)}: it may be a count, or a negative amount`;
    return { kind: "unclear", reason };
  }
  if (values.length === 1) return value;
  const list = values
    .slice(0, 4)
    .map((text) => quote(text, 30))
    .join(", ");
  return {
    kind: "unclear",
    reason: `More than one ${what} is next to ${quote(near)}: ${list}.\nName a text that is closer to the one you mean.`,
  };
}

export function numberNextTo(screen: Screen, near: string): number | Trouble {
  const text = valueNextTo(screen, near, "number");
  return typeof text === "string" ? numberIn(text, near) : text;
}

function numberIn(text: string, near: string): number | Trouble {
  const number = readNumber(text);
  if (number.kind === "one") return number.value;
  const why = number.kind === "ambiguous" ? say(number.reason, "en") : "it holds none";
  return {
    kind: "unclear",
    reason: `The number next to ${quote(near)} cannot be read from ${quote(text)}: ${why}`,
  };
}

function judgeValue(screen: Screen, check: Extract<Check, { kind: "value" }>): Finding {
  const { target, value } = check;
  const name = sentence(describeTarget(target));
  const roles = target.role ? [target.role] : (["textbox", "select", "slider"] as const);
  const matches = roles.map((role) => locate(screen, { ...target, role }));
  const plain = locate(screen, target);
  const field =
    plain.kind === "one" && plain.node.value !== undefined
      ? plain
      : matches.find(({ kind }) => kind !== "none");
  const node = inView(screen, target, field ?? plain);
  if ("kind" in node) return node;
  if (node.state.password && value !== "") {
    return { kind: "unclear", reason: `${name} is a password field, whose value never leaves the device.` };
  }
  const actual = node.value ?? valueNextTo(screen, target.text ?? "", "text");
  if (typeof actual !== "string") return actual;
  const words = actual === "" ? `${name} is empty` : `${name} has the value ${quote(actual)}`;
  return comparedText(words, actual, check, node.value === undefined ? textKey : valueKey);
}

function judgeNumber(screen: Screen, check: Extract<Check, { kind: "number" }>): Finding {
  const text = valueNextTo(screen, check.near, "number");
  if (typeof text !== "string") return text;
  const actual = numberIn(text, check.near);
  return typeof actual === "number"
    ? compared(`The number next to ${quote(check.near)}`, actual, check, decimalsIn(text, actual))
    : actual;
}

function compared(name: string, actual: number, bound: Bound, decimals = 0): Decided {
  const { words, holds } = boundOf(bound, decimals);
  const found = `${name} is ${printed(actual, decimals)}`;
  return holds(actual)
    ? { kind: "holds", evidence: found }
    : { kind: "fails", reason: `${found}; it should be ${words}.` };
}

/** `found` says what `actual` is. */
function comparedText(
  found: string,
  actual: string,
  { value, matching, not = false }: { value: string; matching?: boolean; not?: boolean },
  keyOf = textKey,
): Decided {
  const same = matching ? patternMatcher(value)(actual) : keyOf(actual) === keyOf(value);
  if (same !== not) return { kind: "holds", evidence: found };
  const wanted = not
    ? "which it should not be"
    : `${matching ? "which does not match" : "not"} ${quote(value)}`;
  return { kind: "fails", reason: `${found}, ${wanted}.` };
}

function judgeTextNextTo(screen: Screen, check: Extract<Check, { kind: "text" }>): Finding {
  const actual = valueNextTo(screen, check.near, "text");
  if (typeof actual !== "string") return actual;
  return comparedText(`The text next to ${quote(check.near)} is ${quote(actual)}`, actual, check);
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
      return { kind: "unclear", reason: "A baseline can be compared only in an expectation of its own." };
    case "changed":
      return judgeChange(view, before);
    case "compare":
      return { ...compared(check.written, figureOf(check.left), check), final: true };
    case "same":
      return { ...comparedText(`${check.written} is ${quote(check.text)}`, check.text, check), final: true };
    default:
      return (isAbsence(check) ? judgeAbsence : judgePresence)(view, check, before);
  }
}
