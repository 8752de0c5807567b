import { type Screen, type ScreenNode, type Transient, treeOf } from "@tapproof/protocol";
import { isInView } from "../../locate/locate.ts";

/** A Screen in as few tokens as will do. Every text is a JSON string, so none can pass for our own words. */
export interface Listing {
  text: string;
  /** The node with number n is at index n - 1. */
  nodes: ScreenNode[];
  lines: ScreenNode[][];
}

/** A card with more than this is listed line by line. */
const mostPerLine = 8;

export function estimateTokens(text: string): number {
  const wide = text.match(/[^ -~\n]/g)?.length ?? 0;
  return Math.ceil((text.length - wide) / 2.8 + wide * 1.2);
}

export function asData(text: string, longest = 120): string {
  return JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);
}

export function describeNode(
  { role, text, label, hint, value, state }: ScreenNode,
  longest?: number,
): string {
  const name = text ?? label ?? hint;
  const flags = [
    state.checked === undefined || state.mixed ? "" : state.checked ? "checked" : "unchecked",
    ...(["mixed", "broken", "selected", "disabled", "focused", "toast"] as const).filter(
      (flag) => state[flag],
    ),
  ];
  const kind = role !== "text" && role !== "group" ? role : state.clickable ? "button" : "";
  const holds = value === undefined ? "" : `value=${asData(value, longest)}`;
  return [kind, name === undefined ? "" : asData(name, longest), holds, ...flags].filter(Boolean).join(" ");
}

const isPicture = ({ text, state }: ScreenNode): boolean =>
  text !== undefined && !state.clickable && /^[\p{Extended_Pictographic}\p{Mn}\p{Cf}]+$/u.test(text);

/** The nodes worth naming, a row or a card to a line. A control stands for the few plain texts in it. */
function linesOf(screen: Screen): ScreenNode[][] {
  const tree = treeOf(screen);
  const lines = (node: ScreenNode): ScreenNode[][] => {
    const children = tree.children(node);
    const inner = children.filter((child) => !isPicture(child) || children.every(isPicture)).flatMap(lines);
    const parts = inner.flat();
    const plain = parts.every(
      (part) => part.text !== undefined && !part.state.clickable && part.visibility === node.visibility,
    );
    if (node.state.clickable && plain && parts.length > 0 && parts.length <= 3) {
      return [[{ ...node, text: parts.map((part) => part.text).join(" ") }]];
    }
    const worthNaming = children.length === 0 || node.state.clickable || node.role === "dialog";
    const inside = worthNaming && node.visibility !== "covered" ? [[node], ...inner] : inner;
    const small = node.bounds.height < screen.height * 0.35 && node.role !== "list";
    return small && inside.length > 1 && inside.flat().length <= mostPerLine ? [inside.flat()] : inside;
  };
  return screen.nodes.filter((node) => node.parent === undefined).flatMap(lines);
}

/** What is in view comes first in the budget; what can be scrolled to fills the rest, nearest first. */
export function listScreen(screen: Screen, tokens: number, { numbered = true } = {}): Listing {
  const lines = linesOf(screen);
  const placeOf = (line: ScreenNode[]): "in view" | "above" | "below" => {
    if (line.some(isInView)) return "in view";
    return (line[0]?.bounds.y ?? 0) < screen.height / 2 ? "above" : "below";
  };
  const distance = (line: ScreenNode[]): number => {
    if (placeOf(line) === "in view") return line[0]?.window === 0 ? 0 : -1;
    // What is above has mostly been seen already.
    return Math.abs((line[0]?.bounds.y ?? 0) - screen.height / 2) * (placeOf(line) === "above" ? 2 : 1);
  };
  const kept = new Set<ScreenNode[]>();
  let left = tokens;
  for (const line of lines.toSorted((a, b) => distance(a) - distance(b))) {
    left -= estimateTokens(line.map((node) => `#00 ${describeNode(node)} | `).join(""));
    // What is in view may run over: a model cannot act on, or vouch for, what it is not told of.
    if (left < (placeOf(line) === "in view" ? -tokens : 0)) break;
    kept.add(line);
  }
  const nodes: ScreenNode[] = [];
  const write = (line: ScreenNode[]): string =>
    line.map((node) => `${numbered ? `#${nodes.push(node)} ` : ""}${describeNode(node)}`).join(" | ");
  const parts = (["in view", "above", "below"] as const).flatMap((place) => {
    const all = lines.filter((line) => placeOf(line) === place);
    const written = all.filter((line) => kept.has(line)).map(write);
    const title = place === "in view" || all.length === 0 ? [] : [`Out of view, ${place}:`];
    return [
      ...title,
      ...written,
      ...(written.length < all.length ? [`(${all.length - written.length} more lines ${place})`] : []),
    ];
  });
  const covered = screen.nodes.filter(({ visibility, text }) => visibility === "covered" && text).length;
  if (covered > 0)
    parts.push(`(${covered} more texts are covered by something, so the user cannot see them)`);
  return { text: parts.join("\n") || "(nothing can be read from the tree)", nodes, lines };
}

/** The log in short: notices first. */
export function describeLog(transients: readonly Transient[], most: number): string {
  const entries = transients.filter((entry) => !entry.joined);
  const list = (title: string, wanted: (entry: Transient) => boolean): string[] => {
    const texts = [...new Set(entries.filter(wanted).map(({ text }) => asData(text, 80)))];
    const more = texts.length > most ? ` and ${texts.length - most} more` : "";
    return texts.length > 0 ? [`${title} ${texts.slice(0, most).join(", ")}${more}`] : [];
  };
  return [
    ...list("notice", ({ change, notice }) => change === "came" && notice),
    ...list("came", ({ change, notice }) => change === "came" && !notice),
    ...list("went", ({ change, notice }) => change === "went" && !notice),
  ].join("; ");
}

/** Without the origin, where it is the app's own. */
export function describePlace({ app, activity, trail }: Screen): string {
  const short = (place: string): string =>
    asData(app && place.startsWith(`${app}/`) ? place.slice(app.length) : place, 100);
  return `Activity: ${short(activity)}\nLast Activities, oldest first: ${trail.map(short).join(" > ")}`;
}

/** Equal for two screens that a person would call the same. */
export function gist({ activity, nodes }: Screen): string {
  const lasting = nodes.filter(
    ({ state, role, visibility }) =>
      !state.ticking && !state.toast && role !== "progress" && visibility === "visible",
  );
  return [
    activity,
    ...lasting.map((node) => describeNode({ ...node, state: { ...node.state, focused: false } })),
  ].join("\n");
}
