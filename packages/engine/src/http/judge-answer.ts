import { type AnswerCheck, type HttpRequest, interpolate, keysOfPath, type Variables } from "@tapproof/cases";
import { lines, type Message, message } from "@tapproof/messages";
import { dots, type Secrets, soundsSecret } from "../core/secrets/secrets.ts";
import { Stop } from "../core/stop.ts";
import { describeBound } from "../judge/numbers.ts";
import type { Answer } from "./send.ts";

export type Judged =
  { kind: "right"; evidence: Message; saved: Variables } | { kind: "wrong"; reason: Message };

const numeral = /^-?\d+(?:\.\d+)?$/;
const longestShown = 200;

function parse(text: string): unknown {
  // An id of 16 digits or more would be rounded as a number.
  const exact = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[-\d][\d.eE+-]*/g, (token) =>
    /^-?\d{16,}$/.test(token) ? `"${token}"` : token,
  );
  try {
    return JSON.parse(exact);
  } catch {
    return undefined;
  }
}

function child(value: unknown, key: string): unknown {
  if (Array.isArray(value) && /^-\d+$/.test(key)) return value.at(Number(key));
  return typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? Reflect.get(value, key)
    : undefined;
}

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function equals(found: unknown, wanted: string): boolean {
  return typeof found === "number" && numeral.test(wanted)
    ? found === Number(wanted)
    : asText(found) === wanted;
}

function holds(check: AnswerCheck, found: unknown, wanted: string): boolean {
  const { test } = check;
  if (test === "exists" || test === "absent")
    return (found !== undefined && found !== null) === (test === "exists");
  if (found === undefined) return false;
  if (test === "=" || test === "!=") return equals(found, wanted) === (test === "=");
  if (test === "contains")
    return Array.isArray(found)
      ? found.some((item) => equals(item, wanted))
      : typeof found === "string" && found.includes(wanted);
  if (!numeral.test(wanted)) throw Stop.error("http.not-a-number", { path: check.path });
  const gap = numeral.test(asText(found)) ? Number(found) - Number(wanted) : Number.NaN;
  return { "<": gap < 0, "<=": gap <= 0, ">": gap > 0, ">=": gap >= 0 }[test];
}

function describeTest({ test }: AnswerCheck, value: string): Message {
  if (test === "exists" || test === "absent")
    return message(test === "exists" ? "http.exist" : "http.not-exist");
  if (test === "contains" || test === "!=")
    return message(test === "!=" ? "http.not-be" : "http.contain", { value });
  return message("http.be", { bound: describeBound(test, value) });
}

/** An answer may hold a token that no step saves. */
function shown(value: unknown, secrets: Secrets): string {
  const text = secrets.mask(JSON.stringify(value, (key, inner) => (soundsSecret(key) ? dots : inner)));
  return text.length > longestShown ? `${text.slice(0, longestShown)}…` : text;
}

export function judgeAnswer(
  request: HttpRequest,
  { status, text }: Answer,
  variables: Variables,
  secrets: Secrets,
): Judged {
  const json = parse(text);
  const whole = json === undefined ? text.trim() : json;
  const at = (path: string): unknown =>
    (keysOfPath(path) ?? []).map((key) => interpolate(key, variables)).reduce(child, whole);
  const saves = request.saves.map((save) => ({ ...save, found: at(save.path) ?? undefined }));
  for (const { path, name, secret, found } of saves)
    if (found !== undefined && (secret || soundsSecret(path) || secrets.isSecret(name)))
      secrets.add(asText(found), name);
  const wrong = (why: Message): Judged => ({
    kind: "wrong",
    reason: lines(
      why,
      message("hint.http-answer", {
        notJson: json === undefined && text !== "",
        answer: shown(whole, secrets),
      }),
    ),
  });

  if (request.status === undefined ? status < 200 || status > 299 : status !== request.status)
    return wrong(message("http.other-status", { status, wanted: request.status }));
  const evidence = [message("evidence.status", { status })];
  for (const check of request.checks) {
    const { path } = check;
    // A page of HTML in place of the data would lack every key.
    if (json === undefined && keysOfPath(path)?.length)
      return wrong(message("http.path-unreadable", { path }));
    const found = at(path);
    const wanted = "value" in check ? interpolate(check.value, variables) : undefined;
    const told = (value: unknown): string => (soundsSecret(path) ? dots : shown(value, secrets));
    const is = message("evidence.path", { path, value: found === undefined ? undefined : told(found) });
    if (!holds(check, found, wanted ?? ""))
      return wrong(
        message("http.other-value", { found: is, wanted: describeTest(check, told(wanted ?? "")) }),
      );
    evidence.push(is);
  }
  const missing = saves.find(({ found }) => found === undefined);
  if (missing) return wrong(message("http.nothing-to-save", { path: missing.path, variable: missing.name }));
  const saved = Object.fromEntries(saves.map(({ name, found }) => [name, asText(found)]));
  return { kind: "right", evidence: message("evidence.answer", { parts: evidence }), saved };
}
