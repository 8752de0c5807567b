import { flowKey } from "../file/case-key.ts";
import type { Flow, Step } from "../suite.ts";
import { InvalidStep } from "./cursor.ts";
import { rolesNamedIn } from "./role.ts";
import { readSentence } from "./sentence.ts";

function flowRunBy(step: Step): string | undefined {
  try {
    return readSentence(step, rolesNamedIn(step.text)).call?.name;
  } catch (error) {
    if (error instanceof InvalidStep) return undefined;
    throw error;
  }
}

/** The path by which a flow runs itself, if one does, whether or not any case runs it. */
export function flowCycle(flows: readonly Flow[]): string[] | undefined {
  const byKey = new Map(flows.toReversed().map((flow) => [flowKey(flow.name), flow]));
  const path: Flow[] = [];
  const cleared = new Set<Flow>();
  const visit = (flow: Flow | undefined): Flow[] | undefined => {
    if (!flow || cleared.has(flow)) return undefined;
    if (path.includes(flow)) return [...path.slice(path.indexOf(flow)), flow];
    path.push(flow);
    for (const name of flow.steps.map(flowRunBy)) {
      const cycle = name === undefined ? undefined : visit(byKey.get(flowKey(name)));
      if (cycle) return cycle;
    }
    path.pop();
    cleared.add(flow);
    return undefined;
  };
  for (const { name } of flows) {
    const cycle = visit(byKey.get(flowKey(name)));
    if (cycle) return cycle.map((flow) => flow.name);
  }
  return undefined;
}
