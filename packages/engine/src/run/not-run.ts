import { actionsNeeded, skipMessage } from "@tapproof/cases";
import { lines, type Message, message } from "@tapproof/messages";
import type { Device } from "@tapproof/protocol";
import { because, type CaseResult } from "@tapproof/results";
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
    ...because(message(skip ? "case.skipped" : "case.manual", { why: skipMessage(skip || manual || "") })),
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
): Message | undefined {
  const byRole = devicesByRole(plan, devices);
  for (const { step, skipped, problem, request, device: role } of items) {
    if (problem) return problem.explanation;
    if (request) continue;
    const device = byRole.get(role);
    if (!device) return message("case.no-phone-for-role", { role: role ?? "" });
    const { name, actions } = device.capabilities;
    const lacking = [...actionsNeeded([step]).keys()].find((kind) => !actions.includes(kind));
    if (lacking)
      return lines(
        message("case.device-lacks", { device: name, action: lacking }),
        message("hint.at-step", { step: skipped.text }),
      );
  }
  return undefined;
}

/** Why the case would stop halfway on these devices, which are in the order of its roles. */
export function whyCannotRun(plan: CasePlan, devices: readonly Device[]): Message | undefined {
  const { skip, manual, unsupported } = plan.testCase;
  if (skip || manual || unsupported) return undefined;
  const due = agendaOf(plan, new Secrets({})).filter(({ leftOut }) => !leftOut);
  return obstacleTo(plan, due, devices);
}
