import { message } from "@tapproof/messages";
import { excerpt } from "../problems.ts";
import { parseAction } from "../steps/parse.ts";
import { readStep } from "../steps/read-step.ts";
import type { Step } from "../suite.ts";
import { narrow } from "../values/width.ts";
import { InvalidStep } from "./cursor.ts";

const role = String.raw`["'“「【]?(?<role>[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,99}?)["'”」】]?`;
const leads = [
  String.raw`^on\s+(?:the\s+)?(?<noun>(?:phone|device)\s+)?${role}(?<after>(?:['’]s)?\s+(?:phone|device))?\s*[,:]\s*`,
  String.raw`^在\s*(?<noun>手机|设备)?\s*${role}\s*(?<after>的?(?:手机|设备))?上\s*[,:]?\s*`,
  String.raw`^(?<bare>)${role}\s*:\s*`,
].map((source) => new RegExp(source, "iu"));

const trail = /,? on (?:phone |device )?([\p{L}\p{N}_-]+)(?:['’]s (?:phone|device))?\.?$/iu;

/** The phone that a step names, and the step without those words. */
export function readRole(step: Step, roles: readonly string[]): { device?: string; step: Step } {
  const start = narrow(step.text.slice(0, 200));
  for (const lead of roles.length > 0 ? leads : []) {
    const found = lead.exec(start);
    if (!found) continue;
    const { role: named = "", noun = "", after = "", bare } = found.groups ?? {};
    const spellings = [named, noun + named, named + after].map((one) => one.toLowerCase());
    const device = roles.find((one) => spellings.includes(narrow(one).toLowerCase()));
    const rest = readStep(step.text.slice(found[0].length), step.kind === "action" ? undefined : step.kind);
    if (device && rest.text) return { device, step: { ...rest, position: step.position } };
    // Given to a model, a step for a misspelt role would be done on the first phone.
    const meantAsRole =
      noun || after || (/[,:]\s*$/.test(found[0]) && bare === undefined && isCheckOrLiteral(rest));
    if (meantAsRole && !device)
      throw new InvalidStep(
        message("step.unknown-role", { role: excerpt(named) }),
        message("step.unknown-role-fix", { roles }),
      );
  }
  return readTrailingRole(step, roles) ?? { step };
}

/** `"Hi" appears on B`. Given to a model, it would be judged on the first phone. */
function readTrailingRole(step: Step, roles: readonly string[]): { device: string; step: Step } | undefined {
  const end = step.text.slice(-200);
  const found = roles.length > 1 ? trail.exec(narrow(end)) : null;
  const device = found && roles.find((one) => narrow(one).toLowerCase() === found[1]?.toLowerCase());
  if (!device) return undefined;
  const rest = readStep(step.text.slice(0, -found[0].length), step.kind === "action" ? undefined : step.kind);
  return isCheckOrLiteral(rest) ? { device, step: { ...rest, position: step.position } } : undefined;
}

/** The roles that a step may be naming, for steps that belong to no case in particular. */
export function rolesNamedIn(text: string): string[] {
  const start = narrow(text.slice(0, 200));
  return leads.flatMap((lead) => {
    const found = lead.exec(start);
    const named = found?.groups?.role;
    // Without its comma, 在"X"上 is as likely the start of 上传.
    return found && named && /[,:]\s*$/.test(found[0]) && !named.includes(" ") ? named : [];
  });
}

function isCheckOrLiteral({ kind, text }: Step): boolean {
  return kind === "expectation" || parseAction(text).kind === "literal";
}
