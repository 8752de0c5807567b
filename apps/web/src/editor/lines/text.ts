import { readStep, type Step, type StepJson } from "@tapproof/cases";

/* Steps as the lines that a person types, and back. */

/** Stands for a line break inside a step, since each line of the editor is one step. */
const lineBreak = "␤";
const bullets = /^(?:[-•] +)+/;

export function lineOf(step: StepJson): string {
  if (typeof step === "string") return step.replaceAll("\n", lineBreak);
  if (Object.keys(step).join() !== "expect") return JSON.stringify(step);
  return labelFor(step.expect) + step.expect.replaceAll("\n", lineBreak);
}

function labelFor(text: string): string {
  return /\p{sc=Han}/u.test(text.replace(/["“【「].*?["”】」]/g, "")) ? "预期：" : "Expect: ";
}

export function textOf(steps: StepJson[] = []): string {
  return steps.map(lineOf).join("\n");
}

/** Undefined for a blank line, or for a bare number or label. */
export function readLine(line: string): Step | undefined {
  let step = readStep(line.replaceAll(lineBreak, "\n"));
  // Bullets come along when steps are pasted from a list or a file.
  while (bullets.test(step.text))
    step = readStep(step.text.replace(bullets, ""), step.kind === "action" ? undefined : step.kind);
  return step.text === "" ? undefined : step;
}

export function stepsOf(text: string): StepJson[] {
  return text.split("\n").flatMap((line) => {
    const step = readLine(line);
    if (!step) return [];
    return step.kind === "action" ? (structured(step.text) ?? step.text) : { expect: step.text };
  });
}

/** A step that is an object with further keys is shown as JSON, so that it loses none of them. */
function structured(text: string): StepJson | undefined {
  try {
    return text.startsWith('{"') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The line with its label put on, or taken off. */
export function toggleExpectation(line: string, blankLabel: string): string {
  if (line.trim() === "") return blankLabel;
  const text = (readLine(line)?.text ?? "").replaceAll("\n", lineBreak);
  const labelled =
    text === "" ||
    (readLine(line)?.kind === "expectation" && /[:：]\s*$/.test(line.slice(0, line.lastIndexOf(text))));
  return labelled ? text : labelFor(text) + text;
}
