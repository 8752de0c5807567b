import { message } from "@tapproof/messages";
import { Cursor } from "./cursor.ts";

export interface FlowCall {
  name: string;
  /** As written, with `${name}` left in place. */
  given: Map<string, string>;
}

const verb = /^(?:(?:run|do|use|call)\s+(?:the\s+)?|执行|运行|调用|使用)/i;
const noun = /^(?:flow\b|流程)/i;
const parameter =
  /^([\p{L}\p{N}_][\p{L}\p{N}_. -]*?)\s*(?:(?:[=:为是]|\bas\b)\s*)?(?=["'“‘「『【«`[$]|(?<=[\s=:为是])-?\d)/u;

/** The word "flow" is needed, since `Run "Diagnostics"` may well be something to do in the app. */
export function readFlowCall(text: string): FlowCall | undefined {
  const cursor: Cursor = new Cursor(text);
  if (!cursor.words(verb)) return undefined;
  const nounFirst = cursor.words(noun);
  const name = cursor.quoted();
  if (name === undefined || !(nounFirst ?? cursor.words(noun))) return undefined;
  const given = new Map<string, string>();
  while (!cursor.atEnd) {
    cursor.skipConjunction();
    cursor.words(/^(?:其中|参数\s*:?)/);
    const key = cursor.words(parameter)?.[1];
    const value = key === undefined || given.has(key) ? undefined : cursor.value();
    if (key === undefined || value === undefined) cursor.refuse(message("flow.parameters-form"));
    given.set(key, value);
  }
  return { name, given };
}
