import { type BuiltInSource, builtInVariables, type Variables, withBuiltIns } from "@tapproof/cases";
import type { Secrets } from "../core/secrets/secrets.ts";

function present(): BuiltInSource {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return { nowMs: Date.now(), timeZone, random: crypto.getRandomValues(new Uint8Array(24)) };
}

/** The variables of one attempt at a case, with what makes its `${unique}` and its dates. */
export function startingVariables(given: Variables, secrets: Secrets, builtInSource = present): Variables {
  const base = { ...given, ...builtInVariables(builtInSource()) };
  const variables = { ...base };
  for (const [name, written] of Object.entries(given)) {
    // A secret is typed as it was given, whatever it holds.
    if (!secrets.names.has(name)) variables[name] = withBuiltIns(written, base);
  }
  return variables;
}
