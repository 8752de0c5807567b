import { passwordsInProse } from "../grammar/passwords.ts";
import { parseAction } from "../steps/parse.ts";
import type { Step } from "../suite.ts";
import { soundsSecret } from "../values/secret-names.ts";
import { variablesIn } from "../values/variables.ts";
import { commandsIn } from "../verbs/command.ts";
import type { HttpRequest } from "./request.ts";
import { type Sentence, tryReadSentence } from "./sentence.ts";

/** A shorter value in a query, as in `?showPassword=true`, is a setting and no credential. */
const shortestInQuery = 6;

function queryOf(url: string): string[][] {
  return [...url.matchAll(/[?&#]([^=&?#]+)=([^&#]*)/g)].map((pair) => pair.slice(1));
}

/** The password before an address's host, and the values that its query names as secret, as they are written. */
export function credentialsInAddress(address: string): string[] {
  const password = /^[\w+.-]+:\/\/[^:/?#]*:([^/?#]+)@/.exec(address)?.[1];
  const given = queryOf(address).flatMap(([name = "", value = ""]) =>
    soundsSecret(name) && value.length >= shortestInQuery ? value : [],
  );
  return password ? [password, ...given] : given;
}

function credentialsInRequest({ url, headers, json = "" }: HttpRequest): string[] {
  const fields = [...json.matchAll(/"([^"\\]*)"\s*:\s*"((?:[^"\\]|\\.)*)"/g)].map((pair) => pair.slice(1));
  const named = [...headers, ...fields, ...queryOf(url)]
    .filter(([name = ""]) => soundsSecret(name) || /^(?:(?:proxy-)?authorization|cookie)$/.test(name))
    .map(([, value = ""]) => value.replace(/^(?:bearer|basic|token) +/i, ""));
  return [...new Set([...named, ...credentialsInAddress(url)])].filter((value) => value !== "");
}

/** The texts of a step that stand where a password does. Some hold variables, and some are written out. */
export function passwordsIn({ step, request }: Pick<Sentence, "step" | "request">): string[] {
  if (request) return credentialsInRequest(request);
  if (step.kind !== "action") return [];
  const parsed = parseAction(step.text);
  const given = (parsed.kind === "free" ? [] : commandsIn(parsed.form)).flatMap((form) => {
    if (form.kind === "open") return credentialsInAddress(form.address);
    return form.kind === "type" && form.text && soundsSecret(form.target?.text ?? "") ? form.text : [];
  });
  if (parsed.kind === "literal" || given.length > 0) return given;
  return passwordsInProse(step.text).map(({ text }) => text);
}

/** The passwords that a line writes out, for all who can read its case to see. */
export function passwordsWrittenIn(step: Step, roles: readonly string[] = []): string[] {
  const sentence = tryReadSentence(step, roles);
  if (!sentence) return [];
  const given = sentence.call
    ? [...sentence.call.given].flatMap(([name, value]) => (soundsSecret(name) && value) || [])
    : passwordsIn(sentence);
  return given.filter((text) => variablesIn(text).length === 0);
}
