import { flowKey } from "../file/case-key.ts";
import type { Flow } from "../suite.ts";
import { rolesNamedIn } from "./role.ts";
import { tryReadSentence } from "./sentence.ts";

/** The path by which a flow runs itself, if one does, whether or not any case runs it. */
export function flowCycle(flows: readonly Flow[]): string[] | undefined {
  const byKey = new Map(flows.toReversed().map((flow) => [flowKey(flow.name), flow]));
  const path: Flow[] = [];
  const cleared = new Set<Flow>();
  const visit = (flow: Flow | undefined): Flow[] | undefined => {
    if (!flow || cleared.has(flow)) return undefined;
    if (path.includes(flow)) return [...path.slice(path.indexOf(flow)), flow];
    path.push(flow);
    for (const step of flow.steps) {
      const call = tryReadSentence(step, rolesNamedIn(step.text))?.call;
      const cycle = call && visit(byKey.get(flowKey(call.name)));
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
