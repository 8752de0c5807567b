import type { ModelAnswer, ModelRequest } from "@tapproof/engine";
import { parseJson } from "@tapproof/protocol";
import type { Reply } from "../wire/reply.ts";
import { isObject } from "./json.ts";
import { withoutReasoning } from "./reasoning.ts";

type Call = NonNullable<ModelAnswer["call"]>;

function callOf(name: string, given: unknown): Call | undefined {
  // A tool with no parameters is called with "", null or nothing at all.
  const parsed = typeof given === "string" ? parseJson(given.trim() || "{}") : (given ?? {});
  return isObject(parsed) ? { name, arguments: parsed } : undefined;
}

function callIn(json: unknown, { tools }: ModelRequest): Call | undefined {
  const list = isObject(json) && Array.isArray(json.tool_calls) ? json.tool_calls : json;
  const only: unknown = Array.isArray(list) && list.length === 1 ? list[0] : list;
  if (!isObject(only)) return undefined;
  const { name, ...rest } = isObject(only.function) ? only.function : only;
  const key = ["arguments", "parameters", "input"].find((field) => field in rest);
  if (typeof name !== "string") return undefined;
  if (key) return callOf(name, rest[key]);
  return tools.some((tool) => tool.name === name) ? { name, arguments: rest } : undefined;
}

/** What may stand before and after a call. JSON in the middle of a sentence is a mention, not a call. */
const leadsIn = /(^|\n|[:：.。!！]|```\w*|<tool_call>|<\|begin_of_box\|>|\[TOOL_CALLS\])$/;
const leadsOut = /^[ \t\r]*($|\n|```|<\/tool_call>|<\|end_of_box\|>)/;

/**
 * All that lies between the outermost brackets must be one JSON value. So broken JSON is never
 * mended by picking out a part that parses, and of two calls neither is taken.
 */
function writtenCall(text: string, request: ModelRequest): Call | undefined {
  let start = text.indexOf("{");
  let end = text.lastIndexOf("}") + 1;
  if (start < 0 || end <= start) return undefined;
  if (text.slice(0, start).trimEnd().endsWith("[") && text.slice(end).trimStart().startsWith("]")) {
    start = text.lastIndexOf("[", start);
    end = text.indexOf("]", end) + 1;
  }
  const lead = text.slice(Math.max(0, start - 40), start).replace(/[ \t]+$/, "");
  if (!leadsIn.test(lead) || !leadsOut.test(text.slice(end))) return undefined;

  const source = text.slice(start, end);
  // A call that the screen shows is the app's words, echoed. The engine may have escaped them.
  const echoed = [source, JSON.stringify(source).slice(1, -1)].some((form) => request.text.includes(form));
  return echoed ? undefined : callIn(parseJson(source), request);
}

export function readAnswer(reply: Reply, request: ModelRequest): ModelAnswer {
  const said = withoutReasoning(reply.text);
  // Calls after the first were made without seeing its effect.
  const [native] = reply.calls;
  const raw =
    typeof native?.arguments === "string" ? native.arguments : JSON.stringify(native?.arguments ?? {});
  const text = native ? `${said}\n${native.name}(${raw})`.trimStart() : said;
  if (reply.cutShort) return { text, tokens: reply.tokens };
  const call = native ? callOf(native.name, native.arguments) : writtenCall(said, request);
  return { ...(call && { call }), text, tokens: reply.tokens };
}
