import { type CaseJson, type StepJson, variablesIn } from "@tapproof/cases";
import type { Transcript } from "@tapproof/sessions";
import type { CaseToSave, StoredSuite } from "./platform.ts";
import { ToolError } from "./tool.ts";

export interface Wanted {
  details: Omit<CaseJson, "steps">;
  /** A suite that is there, or the name of one to make. */
  suite: StoredSuite | string;
  /** Counted from 1. By default, the steps that passed. */
  numbers?: number[];
}

export const textOf = (step: StepJson): string => (typeof step === "string" ? step : step.expect);

/** The case that repeats a session, and what its author should know about it. */
export function caseOfSession(
  transcript: Transcript,
  { details, suite, numbers }: Wanted,
): Omit<CaseToSave, "replacing"> & { warnings: string[] } {
  const { address = "", phone } = transcript;
  const stored = typeof suite === "string" ? undefined : suite;
  const isOwnSuite = refuseOtherSetUp(transcript, stored);
  const all = transcript.lines.map((line, index) => ({ ...line, number: index + 1 }));
  const unknown = numbers?.find((number) => number > all.length);
  if (unknown) throw new ToolError(`The session has no step ${unknown}. It has ${all.length}.`);
  const kept = all.filter(({ number, status }) => numbers?.includes(number) ?? status === "passed");
  if (kept.length === 0)
    throw new ToolError("No step of this session has passed, so there is nothing to save.");

  const steps = kept.map(({ step }) => step);
  const startsElsewhere =
    stored && address !== "" && !isOwnSuite && ![stored.settings.url, stored.settings.app].includes(address);
  const setup = startsElsewhere ? [`Open "${address}"`] : [];
  const used = new Set([...steps.map(textOf), isOwnSuite ? "" : address].flatMap(variablesIn));
  const known = stored?.settings.variables ?? {};
  const own = Object.entries(transcript.variables).filter(
    ([name, value]) => used.has(name) && known[name] !== value,
  );
  const variables = Object.fromEntries(own);
  const lacking = transcript.given.filter(
    (name) => used.has(name) && !Object.hasOwn({ ...known, ...variables }, name),
  );

  const which = (some: typeof all): string => some.map(({ number }) => `step ${number}`).join(", ");
  const notPassed = which(kept.filter(({ status }) => status !== "passed"));
  const leftOut = numbers ? "" : which(all.filter((line) => !kept.includes(line)));
  const telling = which(kept.filter(({ writesPassword }) => writesPassword));
  const warnings = [
    leftOut && `Left out, for not passing: ${leftOut}. To keep one that shows a bug, name it in "steps".`,
    notPassed && `No recording is saved, as ${notPassed} did not pass. The case's first pass makes one.`,
    steps.every((step) => typeof step === "string") &&
      "The case has no expectation, so it shows only that its steps can be done. Add one with check.",
    telling &&
      `The case now holds a password, written out in ${telling}. To keep it out, use a variable such as \${password}.`,
    lacking.length > 0 &&
      `A run must be given these variables, whose values are not saved: ${lacking.join(", ")}.`,
    startsElsewhere && "The suite starts somewhere else, so the case's set-up opens the session's address.",
  ].flatMap((warning) => warning || []);

  const start = address ? { [phone && !/[:/]/.test(address) ? "app" : "url"]: address } : {};
  const hasOwn = own.length > 0;
  return {
    into:
      typeof suite === "string"
        ? { name: suite, settings: { ...start, ...(hasOwn && { variables }) } }
        : suite,
    // The suite's variables are other cases' too, so in a suite that is there these are a data row.
    body: {
      ...details,
      ...(stored && hasOwn && { data: [variables] }),
      ...(startsElsewhere && { setup }),
      steps,
    },
    recording: notPassed
      ? undefined
      : { phone, steps: [...transcript.setup, ...kept.flatMap(({ recording }) => recording)] },
    warnings,
  };
}

/** A case must start as its session did. Answers whether the session was started with this suite. */
function refuseOtherSetUp({ suiteId }: Transcript, suite: StoredSuite | undefined): boolean {
  if (suiteId !== undefined && suiteId !== suite?.id)
    throw new ToolError(
      `The session was started with the suite "${suiteId}", so its case belongs there. Leave out "suite".`,
    );
  if (suiteId === undefined && suite?.settings.setup?.length)
    throw new ToolError(
      `"${suite.name}" has a set-up, which this session did not run. Save to another suite, or start the session with this one.`,
    );
  return suiteId !== undefined;
}
