import { stat } from "node:fs/promises";
import { BaselineFiles, InputError, type WaitingBaseline } from "@tapproof/runner";
import { printJsonError, refuseAt } from "./mistakes.ts";
import { printJson } from "./report/json.ts";
import { padded, Terminal } from "./report/terminal.ts";
import { t } from "./strings.ts";

export interface BaselineFlags {
  approve?: string[];
  reject?: string[];
  json?: boolean;
}

interface Entry {
  store: BaselineFiles;
  picture: WaitingBaseline;
}

async function waitingFor(files: string[]): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  for (const file of files) {
    if (!(await stat(file).catch(refuseAt(file))).isFile()) throw new InputError(t.notAFile(file));
    const store = new BaselineFiles(file);
    for (const picture of await store.waiting().catch(refuseAt(store.folder)))
      entries.set(picture.candidate, { store, picture });
  }
  return [...entries.values()];
}

/** Nothing is changed unless every name is good. A name outranks "all". Answers with what still waits. */
async function decide(
  entries: Entry[],
  { approve = [], reject = [] }: BaselineFlags,
  log: Terminal,
): Promise<Entry[]> {
  const isNamed = ({ picture }: Entry, given: string[]): boolean => given.some((one) => picture.goesBy(one));
  const unknown = [...approve, ...reject].find(
    (name) => name !== "all" && !entries.some((entry) => isNamed(entry, [name])),
  );
  if (unknown !== undefined) throw new InputError(t.noSuchPicture(unknown));
  const both =
    approve.includes("all") && reject.includes("all")
      ? "all"
      : entries.find((entry) => isNamed(entry, approve) && isNamed(entry, reject))?.picture.name;
  if (both) throw new InputError(t.approvedAndRejected(both));
  const rest = approve.includes("all") ? "approve" : reject.includes("all") ? "reject" : undefined;
  const left: Entry[] = [];
  for (const entry of entries) {
    const { store, picture } = entry;
    const decision = isNamed(entry, approve) ? "approve" : isNamed(entry, reject) ? "reject" : rest;
    if (decision) {
      await store.decide(picture, decision).catch(refuseAt(picture.candidate));
      log.line(t[decision](`${picture.profile}/${picture.name}`));
    } else left.push(entry);
  }
  return left;
}

function print(waiting: WaitingBaseline[], out: Terminal): void {
  for (const { profile, name, candidate, baseline, diff } of waiting) {
    out.line(`${profile}/${name}  `, baseline ? t.changed : t.new);
    for (const [label, file] of [
      [t.approved, baseline],
      [t.now, candidate],
      [t.diff, diff],
    ] as const)
      if (file) out.line(`  ${padded(label, 9)}${file}`);
  }
  out.line(waiting.length > 0 ? t.howToApprove : t.noPictures);
}

export async function baselines(files: string[], flags: BaselineFlags): Promise<void> {
  const log = new Terminal(process.stderr);
  try {
    const waiting = (await decide(await waitingFor(files), flags, log)).map(({ picture }) => picture);
    if (flags.json) printJson({ waiting });
    else print(waiting, new Terminal(process.stdout));
  } catch (error) {
    if (flags.json) printJsonError(error, "waiting");
    throw error;
  }
}
