type Field = "model" | "url" | "key" | "options";

const fieldOf: Record<string, Field> = {
  TAPPROOF_MODEL: "model",
  TAPPROOF_MODEL_URL: "url",
  TAPPROOF_MODEL_OPTIONS: "options",
};

/** Replaces each of a model's environment variables in `text`, and any "=" after it, with its field on the settings page. */
export function withFields(
  text: string,
  keyVariables: string[],
  name: (field: Field, assigned: boolean) => string,
): string {
  return text.replace(/\b([A-Z][A-Z\d_]+)\b(=)?/g, (whole, variable: string, equals?: string) => {
    const isKey = variable === "TAPPROOF_MODEL_KEY" || keyVariables.includes(variable);
    const field = isKey ? "key" : fieldOf[variable];
    return field ? name(field, equals !== undefined) : whole;
  });
}
