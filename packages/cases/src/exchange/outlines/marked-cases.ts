import { message } from "@tapproof/messages";
import { isLiteral } from "../../steps/parse.ts";
import type { FoundStep } from "../collector.ts";
import { caseOf } from "../sheets/details.ts";
import { type OutlineContext, stepsOf, type Topic } from "./topic.ts";

/** The xmind2testcase convention: module, case, step, expected result. A priority marker says which topic is the case. */
export function addMarkedCases(root: Topic, separator: string, context: OutlineContext): void {
  const { found, placeOf } = context;
  const visit = (topic: Topic, module: Topic | undefined, above: Topic[]): void => {
    const path = [...above, topic];
    if (topic.priority === undefined && topic.children.length > 0) {
      for (const child of topic.children) visit(child, module, path);
      return;
    }
    const steps = topic.children.flatMap((step) => stepWithResults(step, context));
    const cells = {
      name: path.flatMap(({ title }) => title || []).join(separator),
      module: [...context.modules, ...(module ? [module.title] : [])].join(" / "),
      priority: topic.priority ? `P${topic.priority}` : undefined,
      precondition: path.flatMap(({ note }) => note?.trim() || []).join("\n"),
      tags: topic.labels?.join(","),
    };
    const one = caseOf(cells, steps, { place: placeOf(topic), line: topic.line }, found);
    if (steps.length === 0) {
      one.steps.push({ text: one.name, line: one.line });
      one.keys.unsupported = "It has a title, and no steps yet.";
    }
    found.add(one);
  };

  for (const topic of root.children) {
    if (topic.priority !== undefined) visit(topic, undefined, []);
    else {
      if (topic.note?.trim()) found.leaveOut(placeOf(topic), topic.note, message("remark.module-note"));
      if (topic.children.length === 0)
        found.leaveOut(placeOf(topic), topic.title, message("remark.empty-module"));
      for (const child of topic.children) visit(child, topic, []);
    }
  }
}

function stepWithResults(step: Topic, { found, placeOf }: OutlineContext): FoundStep[] {
  const results = step.children.flatMap((result, index) => {
    const steps = stepsOf(result.title, result.line, true);
    // The convention ignores further results, so maps keep remarks there. One that code can check is no remark.
    const counts = index === 0 || steps.every(({ text }) => isLiteral({ kind: "expectation", text }));
    if (!counts) found.leaveOut(placeOf(step), result.title, message("remark.extra-result"));
    for (const below of result.children)
      found.leaveOut(placeOf(result), below.title, message("remark.below-result"));
    return counts ? steps : [];
  });
  for (const topic of [step, ...step.children]) {
    if (topic.note?.trim()) found.leaveOut(placeOf(topic), topic.note, message("remark.step-note"));
  }
  return [...stepsOf(step.title, step.line), ...results];
}
