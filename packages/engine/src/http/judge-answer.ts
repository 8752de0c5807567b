import { type AnswerCheck, type HttpRequest, interpolate, keysOfPath, type Variables } from "@tapproof/cases";
import { dots, type Secrets, soundsSecret } from "../core/secrets/secrets.ts";
import { Stop } from "../core/stop.ts";
import type { Answer } from "./send.ts";

export type Judged =
  { kind: "right"; evidence: string; saved: Variables } | { kind: "wrong"; reason: string };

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
  if (!numeral.test(wanted)) throw new Stop("error", `${check.path} is compared with what is not a number.`);
  const gap = numeral.test(asText(found)) ? Number(found) - Number(wanted) : Number.NaN;
  return { "<": gap < 0, "<=": gap <= 0, ">": gap > 0, ">=": gap >= 0 }[test];
}

const wording = {
  exists: "exist",
  absent: "not exist",
  contains: "contain",
  "=": "be",
  "!=": "not be",
  "<": "be less than",
  "<=": "be at most",
  ">": "be more than",
  ">=": "be at least",
};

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
  const wrong = (why: string): Judged => ({
    kind: "wrong",
    reason: `${why}\nThe answer${json === undefined && text ? ", which is not JSON" : ""}: ${shown(whole, secrets)}`,
  });

  if (request.status === undefined ? status < 200 || status > 299 : status !== request.status)
    return wrong(`The status is ${status}, and should be ${request.status ?? "from 200 to 299"}.`);
  const evidence = [`status ${status}`];
  for (const check of request.checks) {
    const { path, test } = check;
    // A page of HTML in place of the data would lack every key.
    if (json === undefined && keysOfPath(path)?.length) return wrong(`${path} cannot be read.`);
    const found = at(path);
    const wanted = "value" in check ? interpolate(check.value, variables) : undefined;
    const told = (value: unknown): string => (soundsSecret(path) ? dots : shown(value, secrets));
    const is = `${path} ${found === undefined ? "does not exist" : `is ${told(found)}`}`;
    if (!holds(check, found, wanted ?? ""))
      return wrong(`${is}, and should ${wording[test]}${wanted === undefined ? "" : ` ${told(wanted)}`}.`);
    evidence.push(is);
  }
  const missing = saves.find(({ found }) => found === undefined);
  if (missing) return wrong(`${missing.path} does not exist, so it cannot be saved as ${missing.name}.`);
  const saved = Object.fromEntries(saves.map(({ name, found }) => [name, asText(found)]));
  return { kind: "right", evidence: evidence.join(", "), saved };
}
