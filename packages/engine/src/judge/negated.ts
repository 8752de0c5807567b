import { runsOn } from "@tapproof/cases/vocabulary";
import { gap, type Screen, type ScreenNode, sameRow, type Transient } from "@tapproof/protocol";
import { controlOf } from "../locate/locate.ts";

/* "Not" in one element, above or beside "approved" in the next. */

const cache = new WeakMap<Screen, Map<ScreenNode, string>>();

function negationsOn(screen: Screen): Map<ScreenNode, string> {
  const found = new Map<ScreenNode, string>();
  const written = screen.nodes.filter(({ text }) => text);
  for (const [index, node] of written.entries()) {
    const last = written[index - 1];
    if (!last?.text || last.window !== node.window || !runsOn(last.text, node.text ?? "")) continue;
    const [a, b] = [last.bounds, node.bounds];
    const close = sameRow(a, b) || gap(a, b) <= 2 * Math.min(a.height, b.height);
    if (close && controlOf(screen, last) === controlOf(screen, node)) found.set(node, last.text);
  }
  return found;
}

/** The text of a neighbour that ends in a negation, and so turns the start of this node's text round. */
export function negationBefore(screen: Screen, node: ScreenNode | undefined): string | undefined {
  const negations = cache.get(screen) ?? negationsOn(screen);
  cache.set(screen, negations);
  return node && negations.get(node);
}

/** The most entries that one change logs between a text and the lines that it is in. */
const mostApart = 200;

/** As `negationBefore`, for an entry of the log. A device logs the lines that new texts are in straight after them. */
export function negationInLog(log: readonly Transient[], index: number): string | undefined {
  const { text = "", atMs } = log[index] ?? {};
  for (const line of log.slice(index + 1, index + mostApart)) {
    if (line.atMs !== atMs) break;
    const at = line.joined ? line.text.indexOf(` ${text}`) : -1;
    if (at > 0 && runsOn(line.text.slice(0, at), text)) return line.text.slice(0, at);
  }
  return undefined;
}

/** A text as a person reads it. */
export function readAfter(negation: string | undefined, text: string): string {
  return negation === undefined ? text : `${negation} ${text}`;
}
