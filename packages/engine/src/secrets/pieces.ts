import { type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import type { Span } from "./matcher.ts";

/** The part of a secret that lies in one of several texts. Its places count from the start of that text. */
export interface Piece extends Span {
  index: number;
}

/** The secrets that run over several texts in a row, as a code in boxes does. Each comes as its pieces. */
export function splitSecrets(texts: readonly string[], find: (text: string) => Span[]): Piece[][] {
  let [index, offset] = [0, 0];
  const lengthAt = (at: number): number => texts[at]?.length ?? 0;
  const split = find(texts.join("\n")).map(({ start, end, value }) => {
    const pieces: Piece[] = [];
    for (;;) {
      const [from, to] = [Math.max(0, start - offset), Math.min(lengthAt(index), end - offset)];
      if (from < to) pieces.push({ index, start: from, end: to, value });
      if (end <= offset + lengthAt(index) || index >= texts.length - 1) return pieces;
      offset += lengthAt(index++) + 1;
    }
  });
  return split.filter((pieces) => pieces.length > 1);
}

/** The keys of a keypad and the links of a pager spell 1234 by chance, and must stay readable. */
export function areSeparateControls(screen: Screen, nodes: readonly (ScreenNode | undefined)[]): boolean {
  const controlOf = (node: ScreenNode | undefined): ScreenNode | undefined => {
    if (!node || node.role === "textbox") return undefined;
    const parent = node.parent === undefined ? undefined : treeOf(screen).node(node.parent);
    return [node, parent].find((one) => one?.state.clickable);
  };
  const controls = new Set(nodes.map(controlOf));
  return !controls.has(undefined) && controls.size === nodes.length;
}
