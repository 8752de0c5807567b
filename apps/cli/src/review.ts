import { decideReview, literalStepsOf, readRecording, reviewsOf } from "@tapproof/engine";
import type { CaseRecording } from "@tapproof/results";
import {
  describeFileError,
  InputError,
  listRecordingFiles,
  loadRecordingFile,
  saveRecordingFile,
} from "@tapproof/runner";
import { stringify } from "yaml";
import { printJsonError, refuseAt } from "./mistakes.ts";
import { recordingsFolder } from "./replay-flags.ts";
import { printJson } from "./report/json.ts";
import { Terminal } from "./report/terminal.ts";
import { t } from "./strings.ts";

export interface ReviewFlags {
  accept?: string[];
  reject?: string[];
  literal?: boolean;
  data: string;
  recordings?: string;
  json?: boolean;
}

/** By file. */
type Recordings = Map<string, CaseRecording>;

async function loadAll(folder: string, log: Terminal): Promise<Recordings> {
  const recordings: Recordings = new Map();
  const files = await listRecordingFiles(folder).catch(refuseAt(folder));
  if (files.length === 0) log.line(t.noRecordings(folder));
  for (const file of files) {
    try {
      recordings.set(file, readRecording(await loadRecordingFile(file)));
    } catch (error) {
      log.line(t.unreadableRecording(file, describeFileError(error)));
    }
  }
  return recordings;
}

/** Nothing is changed unless every id is good. */
async function decide(
  recordings: Recordings,
  { accept = [], reject = [] }: ReviewFlags,
  log: Terminal,
): Promise<void> {
  const waiting = new Set([...recordings.values()].flatMap(reviewsOf).map(({ id }) => id));
  const unknown = [...accept, ...reject].find((id) => id !== "all" && !waiting.has(id));
  if (unknown !== undefined) throw new InputError(t.notWaiting(unknown));
  const both = accept.find((id) => reject.includes(id));
  if (both) throw new InputError(t.acceptedAndRejected(both));
  const decisionOn = (id: string) =>
    accept.includes(id) ? "accept" : reject.includes(id) ? "reject" : undefined;
  for (const [file, recording] of recordings) {
    let decided = recording;
    for (const { id, step } of reviewsOf(recording)) {
      const decision = decisionOn(id) ?? decisionOn("all");
      if (!decision) continue;
      decided = decideReview(decided, id, decision) ?? decided;
      log.line(t[decision === "accept" ? "accepted" : "rejected"](id, step));
    }
    if (decided !== recording) await saveRecordingFile(file, decided).catch(refuseAt(file));
    recordings.set(file, decided);
  }
}

function printLiteral(recordings: Recordings, out: Terminal): void {
  for (const recording of recordings.values()) {
    for (const step of recording.steps.filter(({ takes }) => takes)) {
      const literal = literalStepsOf(step);
      out.line(["dim", `# ${recording.suite} › ${recording.case}: ${step.step}`]);
      if (literal.kind === "impossible") out.paragraph(t.comment(literal.reason));
      else
        out.paragraph(
          stringify(
            literal.steps.map(({ kind, text }) => (kind === "action" ? text : { expect: text })),
            { lineWidth: 0 },
          ),
        );
    }
  }
}

function printWaiting(recordings: Recordings, json: boolean | undefined, out: Terminal): void {
  const reviews = [...recordings].flatMap(([file, recording]) =>
    reviewsOf(recording).map((one) => ({ ...one, suite: recording.suite, case: recording.case, file })),
  );
  if (json) {
    printJson({ status: "passed", reviews });
    return;
  }
  for (const { id, kind, suite, case: name, step, part, before, after } of reviews) {
    out.line(["bold", id], "  ", t.reviewKind(kind), `  ${suite} › ${name}`);
    out.line(`  ${step}${part ? ` › ${part}` : ""}`);
    for (const line of before) out.line("    ", after.includes(line) ? `  ${line}` : ["failed", `- ${line}`]);
    for (const line of after) if (!before.includes(line)) out.line("    ", ["passed", `+ ${line}`]);
    out.line();
  }
  out.line(reviews.length > 0 ? t.howToReview : t.nothingToReview);
}

export async function review(flags: ReviewFlags): Promise<void> {
  const [out, log] = [new Terminal(process.stdout), new Terminal(process.stderr)];
  try {
    if (flags.literal && flags.json) throw new InputError(t.literalAndJson);
    const recordings = await loadAll(recordingsFolder(flags), log);
    await decide(recordings, flags, log);
    if (flags.literal) printLiteral(recordings, out);
    else printWaiting(recordings, flags.json, out);
  } catch (error) {
    if (flags.json) printJsonError(error, "reviews");
    throw error;
  }
}
