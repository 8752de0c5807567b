import { hasCode, isMessage, type Message } from "@tapproof/messages";
import { fold } from "@tapproof/protocol";
import {
  type Fingerprinted,
  fingerprintOfWording,
  hashOf,
  type Symptom,
  stepOf,
  withoutNumbers,
} from "./wording-fingerprint.ts";

/** An error on one of these topics is about its step. Any step could have met another: a device's, a model's, a run's. */
const stepTopics = new Set([
  ...["target", "screen", "action", "gesture", "slider", "stepper", "wheel"],
  ...["check", "canvas", "visual", "http", "agent", "verifier", "miss"],
]);

/** Parameters that differ from one occurrence of a cause to the next. */
const incidental = new Set(["sighting", "nearest", "evidence", "warning", "complaint", "by"]);

/** Parameters that tell one cause from another as they stand. One step may be a whole goal, whose parts fail apart. */
const identifying = new Set(["device", "goal"]);

/** What happened, without the hints after it, and without saying that it kept the case from running. */
function headline(cause: Message): Message {
  const { parts, cause: inner } = cause.params ?? {};
  if (hasCode(cause, "lines", "sentences") && Array.isArray(parts) && isMessage(parts[0]))
    return headline(parts[0]);
  return hasCode(cause, "case.not-run", "case.not-started-again", "first-line") && isMessage(inner)
    ? headline(inner)
    : cause;
}

/** The cause that another wraps, as "In round 2: …" does. */
function innerOf({ params }: Message): Message | undefined {
  return isMessage(params?.cause) ? headline(params.cause) : undefined;
}

function isAboutStep(cause: Message): boolean {
  const inner = innerOf(cause);
  return inner ? isAboutStep(inner) : stepTopics.has(cause.code.split(".")[0] ?? "");
}

/** Its codes and telling parameters, without numbers. A step says what was wanted, so with one no text is needed. */
function kindOf(cause: Message, withText: boolean): unknown[] {
  const { code, params = {} } = headline(cause);
  const telling = (name: string, param: unknown): unknown => {
    if (isMessage(param)) return kindOf(param, withText);
    if (typeof param !== "string") return typeof param === "boolean" ? param : undefined;
    if (identifying.has(name)) return fold(param);
    return withText || code === "verbatim" ? withoutNumbers(fold(param.split("\n", 1).join())) : undefined;
  };
  // The database gives a message's parameters back in another order.
  const names = Object.keys(params)
    .filter((name) => !incidental.has(name))
    .sort();
  return [code, ...names.map((name) => telling(name, params[name])).filter((kept) => kept !== undefined)];
}

/** The same for cases that did not pass for the same cause, in one run or in many, however it is worded. */
export function fingerprintOf(symptom: Symptom): Fingerprinted {
  if (!symptom.cause || hasCode(symptom.cause, "verbatim")) return fingerprintOfWording(symptom);
  const whole = headline(symptom.cause);
  const phase = hasCode(whole, "case.setup-failed")
    ? "setup"
    : hasCode(whole, "case.teardown-failed")
      ? "teardown"
      : "steps";
  const cause = (phase !== "steps" && innerOf(whole)) || whole;
  const { status } = symptom;
  const step = stepOf(symptom);
  return status === "failed" || (step !== "" && isAboutStep(cause))
    ? { fingerprint: hashOf([status, phase, step, kindOf(cause, false)]), where: phase }
    : { fingerprint: hashOf([status, kindOf(cause, true)]), where: "outside" };
}

/** A case that 0.1.0 stored can be compared with another only by their English. */
export function haveOneCause(one: Symptom, other: Symptom): boolean {
  const of = one.cause && other.cause ? fingerprintOf : fingerprintOfWording;
  return of(one).fingerprint === of(other).fingerprint;
}
