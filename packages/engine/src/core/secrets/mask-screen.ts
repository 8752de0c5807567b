import { type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { dots, replaceSpans, type Span } from "./matcher.ts";

/** What masks one text at a time. */
interface Masker {
  find(text: string): Span[];
  mask(text: string): string;
  maskOf(span: Span): string;
}

/** The part of a secret that lies in one of several texts. Its places count from the start of that text. */
interface Piece extends Span {
  index: number;
}

/** The secrets that run over several texts in a row, as a code in boxes does. Each comes as its pieces. */
function splitSecrets(texts: readonly string[], find: (text: string) => Span[]): Piece[][] {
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
function areSeparateControls(screen: Screen, nodes: readonly (ScreenNode | undefined)[]): boolean {
  const controlOf = (node: ScreenNode | undefined): ScreenNode | undefined => {
    if (!node || node.role === "textbox") return undefined;
    const parent = node.parent === undefined ? undefined : treeOf(screen).node(node.parent);
    return [node, parent].find((one) => one?.state.clickable);
  };
  const controls = new Set(nodes.map(controlOf));
  return !controls.has(undefined) && controls.size === nodes.length;
}

/** Masks each text, and each secret that runs over several of them, if it `counts` there. */
export function maskTogether(
  texts: string[],
  masker: Masker,
  counts: (indexes: number[]) => boolean = () => true,
): string[] {
  const pieces = new Map<number, (Piece & { mask: string })[]>();
  for (const split of splitSecrets(texts, (text) => masker.find(text)))
    for (const [nth, piece] of counts(split.map(({ index }) => index)) ? split.entries() : []) {
      const own = pieces.get(piece.index) ?? [];
      pieces.set(piece.index, [...own, { ...piece, mask: nth === 0 ? masker.maskOf(piece) : dots }]);
    }
  return texts.map((text, at) => masker.mask(replaceSpans(text, pieces.get(at) ?? [], ({ mask }) => mask)));
}

export function maskScreen(screen: Screen, masker: Masker): Screen {
  const { nodes } = screen;
  const shown = (node: ScreenNode): "value" | "text" => (node.value ? "value" : "text");
  const nodesAt = (indexes: number[]): (ScreenNode | undefined)[] => indexes.map((at) => nodes[at]);
  const joined = maskTogether(
    nodes.map((node) => node[shown(node)] ?? ""),
    masker,
    (indexes) => !areSeparateControls(screen, nodesAt(indexes)),
  );
  const maskNode = (node: ScreenNode, at: number): ScreenNode => {
    const changes = (["text", "label", "hint", "value", "id"] as const).flatMap((key) => {
      const text = node[key] && (key === shown(node) ? joined[at] : masker.mask(node[key]));
      return text === node[key] ? [] : [[key, text]];
    });
    return changes.length === 0 ? node : { ...node, ...Object.fromEntries(changes) };
  };
  return {
    ...screen,
    activity: masker.mask(screen.activity),
    trail: screen.trail.map((activity) => masker.mask(activity)),
    // What a canvas has had drawn on it is only for judging, and may spell a secret in any pieces.
    nodes: nodes.map(maskNode).map((node) => (node.interim ? { ...node, interim: undefined } : node)),
  };
}
