import { commandsIn, interpolate, parseAction, readStep, scriptOf, type Variables } from "@tapproof/cases";
import { startUrl } from "@tapproof/runner";
import { placeOf } from "./connect.ts";
import { couldBePrivate, entryOf } from "./decide.ts";
import { mostRules } from "./rules.ts";

const stepLists = ["setup", "steps", "teardown"];
const webOrigin = /^\s*https?:\/\/[^/?#]*/i;

/** The entries that open an address. There are none if it is surely public, or is not a web address. */
export function entriesFor(address: string, variables: Variables = {}): string[] {
  try {
    // A variable in the path may have no value until the case runs.
    const url = new URL(startUrl(interpolate(webOrigin.exec(address)?.[0] ?? address, variables)));
    const { host, port } = placeOf(url);
    if (!/^https?:$/.test(url.protocol) || !couldBePrivate(host)) return [];
    // Plain HTTP often only sends the browser on to HTTPS.
    return (port === 80 ? [80, 443] : [port]).flatMap((one) => entryOf(host, one) ?? []);
  } catch {
    return [];
  }
}

/** What a step opens, or sends a request to. */
function addressesOfStep(text: string): string[] {
  const none = { setup: [], teardown: [] };
  const script = scriptOf(none, { ...none, name: "", tags: [], data: [], steps: [readStep(text)] });
  return script.flatMap(({ step, request }) => {
    if (request) return [request.url];
    const parsed = parseAction(step.text);
    if (parsed.kind === "free") return [];
    return commandsIn(parsed.form).flatMap((command) => (command.kind === "open" ? command.address : []));
  });
}

/**
 * The hosts that a suite, a part of one, an environment or a run's request would have the server reach: its `url`, its
 * variables that are addresses, and what its steps open. A link in a note, or one that is only typed, is not among them.
 */
export function hostsIn(content: unknown, given: Variables = {}): string[] {
  const hosts = new Set<string>();
  const steps = new Set<string>();
  const visit = (value: unknown, under: string, variables: Variables): void => {
    if (typeof value === "string") {
      const isAddress = under === "url" || (under === "variables" && webOrigin.test(value));
      const isNewStep = under === "steps" && value.includes("://") && !steps.has(value);
      if (isNewStep && steps.size >= mostRules) return;
      if (isNewStep) steps.add(value);
      for (const address of isAddress ? [value] : isNewStep ? addressesOfStep(value) : [])
        for (const entry of entriesFor(address, variables)) hosts.add(entry);
    } else if (typeof value === "object" && value !== null) {
      const own = "variables" in value ? { ...Object(value.variables), ...given } : variables;
      for (const [key, inner] of Object.entries(value)) {
        if (under === "variables" || under === "steps") visit(inner, under, own);
        else if (key !== "data" && key !== "accounts")
          visit(inner, stepLists.includes(key) ? "steps" : key === "secrets" ? "variables" : key, own);
      }
    }
  };
  visit(content, "", given);
  return [...hosts];
}
