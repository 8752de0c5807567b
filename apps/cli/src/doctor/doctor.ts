import { type Message, reasonOf, say, verbatim } from "@tapproof/messages";
import { exitCodes } from "../exit-codes.ts";
import { foreseen } from "../mistakes.ts";
import { connectPhone, describeDevice } from "../phone/connect.ts";
import { type PhoneSettings, readPhoneFlags } from "../phone/flags.ts";
import { printJson } from "../report/json.ts";
import { inWords, padded, Terminal } from "../report/terminal.ts";
import { type PhoneFlags, readPath } from "../run-flags.ts";
import type { Check, CheckResult } from "./check.ts";
import { examineBrowser, examineDataFolder, examineNode } from "./computer.ts";
import { modelChecks } from "./models.ts";
import { t } from "./strings.ts";

export interface DoctorFlags extends PhoneFlags {
  data: string;
  json?: boolean;
}

type Checked = CheckResult & { name: Message };

interface Report {
  status: "passed" | "error";
  /** Why the checks could not start or were cut short. */
  reason?: Message;
  checks: Checked[];
}

const styles = { ok: "passed", note: "error", fault: "failed" } as const;
const widths = { status: 7, name: 16 };

async function examinePhone(
  phone: PhoneSettings,
  dataDir: string,
  signal: AbortSignal,
): Promise<CheckResult> {
  const { device, close } = await connectPhone(phone, dataDir, new Terminal(process.stderr), signal);
  await close();
  return { status: "ok", message: t.phoneWorks(describeDevice(device.identity)) };
}

function checksFor(flags: DoctorFlags, signal: AbortSignal): Check[] {
  const dataDir = readPath("--data", flags.data);
  const phone = readPhoneFlags(flags);
  return [
    { name: verbatim("Node"), examine: async () => examineNode(process.versions.node) },
    { name: t.dataFolder, examine: () => examineDataFolder(dataDir) },
    { name: t.browser, examine: () => examineBrowser(!phone, signal) },
    ...modelChecks(process.env, signal),
    ...(phone ? [{ name: t.phone, examine: () => examinePhone(phone, dataDir, signal) }] : []),
  ];
}

function print({ name, status, message }: Checked, terminal: Terminal): void {
  const [first = "", ...rest] = inWords(message).split("\n");
  terminal.line([styles[status], padded(t[status], widths.status)], padded(name, widths.name), first);
  for (const line of rest) terminal.line(" ".repeat(widths.status + widths.name), line.trim());
}

/** A fault does not stop the checks after it, so that one visit finds all there is to fix. */
async function examineAll(flags: DoctorFlags, terminal: Terminal, signal: AbortSignal): Promise<Report> {
  const checks: Checked[] = [];
  for (const { name, examine } of checksFor(flags, signal)) {
    const result = await examine().catch(
      (error): CheckResult => ({ status: "fault", message: reasonOf(error) }),
    );
    if (signal.aborted) return { status: "error", reason: t.interrupted, checks };
    checks.push({ name, ...result });
    print({ name, ...result }, terminal);
  }
  return { status: checks.some(({ status }) => status === "fault") ? "error" : "passed", checks };
}

function toJson({ status, reason, checks }: Report): object {
  return {
    status,
    reason: reason && say(reason, "en"),
    checks: checks.map((check) => ({
      ...check,
      name: say(check.name, "en"),
      message: say(check.message, "en"),
    })),
  };
}

export async function doctor(flags: DoctorFlags, signal: AbortSignal): Promise<number> {
  const terminal = new Terminal(flags.json ? process.stderr : process.stdout);
  const report = await examineAll(flags, terminal, signal).catch(
    (error): Report => ({ status: "error", reason: foreseen(error), checks: [] }),
  );
  if (report.reason) new Terminal(process.stderr).paragraph(report.reason);
  if (flags.json) printJson(toJson(report));
  return exitCodes[report.status];
}
