import { marksOf } from "../grammar/marks.ts";
import { QUOTE, toSentence } from "../grammar/sentence.ts";
import { withFix } from "../problems.ts";
import { parseStep } from "../steps/parse.ts";
import type { Step } from "../suite.ts";
import { InvalidStep } from "./cursor.ts";
import { type FlowCall, readFlowCall } from "./flow-call.ts";
import { type HttpRequest, readRequest } from "./request.ts";
import { readRole } from "./role.ts";

export interface Sentence {
  step: Step;
  device?: string;
  call?: FlowCall;
  request?: HttpRequest;
}

const control = /^(?:(?:if|repeat|while)\b|如果|若|重复|只要)/i;
const nested = new RegExp(
  `(?:[,:] ?|then |otherwise |[就则])(?:(?:[Rr]un (?:the )?|执行|运行|调用)(?:flow ${QUOTE}|${QUOTE} flow|流程 ${QUOTE}| ${QUOTE} 流程)|(?:GET|POST|PUT|PATCH|DELETE) ${QUOTE})`,
);

/** A model can neither run a flow nor send a request, and would be shown their passwords. */
function refuseNested(text: string): void {
  if (control.test(text) && nested.test(toSentence(text)?.spaced ?? ""))
    throw new InvalidStep(...withFix("step.nested-call"));
}

/** Reads a step's role, and its flow call or HTTP request if it is one. Throws `InvalidStep`. */
export function readSentence(written: Step, roles: readonly string[]): Sentence {
  const { step, device } = readRole(written, roles);
  const { text, timeoutMs } = marksOf(step.text);
  refuseNested(text);
  const request = readRequest(text);
  if (!request) return { step, device, call: readFlowCall(step.text) };
  const kind = request.status !== undefined || request.checks.length > 0 ? "expectation" : step.kind;
  return { step: { ...step, kind }, device, request: { withinMs: timeoutMs, ...request } };
}

/** Nothing for a step that is misworded. */
export function tryReadSentence(written: Step, roles: readonly string[]): Sentence | undefined {
  try {
    return readSentence(written, roles);
  } catch (error) {
    if (error instanceof InvalidStep) return undefined;
    throw error;
  }
}

/** Whether a step is literal, unquoted or free-form. One that runs a flow or sends a request needs no model, even if it is misworded. */
export function parseKindOf(written: Step, roles: readonly string[] = []): "literal" | "unquoted" | "free" {
  const sentence = tryReadSentence(written, roles);
  return !sentence || sentence.call || sentence.request ? "literal" : parseStep(sentence.step).kind;
}
