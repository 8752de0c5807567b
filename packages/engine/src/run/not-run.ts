import { actionsNeeded } from "@tapproof/cases";
import type { Device } from "@tapproof/protocol";
import type { CaseResult } from "@tapproof/results";
import { Secrets } from "../core/secrets/secrets.ts";
import type { CasePlan } from "../ports/services.ts";
import { type AgendaItem, agendaOf } from "./agenda.ts";
import { devicesByRole } from "./phones.ts";

/** The result of a case that is skipped or manual, which needs no device. Nothing, for any other. */
export function notRunResult(plan: CasePlan): CaseResult | undefined {
  const { name, id, skip, manual } = plan.testCase;
  if (!skip && !manual) return undefined;
  return {
    name,
    id,
    status: "error",
    reason: skip ? `Skipped: ${skip}` : `Manual: ${manual}`,
    notRun: skip ? "skipped" : "manual",
    durationMs: 0,
    modelCalls: 0,
    tokens: { input: 0, output: 0 },
    steps: agendaOf(plan, new Secrets(plan.variables, plan.secrets)).map(({ skipped }) => skipped),
  };
}

/** Why these steps would stop halfway on these devices. */
export function obstacleTo(
  plan: CasePlan,
  items: readonly AgendaItem[],
  devices: readonly Device[],
): string | undefined {
  const byRole = devicesByRole(plan, devices);
  for (const { step, skipped, problem, request, device: role } of items) {
    if (problem) return `${problem.message} ${problem.remedy}`;
    if (request) continue;
    const device = byRole.get(role);
    if (!device) return `There is no phone for the role "${role}". Run it where each role has one.`;
    const { name, actions } = device.capabilities;
    const lacking = [...actionsNeeded([step]).keys()].find((kind) => !actions.includes(kind));
    if (lacking)
      return `The ${name} device cannot do "${lacking}". Use another device.\nThe step: ${skipped.text}`;
  }
  return undefined;
}

/** Why the case would stop halfway on these devices, which are in the order of its roles. */
export function whyCannotRun(plan: CasePlan, devices: readonly Device[]): string | undefined {
  const { skip, manual, unsupported } = plan.testCase;
  if (skip || manual || unsupported) return undefined;
  const due = agendaOf(plan, new Secrets({})).filter(({ leftOut }) => !leftOut);
  return obstacleTo(plan, due, devices);
}
