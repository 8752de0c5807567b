import { actionsNeeded, type Case, type Suite, scriptOf } from "@tapproof/cases";
import { type Message, message, Refusal } from "@tapproof/messages";
import type { Placement } from "./placement.ts";

const mostListed = 10;

/**
 * Any device of a pool may get any case, so each must be able to do every step. One that has never connected has
 * listed no actions, and is taken to have them all.
 */
export function refuseUnsupportedSteps(
  suite: Suite,
  cases: Iterable<Case>,
  { roleTargets }: Placement,
): void {
  const known = new Map<string, string[]>();
  const devicesWithout = (action: string, seat: number): string[] => {
    const key = `${seat} ${action}`;
    const names =
      known.get(key) ??
      (roleTargets[seat]?.devices ?? []).flatMap(({ name, actions }) =>
        actions.length > 0 && !actions.includes(action) ? name : [],
      );
    known.set(key, names);
    return names.slice(0, 3);
  };
  const problems = new Map<string, Message>();
  const seen = new Set<string>();
  for (const testCase of cases) {
    const { name } = testCase;
    if (testCase.unsupported) continue;
    for (const { step, device, request } of scriptOf(suite, testCase)) {
      const seat = device === undefined ? 0 : (testCase.devices?.indexOf(device) ?? 0);
      const key = `${seat} ${step.kind} ${step.text}`;
      if (request || seen.has(key) || problems.has(step.text)) continue;
      seen.add(key);
      const action = [...actionsNeeded([step]).keys()].find((kind) => devicesWithout(kind, seat).length > 0);
      if (!action) continue;
      const devices = devicesWithout(action, seat);
      problems.set(
        step.text,
        message("new-run.unsupported-step", { name, step: step.text, devices, action }),
      );
    }
    if (problems.size >= mostListed) break;
  }
  if (problems.size === 0) return;
  const parts = [...[...problems.values()].slice(0, mostListed), message("new-run.choose-other-devices")];
  throw new Refusal("invalid", message("lines", { parts }), { code: "unsupported" });
}
