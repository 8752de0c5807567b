import { decideReview, literalStepsOf, readRecording, reviewsOf } from "@tapproof/engine";
import type { CaseRecording } from "@tapproof/results";
import {
  fileProblem,
  InputError,
  listRecordingFiles,
  loadRecordingFile,
  saveRecordingFile,
} from "@tapproof/runner";
import { stringify } from "yaml";
import { exitCodes } from "./exit-codes.ts";
import { refusal } from "./mistakes.ts";
import { recordingsFolder } from "./replay-flags.ts";
import { printJson } from "./report/json.ts";
import { Terminal } from "./report/terminal.ts";

export interface ReviewFlags {
  accept?: string[];
  reject?: string[];
  literal?: boolean;
  data: string;
  recordings?: string;
  json?: boolean;
}

type Shelf = Map<string, CaseRecording>;

function refuseAt(path: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`${path}: ${fileProblem(error)}.`);
  };
}

async function loadAll(folder: string, log: Terminal): Promise<Shelf> {
  const shelf: Shelf = new Map();
  const files = await listRecordingFiles(folder).catch(refuseAt(folder));
  if (files.length === 0) log.line(`${folder} holds no recordings. A case makes one when it passes.`);
  for (const file of files) {
    try {
      shelf.set(file, readRecording(await loadRecordingFile(file)));
    } catch (error) {
      log.line(`${file} cannot be read (${fileProblem(error)}), and is left out.`);
    }
  }
  return shelf;
}

/** Nothing is changed unless every id is good. */
async function decide(shelf: Shelf, { accept = [], reject = [] }: ReviewFlags, log: Terminal): Promise<void> {
  const waiting = new Set([...shelf.values()].flatMap(reviewsOf).map(({ id }) => id));
  const unknown = [...accept, ...reject].find((id) => id !== "all" && !waiting.has(id));
  if (unknown !== undefined)
    throw new InputError(`"${unknown}" is not waiting for review.\n  Run tapproof review to see what is.`);
  const both = accept.find((id) => reject.includes(id));
  if (both) throw new InputError(`"${both}" is both accepted and rejected.\n  Choose one.`);
  const decisionOn = (id: string) =>
    accept.includes(id) ? "accept" : reject.includes(id) ? "reject" : undefined;
  for (const [file, recording] of shelf) {
    let decided = recording;
    for (const { id, step } of reviewsOf(recording)) {
      const decision = decisionOn(id) ?? decisionOn("all");
      if (!decision) continue;
      decided = decideReview(decided, id, decision) ?? decided;
      log.line(`${decision === "accept" ? "Accepted" : "Rejected"} ${id}: ${step}`);
    }
    if (decided !== recording) await saveRecordingFile(file, decided).catch(refuseAt(file));
    shelf.set(file, decided);
  }
}

function printLiteral(shelf: Shelf, out: Terminal): void {
  for (const recording of shelf.values()) {
    for (const step of recording.steps.filter(({ takes }) => takes)) {
      const literal = literalStepsOf(step);
      out.line(["dim", `# ${recording.suite} › ${recording.case}: ${step.step}`]);
      if (literal.kind === "impossible") out.paragraph(`#   ${literal.reason}\n`);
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

function printWaiting(shelf: Shelf, json: boolean | undefined, out: Terminal): void {
  const reviews = [...shelf].flatMap(([file, recording]) =>
    reviewsOf(recording).map((one) => ({ ...one, suite: recording.suite, case: recording.case, file })),
  );
  if (json) {
    printJson({ status: "passed", reviews });
    return;
  }
  for (const { id, kind, suite, case: name, step, part, before, after } of reviews) {
    out.line(["bold", id], `  ${kind}  ${suite} › ${name}`);
    out.line(`  ${step}${part ? ` › ${part}` : ""}`);
    for (const line of before) out.line("    ", after.includes(line) ? `  ${line}` : ["failed", `- ${line}`]);
    for (const line of after) if (!before.includes(line)) out.line("    ", ["passed", `+ ${line}`]);
    out.line();
  }
  out.line(reviews.length > 0 ? "Decide with --accept ID or --reject ID." : "Nothing waits for review.");
}

export async function review(flags: ReviewFlags): Promise<number> {
  const [out, log] = [new Terminal(process.stdout), new Terminal(process.stderr)];
  try {
    if (flags.literal && flags.json) throw new InputError("--literal prints YAML.\n  Leave out --json.");
    const shelf = await loadAll(recordingsFolder(flags), log);
    await decide(shelf, flags, log);
    if (flags.literal) printLiteral(shelf, out);
    else printWaiting(shelf, flags.json, out);
    return exitCodes.passed;
  } catch (error) {
    const { reason } = refusal(error);
    log.paragraph(reason);
    if (flags.json) printJson({ status: "error", reason, reviews: [] });
    return exitCodes.error;
  }
}
