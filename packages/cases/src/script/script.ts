import { message } from "@tapproof/messages";
import { flowKey } from "../file/case-key.ts";
import { suiteLimits } from "../limits.ts";
import { excerpt, likelyMeant, withFix } from "../problems.ts";
import type { Case, Flow, Step, Suite } from "../suite.ts";
import { InvalidStep } from "./cursor.ts";
import type { FlowCall } from "./flow-call.ts";
import type { HttpRequest } from "./request.ts";
import { readSentence } from "./sentence.ts";

export type Phase = "setup" | "steps" | "teardown";

/** One call of a flow, shared by all its steps. */
export interface Call {
  flow: Flow;
  given: FlowCall["given"];
  caller: Call | undefined;
}

export interface ScriptStep {
  /** Without the words that name its phone. In a flow, it has the position of the step that runs the flow. */
  step: Step;
  phase: Phase;
  /** The index of the written step that it came from: among all the case's steps, and among those of its phase. */
  place: number;
  placeInPhase: number;
  device?: string;
  call?: Call;
  /** The names of the flows that it is in, outermost first. */
  flow: string[];
  request?: HttpRequest;
  /** Why it cannot be run. */
  problem?: InvalidStep;
}

const { maxExpandedSteps, maxFlowDepth } = suiteLimits;
const indexes = new WeakMap<Flow[], Map<string, Flow>>();

function flowFor({ name, given }: FlowCall, flows: Flow[], path: string[]): Flow {
  const index = indexes.get(flows) ?? new Map(flows.toReversed().map((one) => [flowKey(one.name), one]));
  indexes.set(flows, index);
  const flow = index.get(flowKey(name));
  if (!flow) {
    const meant = likelyMeant(
      name,
      flows.map((one) => one.name),
    );
    const remedy = meant ? message("suite.did-you-mean", { name: meant }) : message("flow.unknown-fix");
    throw new InvalidStep(message("flow.unknown", { name: excerpt(name) }), remedy);
  }
  const chain = [...path, flow.name].join(" → ");
  if (path.includes(flow.name)) throw new InvalidStep(...withFix("flow.cycle", { chain }));
  if (path.length >= maxFlowDepth)
    throw new InvalidStep(...withFix("flow.too-deep", { most: maxFlowDepth, chain }));
  const stray = [...given.keys()].find((key) => !flow.parameters.includes(key));
  if (stray === undefined) return flow;
  throw new InvalidStep(
    message("flow.unknown-parameter", { flow: excerpt(flow.name), name: excerpt(stray) }),
    message("flow.parameters", { names: flow.parameters }),
  );
}

/** Every step of a case in the order in which they run, with its flows written out. It never throws. */
export function scriptOf(suite: Pick<Suite, "setup" | "teardown" | "flows">, testCase: Case): ScriptStep[] {
  const script: ScriptStep[] = [];
  const roles = testCase.devices ?? [];
  const add = (written: Step, within: ScriptStep): void => {
    if (script.length > maxExpandedSteps) return;
    const here = { ...within, step: { ...written, position: within.step.position } };
    try {
      if (script.length === maxExpandedSteps) {
        const problem = message("flow.case-too-long", { most: maxExpandedSteps });
        throw new InvalidStep(problem, message("suite.split-cases"));
      }
      const { step, device = within.device, call, request } = readSentence(here.step, roles);
      if (!call) {
        script.push({ ...here, step, device, request });
        return;
      }
      const flow = flowFor(call, suite.flows ?? [], within.flow);
      const inner = { flow, given: call.given, caller: within.call };
      for (const one of flow.steps)
        add(one, { ...within, device, call: inner, flow: [...within.flow, flow.name] });
    } catch (problem) {
      if (!(problem instanceof InvalidStep)) throw problem;
      script.push({ ...here, problem });
    }
  };
  const phases = [
    ["setup", [...suite.setup, ...testCase.setup]],
    ["steps", testCase.steps],
    ["teardown", [...testCase.teardown, ...suite.teardown]],
  ] as const;
  let place = 0;
  for (const [phase, steps] of phases)
    for (const [placeInPhase, step] of steps.entries())
      add(step, { step, phase, place: place++, placeInPhase, device: roles[0], flow: [] });
  return script;
}
