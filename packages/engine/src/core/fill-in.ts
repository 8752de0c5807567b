import {
  type Check,
  type Command,
  escapePattern,
  evaluate,
  interpolate,
  type Variables,
} from "@tapproof/cases";

/** How a text is read: as it stands, as arithmetic, or as a wildcard pattern. */
type Use = "text" | "expression" | "pattern";
type Change = (text: string, use: Use) => string;

const texts = ["text", "baseline", "near", "value", "option", "address", "file", "latitude", "longitude"];
const expressions = ["expression", "atMost", "left"];
/** The commands inside another are left alone until their turn, when more may have been remembered. */
const inner = ["target", "masks", "element", "list", "targets", "condition", "check", "until"];

function mapped(part: object, change: Change, patternKey?: string): object {
  if (Array.isArray(part)) return part.map((one: object) => mapped(one, change));
  const matching = "matching" in part && part.matching;
  const ownPattern = matching ? "value" : patternKey;
  const entries = Object.entries(part).map(([key, value]: [string, unknown]) => {
    if (typeof value === "string" && expressions.includes(key)) return [key, change(value, "expression")];
    if (typeof value === "string" && texts.includes(key))
      return [key, value && change(value, key === ownPattern ? "pattern" : "text")];
    if (key === "values" && Array.isArray(value))
      return [key, value.map((one: string) => change(one, "text"))];
    if (typeof value !== "object" || !value || !inner.includes(key)) return [key, value];
    return [key, mapped(value, change, matching && !("value" in part) ? "text" : undefined)];
  });
  return Object.fromEntries(entries);
}

/** Rewrites each text of a parsed step that may hold variables. */
export function mapTexts<Form extends Check | Command>(form: Form, change: Change): Form {
  return mapped(form, change) as Form;
}

/** Fills the variables into a parsed step. In a pattern, a value stands for itself. */
export function fillIn<Form extends Check | Command>(form: Form, variables: Variables): Form {
  return mapTexts(form, (text, use) =>
    use === "expression"
      ? evaluate(text, variables).toFixed(9)
      : interpolate(text, variables, use === "pattern" ? escapePattern : undefined),
  );
}
