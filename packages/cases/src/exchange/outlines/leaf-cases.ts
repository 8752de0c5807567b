import { message } from "@tapproof/messages";
import { isLiteral } from "../../steps/parse.ts";
import { readStep } from "../../steps/read-step.ts";
import type { FoundStep } from "../collector.ts";
import { caseOf, oneLine } from "../sheets/details.ts";
import { isLiteralAction, splitCheckpoint } from "../wording.ts";
import { type OutlineContext, stepsOf, stepsOfTopic, type Topic } from "./topic.ts";

/** Each leaf is a case: its ancestors are the path to follow, and its text is the expectation. */
export function addLeafCases(topics: Topic[], context: OutlineContext, path: Topic[] = []): void {
  const parent = path.at(-1);
  const leaves = topics.filter(({ children }) => children.length === 0);
  // A leaf that is a tap, or has a number, is plainly a step and no case of its own.
  const areSteps = leaves.some(
    ({ title, isNumbered }) => isNumbered || (!splitCheckpoint(title) && isLiteralAction(title)),
  );
  const folds = parent !== undefined && (areSteps || leaves.every(({ title }) => splitCheckpoint(title)));
  for (const topic of topics) {
    if (topic.children.length > 0) addLeafCases(topic.children, context, [...path, topic]);
    else if (!folds) {
      const isStep = splitCheckpoint(topic.title) ?? isLiteralAction(topic.title);
      add(
        topic,
        path,
        isStep ? stepsOfTopic(topic) : stepsOf(topic.title, topic.line, true),
        [topic],
        context,
      );
    } else if (topic === leaves[0]) {
      add(
        parent,
        [...path.slice(0, -1), { ...parent, isSection: true }],
        leaves.flatMap(stepsOfTopic),
        leaves,
        context,
      );
    }
  }
}

function add(named: Topic, path: Topic[], own: FoundStep[], leaves: Topic[], context: OutlineContext): void {
  const isName = ({ isSection, title }: Topic): boolean =>
    isSection === true && !splitCheckpoint(title) && !isLiteral(readStep(title));
  // Where the taps are written out, a heading only names what they are about.
  const spellsOut = [...path.flatMap(stepsOfTopic), ...own].some(
    ({ text, expect }) => !expect && isLiteralAction(text),
  );
  const way = path.flatMap((topic): FoundStep[] => {
    if (!isName(topic)) return stepsOfTopic(topic);
    const title = oneLine(topic.title);
    return spellsOut || !title
      ? []
      : [{ text: /\p{sc=Han}/u.test(title) ? `进入${title}` : `Go to ${title}`, line: topic.line }];
  });
  const topics = [...path, ...leaves];
  const sections = path.filter((topic) => topic.line !== named.line && isName(topic));
  const cells = {
    name: named.title.slice(0, 200),
    module: [...context.modules, ...sections.map(({ title }) => title)].join(" / "),
    precondition: topics.flatMap(({ note }) => note?.trim() || []).join("\n"),
    tags: [...new Set(topics.flatMap(({ labels = [] }) => labels))].join(","),
  };
  const at = { place: context.placeOf(named), line: named.line };
  if (own.length === 0) context.found.leaveOut(at.place, named.title, message("remark.nothing-to-check"));
  else context.found.add(caseOf(cells, [...way, ...own], at, context.found));
}
