import type { BaselineFlags } from "../baselines.ts";
import type { DownloadFlags } from "../remote/download.ts";
import type { ReviewFlags } from "../review.ts";
import { type AddCommand, collect, withImportOptions } from "./command.ts";
import { help } from "./help.ts";

export const addResultCommands: AddCommand = (program) => {
  program
    .command("review")
    .description(help.review)
    .option("--accept <ID>", help.accept, collect)
    .option("--reject <ID>", help.reject, collect)
    .option("--literal", help.reviewLiteral)
    .option("--data <DIR>", help.reviewData, ".tapproof")
    .option("--recordings <DIR>", help.recordings)
    .option("--json", help.reviewJson)
    .action(async (flags: ReviewFlags) => (await import("../review.ts")).review(flags));

  const recordings = program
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
  withImportOptions(recordings).action(async (files: string[], flags: DownloadFlags) =>
    (await import("../remote/download.ts")).downloadRecordings(files, flags),
  );

  program
    .command("baselines")
    .description(help.baselines)
    .argument("<FILE...>", help.baselinesFiles)
    .option("--approve <NAME>", help.approve, collect)
    .option("--reject <NAME>", help.baselinesReject, collect)
    .option("--json", help.baselinesJson)
    .action(async (files: string[], flags: BaselineFlags) =>
      (await import("../baselines.ts")).baselines(files, flags),
    );

  program
    .command("video")
    .description(help.video)
    .argument("<FOLDER>", help.videoFolder)
    .option("--out <FILE>", help.videoOut)
    .action(async (folder: string, { out }: { out?: string }) =>
      (await import("../video.ts")).video(folder, out),
    );
};
