import {
  type Command,
  commandsIn,
  credentialsInAddress,
  parseAction,
  parseKindOf,
  passwordsIn,
  type ScriptStep,
  scriptOf,
  type Variables,
  variablesIn,
} from "@tapproof/cases";
import type { Screen } from "@tapproof/protocol";
import type { StepResult, Target } from "@tapproof/results";
import { dots, type Secrets, soundsSecret } from "../core/secrets/secrets.ts";
import { locate } from "../locate/locate.ts";
import type { CasePlan } from "../ports/services.ts";

export interface AgendaItem extends ScriptStep {
  /** The step's result until it has run. */
  skipped: StepResult;
  /** The run starts at a later step. */
  leftOut: boolean;
}

function commandsOf({ step, request }: ScriptStep): Command[] {
  const parsed = step.kind === "action" && !request ? parseAction(step.text) : undefined;
  return parsed && parsed.kind !== "free" ? commandsIn(parsed.form) : [];
}

function typingsIn(item: ScriptStep): Extract<Command, { kind: "type" }>[] {
  return commandsOf(item).flatMap((form) => (form.kind === "type" && form.text ? form : []));
}

/** The step takes a secret from the screen, where it has been all along. */
export function readsSecret(item: ScriptStep, secrets: Secrets): boolean {
  return commandsOf(item).some(
    (form) =>
      form.kind === "remember" &&
      (secrets.isSecret(form.name) || secrets.names.has(form.name) || soundsSecret(form.near)),
  );
}

/** A step that is not literal may go to a model. */
const mayNeedModel = ({ step, request }: ScriptStep): boolean =>
  step.kind === "action" && !request && parseAction(step.text).kind !== "literal";

function hide(text: string, password: string): string {
  const quoted = (at: number): boolean =>
    !/[\p{L}\d ]/u.test(text.charAt(at - 1) + text.charAt(at + password.length));
  const first = text.indexOf(password);
  const at = quoted(first) ? first : text.lastIndexOf(password);
  return at < 0 ? text : text.slice(0, at) + dots + text.slice(at + password.length);
}

/** Takes what the step gives as a password for a secret. Answers with the step as it may be shown. */
export function concealPasswords(item: ScriptStep, variables: Variables, secrets: Secrets): string {
  return passwordsIn(item).reduce((text, password) => {
    const names = variablesIn(password);
    for (const name of names) secrets.add(variables[name] ?? "", name);
    if (names.length > 0) return text;
    if (mayNeedModel(item)) secrets.addWritten(password);
    else secrets.add(password);
    return hide(text, password);
  }, item.step.text);
}

/** The step as it may be shown before it has run. A field that is not on screen yet may turn out to be a password's. */
export function announcementOf(item: AgendaItem, screen: Screen | undefined): string {
  const isPlain = (target: Target | undefined): boolean => {
    if (!screen || !target) return screen?.nodes.every(({ state }) => !state.password) === true;
    const match = locate(screen, { role: "textbox", ...target });
    return match.kind === "one" && !match.node.state.password;
  };
  return typingsIn(item)
    .filter(({ text, target }) => variablesIn(text).length === 0 && !isPlain(target))
    .reduce((shown, { text }) => hide(shown, text), item.skipped.text);
}

/** Every step of a case in the order in which they run. */
export function agendaOf(plan: CasePlan, secrets: Secrets): AgendaItem[] {
  const script = scriptOf(plan.suite, plan.testCase);
  for (const credential of credentialsInAddress(plan.app)) secrets.add(credential);
  // A step may spell out what only a later one shows to be a password.
  for (const item of script) if (!item.problem) concealPasswords(item, plan.variables, secrets);
  return script.map((item): AgendaItem => {
    const { step, phase, flow, device, placeInPhase, problem } = item;
    const skipped: StepResult = {
      // A step that could not be read may hold a password anywhere.
      text: problem
        ? step.text.replace(/["'“「【{].*/s, "…")
        : secrets.maskWritten(concealPasswords(item, plan.variables, secrets)),
      status: "skipped",
      via: parseKindOf(step) === "free" ? "model" : "literal",
      kind: step.kind,
      phase,
      ...(flow.length > 0 && { flow }),
      ...(device !== undefined && !item.request && { device }),
      ...step.position,
      notes: [],
      durationMs: 0,
      modelCalls: 0,
      tokens: { input: 0, output: 0 },
    };
    const leftOut = plan.fromStep !== undefined && (phase !== "steps" || placeInPhase + 1 < plan.fromStep);
    return { ...item, skipped, leftOut };
  });
}
