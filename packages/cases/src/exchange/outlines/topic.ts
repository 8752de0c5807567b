import { importLimits } from "@tapproof/api/import-formats";
import { type Message, message } from "@tapproof/messages";
import { type FoundStep, type ImportCollector, ImportError } from "../collector.ts";
import { readItems } from "../sheets/numbering.ts";
import { splitCheckpoint } from "../wording.ts";

/** A node of a mind map, or a heading or bullet of an outline. */
export interface Topic {
  title: string;
  /** Of a text file. In a mind map, the topic's number from the top. */
  line: number;
  children: Topic[];
  /** It names a part of the app, as a heading does, and is not worded as a step. */
  isSection?: boolean;
  /** It is an item of a numbered list. */
  isNumbered?: boolean;
  /** Why it is not part of the tree, if it is a floating topic, a summary or a callout. */
  aside?: Message;
  note?: string;
  priority?: number;
  labels?: string[];
}

export function checkDepth(depth: number): void {
  const { maxNesting } = importLimits;
  if (depth > maxNesting) throw new ImportError(message("import.too-deep", { most: maxNesting }));
}

export interface OutlineContext {
  found: ImportCollector;
  /** What every case's module starts with. */
  modules: string[];
  placeOf(topic: Topic): Message;
}

/** A topic may hold several steps, one to a line. */
export function stepsOf(text: string, line: number, expect = false): FoundStep[] {
  return readItems(text, expect).map((item) => ({ text: item.text, line, expect }));
}

/** The steps of `action => expectation`, or the topic's own words. */
export function stepsOfTopic({ title, line }: Topic): FoundStep[] {
  const checkpoint = splitCheckpoint(title);
  if (!checkpoint) return stepsOf(title, line);
  return [
    ...checkpoint.actions.flatMap((action) => stepsOf(action, line)),
    ...stepsOf(checkpoint.expectation, line, true),
  ];
}
