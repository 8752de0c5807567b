import { readings } from "@tapproof/cases/vocabulary";
import { area, type Screen, type ScreenNode, textKey, treeOf } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { distance } from "fastest-levenshtein";
import { anchorsFor, locate } from "./locate.ts";
import { quote } from "./wording.ts";

const ordinals = ["first", "second", "third"];

export function describeTarget({ text, role, near, ordinal }: Target): string {
  const which =
    ordinal === undefined ? [] : [ordinal === -1 ? "last" : (ordinals[ordinal - 1] ?? `${ordinal}th`)];
  const kind = role === "textbox" ? "field" : role;
  const name = [...which, ...(text === undefined ? [] : [quote(text)]), ...(kind ? [kind] : [])].join(" ");
  return `${text !== undefined && which.length + Number(!!kind) === 0 ? "" : "the "}${name}${near === undefined ? "" : ` next to ${quote(near)}`}`;
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The texts most like the wanted one, or failing any, the first few in view. */
export function nearestTexts(screen: Screen, wanted: string, passing: readonly string[] = []): string {
  const key = textKey(wanted).slice(0, 200);
  const uncovered = readings(screen).filter(
    ({ visibility, parts }) =>
      visibility !== "covered" && parts.length < 4 && !parts.slice(1).some(({ role }) => role === "button"),
  );
  const names = screen.nodes.flatMap(
    (node) => (node.visibility !== "covered" && (node.label ?? node.hint)) || [],
  );
  const ranked = [...new Set([...passing, ...uncovered.map(({ text }) => text), ...names])]
    .map((text) => {
      const other = textKey(text).slice(0, 200);
      const apart = distance(key, other) / Math.max(key.length, other.length, 1);
      return { text, apart: other.includes(key) ? Math.min(apart, 0.5) : apart };
    })
    .filter(({ apart }) => apart > 0 && apart <= 0.6)
    .sort((a, b) => a.apart - b.apart || a.text.length - b.text.length)
    .slice(0, 10)
    .filter(
      ({ text }, index, all) =>
        !all.slice(0, index).some((nearer) => text.includes(nearer.text) && text !== nearer.text),
    );
  const list = (texts: string[]): string => texts.map((text) => quote(text, 50)).join(", ");
  if (ranked.length > 0) return `Nearest: ${list(ranked.slice(0, 3).map(({ text }) => text))}.`;
  const inView = screen.nodes.flatMap(
    (node) => (node.visibility === "visible" && /\p{L}/u.test(node.text ?? "") && node.text) || [],
  );
  return inView.length > 0
    ? `The screen shows ${list(inView.slice(0, 5))}${inView.length > 5 ? " and more" : ""}.`
    : "The screen is blank.";
}

export function dialogOnTop(screen: Screen): string | undefined {
  const dialog = screen.nodes.findLast(
    ({ role, visibility }) => role === "dialog" && visibility === "visible",
  );
  if (!dialog) return undefined;
  const title = screen.nodes.find(
    (node) => node.window !== 0 && node.visibility === "visible" && node.text && !node.state.clickable,
  )?.text;
  return title ? `the dialog ${quote(title, 50)}` : "a dialog";
}

export function coverOf(screen: Screen): string {
  return dialogOnTop(screen) ?? (screen.keyboard ? "the keyboard" : "something else");
}

/** An embedded page that has stopped answering. It may hold any text, whatever its size and wherever it lies. */
export function hasStalled({ role, state }: ScreenNode): boolean {
  return role === "surface" && state.disabled === true && state.unsure === true;
}

/** The screen holds an embedded page or a large canvas, so the tree cannot prove that a text is missing. */
export function isOpaque({ nodes, width, height }: Screen): boolean {
  // An embedded page, which scrolls, is mostly text even when it is small. A small canvas is a picture.
  const mayHoldText = ({ role, visibility, bounds, state }: ScreenNode): boolean =>
    role === "surface" &&
    visibility === "visible" &&
    area(bounds) > (state.scrollable ? 0.04 : 0.4) * width * height;
  return nodes.some((node) => mayHoldText(node) || hasStalled(node));
}

export const opaqueHint =
  "The screen holds a canvas or an embedded page, whose text cannot be read from the tree.";

export function explainMissing(screen: Screen, target: Target, covered: boolean): string {
  const name = sentence(describeTarget(target));
  if (covered) return `${name} is covered by ${coverOf(screen)}.`;
  const { near, text, ordinal } = target;
  if (near !== undefined && anchorsFor(screen, near, () => true).length === 0) {
    return `${name} was not found: nothing says ${quote(near)}.\n${nearestTexts(screen, near)}`;
  }
  const looser =
    ordinal === undefined
      ? locate(screen, { text, role: text === undefined ? target.role : undefined })
      : locate(screen, { ...target, ordinal: undefined });
  if (looser.kind === "none") return `${name} was not found.\n${nearestTexts(screen, text ?? near ?? "")}`;
  const count = looser.kind === "one" ? "is 1 match" : `are ${looser.nodes.length} matches`;
  return `${name} was not found.\nThere ${count} ${ordinal === undefined ? `for ${text === undefined ? "that kind" : quote(text)} elsewhere` : "in all"}.`;
}

function rowName(screen: Screen, target: Target, node: ScreenNode): string | undefined {
  const boxes = new Set(treeOf(screen).lineage(node).slice(1, 4));
  const nearby = screen.nodes.filter((other) => other !== node && /\p{L}{2}/u.test(other.text ?? ""));
  const inBox = (other: ScreenNode): boolean =>
    treeOf(screen)
      .lineage(other)
      .some((box) => boxes.has(box) && box.bounds.height < screen.height / 2);
  return nearby
    .filter(inBox)
    .slice(0, 5)
    .find((other) => {
      const match = locate(screen, { ...target, near: other.text });
      return match.kind === "one" && match.node === node;
    })?.text;
}

export function explainSeveral(screen: Screen, target: Target, nodes: ScreenNode[]): string {
  const near = target.near === undefined && nodes[0] ? rowName(screen, target, nodes[0]) : undefined;
  const ways = [...(near ? [{ ...target, near }] : []), { ...target, ordinal: 1 }].map(describeTarget);
  return `${nodes.length} elements match ${describeTarget(target)}.\nSay which one: ${ways.join(", or ")}.`;
}
