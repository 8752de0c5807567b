import { readings } from "@tapproof/cases/vocabulary";
import { excerpt, lines, type Message, message } from "@tapproof/messages";
import { area, type Screen, type ScreenNode, textKey, treeOf } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { distance } from "fastest-levenshtein";
import { anchorsFor, locate } from "./locate.ts";

export function describeTarget({ text, role, near, ordinal }: Target): Message {
  return message("name.element", {
    text: text && excerpt(text),
    role: role && message(`role.${role}`),
    near: near && excerpt(near),
    ordinal,
  });
}

/** The texts most like the wanted one, or failing any, the first few in view. */
export function nearestTexts(screen: Screen, wanted: string, passing: readonly string[] = []): Message {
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
  const short = (texts: string[]): string[] => texts.map((text) => excerpt(text, 50));
  if (ranked.length > 0)
    return message("hint.nearest", { texts: short(ranked.slice(0, 3).map(({ text }) => text)) });
  const inView = screen.nodes.flatMap(
    (node) => (node.visibility === "visible" && /\p{L}/u.test(node.text ?? "") && node.text) || [],
  );
  return inView.length > 0
    ? message("hint.screen-shows", { texts: short(inView.slice(0, 5)), more: inView.length > 5 })
    : message("screen.blank");
}

export function dialogOnTop(screen: Screen): Message | undefined {
  const dialog = screen.nodes.findLast(
    ({ role, visibility }) => role === "dialog" && visibility === "visible",
  );
  if (!dialog) return undefined;
  const title = screen.nodes.find(
    (node) => node.window !== 0 && node.visibility === "visible" && node.text && !node.state.clickable,
  )?.text;
  return title ? message("name.dialog", { title: excerpt(title, 50) }) : message("name.a-dialog");
}

export function coverOf(screen: Screen): Message {
  return dialogOnTop(screen) ?? (screen.keyboard ? message("name.keyboard") : message("name.something-else"));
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

export const opaqueHint = message("screen.opaque");

export function explainMissing(screen: Screen, target: Target, covered: boolean): Message {
  const name = describeTarget(target);
  if (covered) return message("target.covered", { name, cover: coverOf(screen) });
  const { near, text, ordinal } = target;
  if (near !== undefined && anchorsFor(screen, near).length === 0) {
    return lines(
      message("target.anchor-not-found", { name, near: excerpt(near) }),
      nearestTexts(screen, near),
    );
  }
  const looser =
    ordinal === undefined
      ? locate(screen, { text, role: text === undefined ? target.role : undefined })
      : locate(screen, { ...target, ordinal: undefined });
  if (looser.kind === "none")
    return lines(message("target.not-found", { name }), nearestTexts(screen, text ?? near ?? ""));
  const count = looser.kind === "one" ? 1 : looser.nodes.length;
  const hint =
    ordinal === undefined
      ? message("hint.matches-elsewhere", { count, text: text && excerpt(text) })
      : message("hint.matches-in-all", { count });
  return lines(message("target.not-found", { name }), hint);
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

export function explainSeveral(screen: Screen, target: Target, nodes: ScreenNode[]): Message {
  const near = target.near === undefined && nodes[0] ? rowName(screen, target, nodes[0]) : undefined;
  const ways = [...(near ? [{ ...target, near }] : []), { ...target, ordinal: 1 }].map(describeTarget);
  return message("target.several", { count: nodes.length, name: describeTarget(target), ways });
}
