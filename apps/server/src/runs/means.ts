import { actionsNeeded, type Case, type Suite, scriptOf } from "@tapproof/cases";
import { Refusal } from "@tapproof/messages";
import type { Placement } from "./placement.ts";

const mostListed = 10;

/** Any device of a pool may get any case, so each must have the means. One that has never connected is not known to lack any. */
export function refuseLackingMeans(suite: Suite, cases: Iterable<Case>, { seats }: Placement): void {
  const lacks = new Map<string, string | undefined>();
  const lackOf = (at: number, kind: string): string | undefined => {
    const key = `${at} ${kind}`;
    if (!lacks.has(key)) {
      const names = (seats[at]?.devices ?? []).flatMap(({ name, actions }) =>
        actions.length > 0 && !actions.includes(kind) ? `"${name}"` : [],
      );
      lacks.set(key, names.length > 0 ? `${names.slice(0, 3).join(", ")} cannot do "${kind}"` : undefined);
    }
    return lacks.get(key);
  };
  const problems = new Map<string, string>();
  const seen = new Set<string>();
  for (const testCase of cases) {
    if (testCase.unsupported) continue;
    for (const { step, device, request } of scriptOf(suite, testCase)) {
      const at = device === undefined ? 0 : (testCase.devices?.indexOf(device) ?? 0);
      const key = `${at} ${step.kind} ${step.text}`;
      if (request || seen.has(key)) continue;
      seen.add(key);
      const lack = [...actionsNeeded([step]).keys()].map((kind) => lackOf(at, kind)).find(Boolean);
      if (lack && !problems.has(step.text))
        problems.set(step.text, `${testCase.name}: ${step.text}: ${lack}.`);
    }
    if (problems.size >= mostListed) break;
  }
  if (problems.size === 0) return;
  const lines = [
    ...[...problems.values()].slice(0, mostListed),
    "Choose devices that can, or leave these cases out.",
  ];
  throw new Refusal("invalid", lines.join("\n"), { code: "unsupported" });
}
