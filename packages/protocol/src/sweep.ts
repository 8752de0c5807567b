import type { Screen, ScreenNode } from "./screen.ts";
import { caseless } from "./text.ts";

/*
 * When a sweep stops for the sender to look. It must stop wherever the engine would find the text, and may stop where
 * it would not. The portal's SweepStop.kt does the same, on fixtures/sweep-stops.json.
 */

const symbols = /[\p{So}ℹ]/gu;

/** Its letters and digits, with symbols such as ™ both spelt out and left out. */
function skeletons(text: string): string[] {
  const bare = (words: string): string => caseless(words.normalize("NFKC")).replace(/[^\p{L}\p{N}]/gu, "");
  return [...new Set([bare(text), bare(text.replace(symbols, ""))])].filter(Boolean);
}

function piecesOf({ text, label, hint, value }: ScreenNode): string[] {
  return [text, label, hint, value].flatMap((words) => words?.split("\n").flatMap(skeletons) ?? []);
}

/** It has letters or digits. Only such a text can be swept for. */
export function isWordy(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text.replace(symbols, ""));
}

/** Whether whole lines of the screen, in their order, spell `text`. With `partly`, a line may also hold it. */
export function mayShow({ nodes }: Pick<Screen, "nodes">, text: string, partly = false): boolean {
  const pieces = nodes.flatMap(piecesOf);
  return skeletons(text).some((wanted) => {
    const spelt = new Set([0]);
    for (const piece of pieces)
      for (const length of [...spelt]) if (wanted.startsWith(piece, length)) spelt.add(length + piece.length);
    return spelt.has(wanted.length) || (partly && pieces.some((piece) => piece.includes(wanted)));
  });
}
