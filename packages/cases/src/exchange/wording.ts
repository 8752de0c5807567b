import { scanQuotes } from "../grammar/quotes.ts";
import { isLiteral } from "../steps/parse.ts";
import { readStep } from "../steps/read-step.ts";
import { variableName } from "../values/variables.ts";

export function isLiteralAction(written: string): boolean {
  const step = readStep(written);
  return step.kind === "action" && isLiteral(step);
}

/** `{{key}}`, as other tools write a variable. */
export function withVariables(text: string): string {
  return text.replace(/\{\{([^{}]{1,100})\}\}/g, (whole, name: string) =>
    variableName.test(name.trim()) ? `\${${name.trim()}}` : whole,
  );
}

/** The text at its own length, with nothing in its quotes that a pattern could match. */
export function outsideQuotes(text: string): string {
  let masked = "";
  for (const { start, end, text: inside } of scanQuotes(text).quoted) {
    // [1] and 【1】 may be numbers of steps.
    masked += text.slice(masked.length, start);
    masked += /^[[【]\d{1,3}.$/.test(text.slice(start, end))
      ? text.slice(start, end)
      : `"${"x".repeat(inside.length)}"`;
  }
  return masked + text.slice(masked.length);
}

/** `action => expectation`. In `Me → Settings → "About" is shown`, the last part is the expectation. */
export function splitCheckpoint(text: string): { actions: string[]; expectation: string } | undefined {
  const parts: string[] = [];
  let from = 0;
  for (const arrow of outsideQuotes(text).matchAll(/[=＝][>＞]|[→⇒]/g)) {
    parts.push(text.slice(from, arrow.index).trim());
    from = arrow.index + arrow[0].length;
  }
  const expectation = text.slice(from).trim();
  return parts.length > 0 && expectation ? { actions: parts.filter(Boolean), expectation } : undefined;
}
