import type { ScreenNode } from "@tapproof/protocol";
import { canvasEvents } from "../report.ts";
import type { Snapshot } from "./snapshot.ts";

/** The page's own scripts may get at the answer, and send anything. */
function parse(json: unknown): ScreenNode["interim"] {
  try {
    const { texts, more } = JSON.parse(String(json));
    return { texts: texts.map(String), more: more !== false };
  } catch {
    return undefined;
  }
}

function ask(canvas: Element, anew: boolean): ScreenNode["interim"] {
  let interim: ScreenNode["interim"];
  const hear = (answer: Event): void => {
    if (answer instanceof CustomEvent) interim = parse(answer.detail);
  };
  canvas.addEventListener(canvasEvents.answer, hear);
  canvas.dispatchEvent(new CustomEvent(canvasEvents.ask, { detail: anew ? "anew" : "" }));
  canvas.removeEventListener(canvasEvents.answer, hear);
  return interim;
}

/** Gives each canvas's node what has been drawn on it since the last action. `anew`: an action is about to be done. */
export function noteDrawing({ nodes, pageNodes }: Snapshot, anew = false): void {
  for (const node of nodes) {
    const element = node.role === "surface" && pageNodes.get(node.ref)?.element;
    if (element instanceof HTMLCanvasElement) node.interim = ask(element, anew);
  }
}
