import { resolve } from "node:path";
import { suiteToJson } from "@tapproof/cases";
import { exportSuite, type SuiteFileFormat } from "@tapproof/cases/exchange";
import { InputError } from "@tapproof/runner";
import type { ImportFlags } from "./commands/command.ts";
import { refusal } from "./mistakes.ts";
import { printJson } from "./report/json.ts";
import { writeOutput } from "./report/output-file.ts";
import { t } from "./strings.ts";
import { openSuite } from "./suite-files.ts";

export interface ConvertFlags extends ImportFlags {
  json?: boolean;
  out?: string;
}

function formatOf(out: string, file: string): SuiteFileFormat {
  const format = /\.(yaml|json|xlsx|csv)$/.exec(out.toLowerCase().replace(/\.yml$/, ".yaml"))?.[1];
  if (!format) throw new InputError(t.unknownFormat(out));
  if (resolve(out) === resolve(file)) throw new InputError(t.overwritesInput(out));
  return format as SuiteFileFormat;
}

export async function convert(file: string, flags: ConvertFlags): Promise<void> {
  try {
    const { out, json } = flags;
    const format = out === undefined ? "yaml" : formatOf(out, file);
    const suite = suiteToJson((await openSuite(file, flags)).suite);
    if (out !== undefined) await writeOutput("--out", out, await exportSuite(suite, format));
    if (json) printJson(suite);
    else if (out === undefined) process.stdout.write(await exportSuite(suite, format));
  } catch (error) {
    if (flags.json) printJson(refusal(error));
    throw error;
  }
}
