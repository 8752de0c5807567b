import type { CallStyle, Endpoint } from "./config.ts";
import type { HttpFailure } from "./failures/failure.ts";
import type { Rules } from "./providers.ts";

/** The shape of request that a server is believed to take. */
export interface Dialect extends Omit<Rules, "vision"> {
  calls: CallStyle;
}

export function firstDialect({ rules, options }: Endpoint): Dialect {
  const { force, outputField, maxOutput, extras } = rules;
  const { calls = "tools" } = options;
  const dialect = { calls, force, outputField, maxOutput, extras };
  return calls === "tools" ? dialect : { ...withoutTools(dialect), calls };
}

const modestOutput = 1024;

function without(extras: Dialect["extras"], ...names: string[]): Dialect["extras"] {
  return Object.fromEntries(Object.entries(extras).filter(([name]) => !names.includes(name)));
}

export function withoutTools(dialect: Dialect): Dialect {
  const extras = without(dialect.extras, "parallel_tool_calls", "reasoning_effort");
  return { ...dialect, calls: "schema", extras };
}

/** A dialect that leaves out what the server complained of, if there is one. */
export function fallBack(dialect: Dialect, refusal: HttpFailure): Dialect | undefined {
  // OpenRouter refuses a feature with 404, and llama.cpp with 500.
  if (![400, 404, 422, 500, 501].includes(refusal.status)) return undefined;
  const said = refusal.words;
  const { calls, extras, outputField } = dialect;

  if (calls === "tools" && said.includes("reasoning_effort")) {
    if ("reasoning_effort" in extras) return withoutTools(dialect);
    return { ...dialect, extras: { ...extras, reasoning_effort: "none" } };
  }
  if (calls === "tools" && dialect.force && /tool[_ ]choice/.test(said)) return { ...dialect, force: false };

  const extra = Object.keys(extras).find((name) => said.includes(name));
  if (extra) return { ...dialect, extras: without(extras, extra) };

  if (said.includes(outputField)) {
    if (/unsupported|not supported|unknown|unrecognized|not permitted|extra/.test(said)) {
      const other = outputField === "max_tokens" ? "max_completion_tokens" : "max_tokens";
      return { ...dialect, outputField: other };
    }
    if (dialect.maxOutput > modestOutput) return { ...dialect, maxOutput: modestOutput };
  }

  const refusesTools =
    /\btools?\b|tool_choice|function.?call/.test(said) &&
    /support|requires|not (enabled|allowed|permitted)|unknown (field|param)|unrecognized|不支持/.test(said);
  if (calls === "tools" && refusesTools) return withoutTools(dialect);

  if (/response.?format|json.?(schema|object|mode)|output_config|grammar/.test(said)) {
    if (calls === "schema") return { ...dialect, calls: "json" };
    if (calls === "json") return { ...dialect, calls: "prompt" };
  }
  return undefined;
}
