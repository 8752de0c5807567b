import type { CheckFlags } from "../check.ts";
import { printJson } from "../report/json.ts";
import { type AddCommand, collect, withImportOptions } from "./command.ts";
import { help } from "./help.ts";

export const addCheck: AddCommand = (program, exit) => {
  const check = program
    .command("check")
    .description(help.check)
    .argument("<FILE...>", help.checkFiles)
    .option("--var <K=V>", help.checkVar, collect)
    .option("--secret <NAME>", help.checkSecret, collect)
    .option("--literal", help.checkLiteral)
    .option("--json", help.checkJson);
  withImportOptions(check).action(async (files: string[], flags: CheckFlags) => {
    exit(await (await import("../check.ts")).check(files, flags));
  });

  program
    .command("schema")
    .description(help.schema)
    .action(async () => printJson((await import("@tapproof/cases/exchange")).suiteJsonSchema()));
};
