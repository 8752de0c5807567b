import { type Role, type Screen, type ScreenNode, sameRow, textKey, treeOf } from "@tapproof/protocol";
import { runsOn } from "./negation.ts";

/** Something that a person reads as a whole: an element's text, or one line of it. */
export interface Reading {
  text: string;
  /** See `textKey`. */
  key: string;
  node: ScreenNode;
  /** The nodes whose words these are: `node` itself, or several inside it. */
  parts: ScreenNode[];
  /** That of the least visible part. */
  visibility: ScreenNode["visibility"];
}

/** A container with more pieces than this is a section of the page, which nobody reads as one text. */
const mostParts = 12;

const fieldRoles: readonly Role[] = ["textbox", "checkbox", "radio", "switch", "select", "slider"];

/** The words on a node. A field's label is left out: where it shows, it is a node of its own. */
export function wordsOf(screen: Screen, node: ScreenNode): string | undefined {
  if (node.text) return node.text;
  if (fieldRoles.includes(node.role)) return node.value ? undefined : node.hint;
  return treeOf(screen).children(node).length === 0 ? node.label : undefined;
}

/** Whole, and line by line if it has several. "Not" above "approved" is one line. */
export function linesOf(text: string): string[] {
  if (!text.includes("\n")) return [text];
  const lines: string[] = [];
  for (const line of text.split("\n").filter((one) => one.trim())) {
    const last = lines.at(-1);
    if (last !== undefined && runsOn(last, line)) lines[lines.length - 1] = `${last} ${line}`;
    else lines.push(line);
  }
  return lines.length > 1 ? [text, ...lines] : [text];
}

function reading(text: string, node: ScreenNode, parts: ScreenNode[]): Reading {
  const worst =
    parts.find((part) => part.visibility === "covered") ??
    parts.find((part) => part.visibility === "offscreen");
  return { text, key: textKey(text), node, parts, visibility: worst?.visibility ?? "visible" };
}

function rowsOf(parts: ScreenNode[]): ScreenNode[][] {
  const rows: ScreenNode[][] = [];
  for (const part of parts) {
    const row = rows.at(-1);
    const last = row?.at(-1);
    if (row && last && sameRow(last.bounds, part.bounds)) row.push(part);
    else rows.push([part]);
  }
  return rows;
}

function read(screen: Screen): Reading[] {
  const tree = treeOf(screen);
  const partsOf = new Map<ScreenNode, ScreenNode[]>();
  const joined = new Set<string>();
  const found: Reading[] = [];
  // Children come first, so that a line belongs to the smallest node that holds it.
  for (const node of screen.nodes.toReversed()) {
    const words = wordsOf(screen, node);
    if (words) found.push(...linesOf(words).map((line) => reading(line, node, [node])));

    if (tree.children(node).length === 0) {
      if (node.text) partsOf.set(node, [node]);
      continue;
    }

    // A toast is not read together with the page beneath it.
    const children = tree.children(node).filter((child) => child.window === node.window);
    const parts = [...(node.text ? [node] : []), ...children.flatMap((child) => partsOf.get(child) ?? [])];
    partsOf.set(node, parts.slice(0, mostParts + 1));
    const lines = rowsOf(parts.length > mostParts ? children.filter((child) => child.text) : parts);
    for (const group of [parts, ...lines]) {
      if (group.length < 2 || group.length > mostParts) continue;
      const identity = group.map((part) => part.ref).join();
      if (joined.has(identity)) continue;
      joined.add(identity);
      found.push(reading(group.map((part) => part.text).join(" "), node, group));
    }
  }
  return found.reverse();
}

const cache = new WeakMap<Screen, Reading[]>();

/** All that can be read on a screen, in reading order. */
export function readings(screen: Screen): Reading[] {
  const found = cache.get(screen) ?? read(screen);
  cache.set(screen, found);
  return found;
}
