import type { DownloadFlags } from "../remote/download.ts";
import { type AddCommand, withImportOptions } from "./command.ts";
import { help } from "./help.ts";

export const addRecordings: AddCommand = (program, exit) => {
  const command = program
    .command("recordings")
    .description(help.download)
    .argument("<FILE...>", help.runFiles)
    .requiredOption("--server <URL>", help.downloadServer)
    .option("--project <NAME>", help.project)
    .option("--suite <NAME>", help.downloadSuite)
    .option("--phone", help.downloadPhone)
    .option("--overwrite", help.downloadOverwrite)
    .option("--data <DIR>", help.reviewData, ".tapproof")
    .option("--recordings <DIR>", help.recordings);
  withImportOptions(command).action(async (files: string[], flags: DownloadFlags) => {
    exit(await (await import("../remote/download.ts")).downloadRecordings(files, flags));
  });
};
