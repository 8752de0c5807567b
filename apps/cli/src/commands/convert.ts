import type { ConvertFlags } from "../convert.ts";
import { type AddCommand, withImportOptions } from "./command.ts";
import { help } from "./help.ts";

export const addConvert: AddCommand = (program, exit) => {
  const convert = program
    .command("convert")
    .description(help.convert)
    .argument("<FILE>", help.convertFile)
    .option("--json", help.convertJson)
    .option("--out <FILE>", help.convertOut);
  withImportOptions(convert).action(async (file: string, flags: ConvertFlags) => {
    exit(await (await import("../convert.ts")).convert(file, flags));
  });
};
