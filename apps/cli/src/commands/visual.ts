import type { BaselineFlags } from "../baselines.ts";
import { type AddCommand, collect } from "./command.ts";
import { help } from "./help.ts";

export const addBaselines: AddCommand = (program, exit) => {
  program
    .command("baselines")
    .description(help.baselines)
    .argument("<FILE...>", help.baselinesFiles)
    .option("--approve <NAME>", help.approve, collect)
    .option("--reject <NAME>", help.baselinesReject, collect)
    .option("--json", help.baselinesJson)
    .action(async (files: string[], flags: BaselineFlags) => {
      exit(await (await import("../baselines.ts")).baselines(files, flags));
    });
};

export const addVideo: AddCommand = (program, exit) => {
  program
    .command("video")
    .description(help.video)
    .argument("<FOLDER>", help.videoFolder)
    .option("--out <FILE>", help.videoOut)
    .action(async (folder: string, { out }: { out?: string }) => {
      exit(await (await import("../video.ts")).video(folder, out));
    });
};
