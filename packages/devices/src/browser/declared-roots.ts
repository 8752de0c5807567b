import type { DevTools } from "./frame-session.ts";

interface Described {
  backendNodeId: number;
  shadowRootType?: string;
  children?: Described[];
  shadowRoots?: Described[];
}

function closedRootsIn(document: Described): number[] {
  const nodes = [document];
  for (const { children = [], shadowRoots = [] } of nodes)
    for (const inner of [...shadowRoots, ...children]) nodes.push(inner);
  return nodes.flatMap((node) => (node.shadowRootType === "closed" ? node.backendNodeId : []));
}

/** No script is told of a closed shadow root that HTML declares, so the browser hands each to the reader's world. */
export async function handOverClosedRoots(cdp: DevTools, world: number | undefined): Promise<boolean> {
  const { result } = await cdp.send("Runtime.evaluate", { expression: "document", contextId: world });
  const { node } = await cdp.send("DOM.describeNode", { objectId: result.objectId, depth: -1, pierce: true });
  const roots = await Promise.all(
    closedRootsIn(node).map((backendNodeId) =>
      cdp.send("DOM.resolveNode", { backendNodeId, executionContextId: world }),
    ),
  );
  if (roots.length === 0) return false;
  await cdp.send("Runtime.callFunctionOn", {
    functionDeclaration: "(...roots) => roots.forEach(tapproof.noteClosedRoot)",
    executionContextId: world,
    arguments: roots.map(({ object: { objectId } }) => ({ objectId })),
  });
  return true;
}
