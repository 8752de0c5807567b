import type { CheckFlags } from "../check.ts";
import type { ConvertFlags } from "../convert.ts";
import { printJson } from "../report/json.ts";
import { type AddCommand, collect, withImportOptions } from "./command.ts";
import { help } from "./help.ts";

export const addSuiteCommands: AddCommand = (program, exit) => {
  const convert = program
    .command("convert")
    .description(help.convert)
    .argument("<FILE>", help.convertFile)
    .option("--json", help.convertJson)
    .option("--out <FILE>", help.convertOut);
  withImportOptions(convert).action(async (file: string, flags: ConvertFlags) =>
    (await import("../convert.ts")).convert(file, flags),
  );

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
