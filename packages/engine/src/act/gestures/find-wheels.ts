import { centre, holdsPoint, type Screen, type ScreenNode, textKey, treeOf } from "@tapproof/protocol";

export interface Row {
  text: string;
  /** How many rows below the chosen one it stands. */
  offset: number;
  node: ScreenNode;
}

export interface Wheel {
  /** The window that the rows turn in. */
  node: ScreenNode;
  rows: Row[];
  /** The row in the middle. */
  chosen: Row;
  /** From one row to the next. */
  pitch: number;
}

const mostRowsInView = 11;

/** The innermost texts under each node. */
function textsUnder(screen: Screen): Map<ScreenNode, ScreenNode[]> {
  const tree = treeOf(screen);
  const under = new Map<ScreenNode, ScreenNode[]>();
  for (const node of screen.nodes) {
    if (!(node.text ?? (node.role === "textbox" && node.value)) || tree.children(node).length > 0) continue;
    for (const outer of tree.lineage(node).slice(1, 5)) {
      const texts = under.get(outer) ?? [];
      under.set(outer, texts);
      texts.push(node);
    }
  }
  return under;
}

function asWheel(node: ScreenNode, texts: ScreenNode[]): Wheel | undefined {
  const middle = centre(node.bounds);
  const y = (text: ScreenNode): number => centre(text.bounds).y;
  const stack = texts.toSorted((a, b) => y(a) - y(b));
  const at = stack.findIndex((text) =>
    holdsPoint({ ...node.bounds, y: text.bounds.y, height: text.bounds.height }, middle),
  );
  const own = stack[at];
  if (!own || node.visibility !== "visible") return undefined;
  const gaps = [stack[at - 1], stack[at + 1]].flatMap((other) => (other ? Math.abs(y(other) - y(own)) : []));
  const pitch = gaps.length > 0 ? Math.max(...gaps) : own.bounds.height;
  const inView = node.bounds.height / pitch;
  const stacked = stack.every(
    (text, index) => index === 0 || y(text) - y(stack[index - 1] ?? text) > pitch * 0.2,
  );
  if (!stacked || gaps.some((gap) => gap < pitch * 0.8) || inView < 2.4 || inView > mostRowsInView)
    return undefined;
  if (Math.abs(y(own) - middle.y) > pitch * 0.12) return undefined;
  const rows = stack.map((text, index) => ({
    text: text.text ?? text.value ?? "",
    offset: index - at,
    node: text,
  }));
  const chosen = rows[at];
  return chosen && { node, rows, chosen, pitch };
}

/**
 * A wheel is known by its shape, whoever drew it: a window that scrolls, a few rows high, on one evenly spaced
 * column of texts, with one of them exactly in the middle. From left to right, in the layer on top.
 */
export function wheelsOn(screen: Screen): Wheel[] {
  const tree = treeOf(screen);
  const all = [...textsUnder(screen)].flatMap(
    ([node, texts]) => (node.state.scrollable && asWheel(node, texts)) || [],
  );
  const inner = all.filter(({ node }) => !all.some((other) => tree.lineage(other.node).indexOf(node) > 0));
  const top = inner.at(-1)?.node.window;
  const shown = top ? inner.filter(({ node }) => node.window !== 0) : inner;
  const level = (a: Wheel, b: Wheel): number => {
    const apart = centre(a.node.bounds).y - centre(b.node.bounds).y;
    return Math.abs(apart) > a.pitch ? apart : 0;
  };
  return shown.toSorted((a, b) => level(a, b) || a.node.bounds.x - b.node.bounds.x);
}

/** The rows that are listed on one side of the middle: -1 is above it, and 1 below. */
export function rowsBeyond({ rows }: Wheel, side: number): number {
  return rows.filter(({ offset }) => offset * side > 0).length;
}

/** A wheel's first and last rows come to the middle, and leave the window blank beyond them. A list's never do. */
export function showsEnd(wheel: Wheel): boolean {
  const room = (wheel.node.bounds.height / wheel.pitch - 1) / 2;
  return [-1, 1].some((side) => room - rowsBeyond(wheel, side) > 0.6);
}

const months = "january february march april may june july august september october november december".split(
  " ",
);

/** 6 for "June" or "Jun". */
export function monthIn(text: string): number | undefined {
  const word = textKey(text);
  return (word.length >= 3 && months.findIndex((month) => month.startsWith(word)) + 1) || undefined;
}

/** 6 for "06", "6月" or "6 kg". */
export function figureIn(text: string): number | undefined {
  const figure = /^(-?\d+(?:\.\d+)?)\s*[\p{L}%°]{0,7}$/u.exec(text.normalize("NFKC").trim())?.[1];
  return figure === undefined ? monthIn(text) : Number(figure);
}

/** A bare figure stands for the row that has it, however the row writes it. */
export function says(row: string, wanted: string): boolean {
  return /^-?\d+(\.\d+)?$/.test(wanted) ? figureIn(row) === Number(wanted) : textKey(row) === textKey(wanted);
}
