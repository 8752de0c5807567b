import { excerpt, lines, message } from "@tapproof/messages";
import type { Screen, ScreenNode } from "@tapproof/protocol";
import { picturesOn } from "../locate/canvas/pictures.ts";
import { isOpaque } from "../locate/explain.ts";
import { isInView } from "../locate/locate.ts";
import { type Finding, fails, holdsWith, unclear, type View } from "./finding.ts";

const nameOf = ({ text, label, value }: ScreenNode): string | undefined => text || label || value;

/** A node's content, without its place and the focus, which any tap may change. */
function gist({ role, text, label, value, state }: ScreenNode): string {
  return JSON.stringify([
    role,
    text,
    label,
    value,
    !!state.checked,
    !!state.mixed,
    !!state.selected,
    !!state.disabled,
  ]);
}

/** The first of `nodes` that has no twin among `others`. */
function unmatched(nodes: ScreenNode[], others: ScreenNode[]): ScreenNode | undefined {
  const left = new Map<string, number>();
  for (const key of others.map(gist)) left.set(key, (left.get(key) ?? 0) + 1);
  return nodes.find((node) => {
    const count = left.get(gist(node)) ?? 0;
    left.set(gist(node), count - 1);
    return count <= 0;
  });
}

/** Whether the last action changed what the screen says or offers. A clock, a hover effect or an old toast that goes is no change. */
export function judgeChange({ screen, transients }: View, before: Screen | undefined): Finding {
  if (!before) return unclear("check.no-action-yet");
  const restless = [...before.nodes, ...screen.nodes].filter(
    ({ state }) => state.ticking || state.hovered || state.toast || state.drawn,
  );
  const leftOut = new Set(restless.map(({ ref }) => ref));
  // A row is one node with its words, or a box around them, as its hover effect comes and goes.
  const rows = new Set(restless.flatMap(({ state, parent }) => (state.hovered && parent) || []));
  const unboxed = (node: ScreenNode): ScreenNode[] => {
    const plain = { ...node, role: "text" as const, state: { ...node.state, clickable: false } };
    return rows.has(node.ref)
      ? [
          { ...plain, label: undefined },
          { ...plain, text: undefined },
        ]
      : [node];
  };
  const telling = ({ nodes }: Screen): ScreenNode[] =>
    nodes.flatMap(unboxed).filter((node) => !leftOut.has(node.ref) && (nameOf(node) || node.state.clickable));
  const [was, now] = [telling(before), telling(screen)];
  // A crash that leaves nothing is a change, and no answer.
  if (!screen.nodes.some(isInView)) return fails("screen.blank");

  const named = (node: ScreenNode): string => excerpt(nameOf(node) ?? node.role);
  const [came, went] = [unmatched(now, was), unmatched(was, now)];
  const toast = transients.find(({ change, notice }) => change === "came" && notice);
  if (came) return holdsWith("evidence.changed", { text: named(came) });
  if (went) return holdsWith("evidence.gone", { text: named(went) });
  if (toast) return { ...holdsWith("evidence.toast", { text: excerpt(toast.text) }), final: true };
  const reason = message("check.unchanged");
  return isOpaque(screen) || picturesOn(screen).length > 0
    ? { kind: "unclear", reason: lines(reason, message("hint.canvas-may-change")) }
    : { kind: "fails", reason };
}
