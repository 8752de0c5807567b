import { message } from "@tapproof/messages";
import type { Comparison } from "../grammar/forms.ts";
import { suiteLimits } from "../limits.ts";
import { excerpt, withFix } from "../problems.ts";
import { Cursor, InvalidStep } from "./cursor.ts";
import { keysOfPath } from "./json-path.ts";

export type AnswerCheck =
  | { path: string; test: "exists" | "absent" }
  | { path: string; test: Comparison | "contains"; value: string };

/** What an HTTP step means. Its texts may hold `${name}`. */
export interface HttpRequest {
  method: string;
  url: string;
  headers: [name: string, value: string][];
  json?: string;
  /** Without one, any from 200 to 299 will do. */
  status?: number;
  checks: AnswerCheck[];
  saves: { path: string; name: string; secret: boolean }[];
  /** It is sent again until the answer is right. */
  polls: boolean;
  withinMs?: number;
}

const methods = "(GET|POST|PUT|PATCH|DELETE|HEAD)";
/** `Post "${text}"` is something to do in an app, so a method on its own is in capitals. */
const openings = [
  new RegExp(`^${methods}(?!\\w)`),
  new RegExp(`^(?:send\\s+(?:an?\\s+)?)?(?:http\\s+)?${methods}\\s+request\\s+to\\b`, "i"),
  new RegExp(`^(?:[Cc]all|[Ss]end(?: an?)?|调用(?:接口)?)\\s*${methods}(?!\\w)(?:\\s+to\\b)?(?!\\s*request)`),
  new RegExp(`^(?:发送\\s*${methods}\\s*请求\\s*[到至给]?|请求\\s*${methods})`, "i"),
];

const tests: [AnswerCheck["test"], RegExp][] = [
  ["exists", /^(?:exists\b|to exist\b|存在)/i],
  ["absent", /^(?:does not exist\b|is absent\b|不存在)/i],
  ["contains", /^(?:contains\b|to contain\b|包含)/i],
  [">=", /^(?:(?:is|to be) at least\b|>=|不小于|至少为?)/i],
  ["<=", /^(?:(?:is|to be) at most\b|<=|不大于|至多为?)/i],
  [">", /^(?:(?:is|to be) (?:more|greater) than\b|>|大于)/i],
  ["<", /^(?:(?:is|to be) less than\b|<|小于)/i],
  ["!=", /^(?:is not\b|not to be\b|!=|不为|不是|不等于)/i],
  ["=", /^(?:is\b|equals\b|to be\b|==?|为|是|等于)/i],
];

const clauses = message("http-step.clauses");

/** Throws `InvalidStep` for a request that cannot be read, which a model could not send either. */
export function readRequest(text: string): HttpRequest | undefined {
  const cursor: Cursor = new Cursor(text);
  const opening = openings.reduce<RegExpExecArray | undefined>(
    (found, one) => found ?? cursor.words(one),
    undefined,
  );
  const url = opening && (cursor.quoted() ?? cursor.raw(/^[^\s，；]+?(?=[,;.]?(?:\s|$)|[，；。])/))?.trim();
  if (!opening || !url || !/^(?:https?:\/\/|\/|\$\{)/i.test(url)) return undefined;
  const method = (opening[1] ?? opening[2] ?? "").toUpperCase();
  const request: HttpRequest = { method, url, headers: [], checks: [], saves: [], polls: false };
  let mayRepeat = false;
  while (!cursor.atEnd) {
    cursor.skipConjunction();
    if (cursor.words(/^(?:repeating it\b|可以?重复(?:发送)?)/i)) mayRepeat = true;
    else readClause(cursor, request);
  }
  const onlyReads = method === "GET" || method === "HEAD";
  if (onlyReads && request.json !== undefined)
    throw new InvalidStep(...withFix("http-step.no-body", { method }));
  if (request.polls && !onlyReads && !mayRepeat)
    throw new InvalidStep(...withFix("http-step.unsafe-poll", { method }));
  return request;
}

function readClause(cursor: Cursor, request: HttpRequest): void {
  const time = cursor.words(
    /^(?:(?:within|for up to)\s+|最多等?待?\s*|在\s*)?(\d+(?:\.\d+)?)\s*(?:(minutes?\b|min\b|分钟)|seconds?\b|s\b|秒)内?/i,
  );
  if (time) {
    request.withinMs = Math.ceil(Number(time[1]) * (time[2] ? 60_000 : 1_000));
    if (request.withinMs === 0 || request.withinMs > suiteLimits.maxWaitMs)
      throw new InvalidStep(...withFix("http-step.bad-time"));
  } else if (cursor.words(/^(?:(?:the )?(?:json body|json|body)\b|带?(?:请求体|正文)|带\s*json)\s*[:为]?/i)) {
    request.json = checkedJson(cursor.brackets() ?? cursor.value() ?? cursor.refuse(clauses));
  } else if (cursor.words(/^(?:(?:the )?header\b|带?请求头)\s*[:为]?/i)) {
    const [, name, value = ""] = /^\s*([\w-]+)\s*[:：]\s*(.*)$/.exec(cursor.quoted() ?? "") ?? [];
    if (!name) throw new InvalidStep(...withFix("http-step.unnamed-header"));
    request.headers.push([name.toLowerCase(), value]);
  } else if (cursor.words(/^(?:(?:save|saving|remember)\b|保存|记住)/i)) {
    const path = readPath(cursor);
    const [, secret, name, braced] =
      cursor.words(
        /^(?:as\b|为)\s*(secret\s+(?!and\b)|机密\s*)?(?:([\p{L}_](?:[\p{L}\p{N}_.-]{0,98}[\p{L}\p{N}_])?)|\$\{([^{}$]+)\})/iu,
      ) ?? cursor.refuse(clauses);
    request.saves.push({ path, name: name ?? braced?.trim() ?? "", secret: secret !== undefined });
  } else readCheck(cursor, request);
}

function readCheck(cursor: Cursor, request: HttpRequest): void {
  if (cursor.words(/^(?:until\b|直到)/i)) request.polls = true;
  else cursor.words(/^(?:(?:expect(?:ing)?|check)\b(?: that\b)?|预期|期望)/i);
  const status = cursor.words(/^(?:(?:the )?status(?: code)?(?: is)?|状态码?\s*[为是]?)\s*([1-5]\d\d)\b/i);
  if (status) {
    request.status = Number(status[1]);
    return;
  }
  const path = readPath(cursor);
  const [test] = tests.find(([, words]) => cursor.words(words)) ?? cursor.refuse(clauses);
  if (test === "exists" || test === "absent") request.checks.push({ path, test });
  else request.checks.push({ path, test, value: cursor.value() ?? cursor.refuse(clauses) });
}

function readPath(cursor: Cursor): string {
  const path = cursor.quoted() ?? cursor.raw(/^\$(?!\{)[\w.[\]-]*/) ?? cursor.refuse(clauses);
  if (keysOfPath(path)) return path;
  throw new InvalidStep(...withFix("http-step.bad-path", { path: excerpt(path) }));
}

function checkedJson(json: string): string {
  try {
    JSON.parse(json.replace(/\$\{[^{}$]+\}/g, "0"));
    return json;
  } catch {
    throw new InvalidStep(...withFix("http-step.not-json"));
  }
}

/** Each text of a request that may hold variables. */
export function textsOfRequest({ url, headers, json = "", checks, saves }: HttpRequest): string[] {
  const checked = checks.flatMap((check) => ("value" in check ? [check.path, check.value] : check.path));
  return [url, ...headers.map(([, value]) => value), json, ...checked, ...saves.map(({ path }) => path)];
}
