import { whyCannotRun } from "@tapproof/engine";
import { message } from "@tapproof/messages";
import type { Device } from "@tapproof/protocol";
import { InputError } from "./input-error.ts";
import type { PlannedCase } from "./plan.ts";

export function refuseSeveralPhones(plan: PlannedCase[]): void {
  const several = plan.find(
    ({ testCase: { devices = [], skip, manual } }) => devices.length > 1 && !skip && !manual,
  );
  if (several)
    throw new InputError(message("planning.several-phones", { file: several.file, name: several.name }));
}

/** Refuses a run in which any case has a step that this kind of device cannot do. */
export function refuseUnsupportedSteps(device: Device, plan: PlannedCase[], fromStep?: number): void {
  const cases = [...new Map(plan.map((one) => [one.testCase, one])).values()].flatMap((planned) => {
    const { name, devices = [""] } = planned.testCase;
    const why = whyCannotRun(
      { ...planned, variables: {}, fromStep },
      devices.map(() => device),
    );
    return why ? message("planning.unsupported-case", { file: planned.file, name, why }) : [];
  });
  if (cases.length > 0) throw new InputError(message("planning.unsupported-cases", { cases }));
}
