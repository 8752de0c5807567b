import { Option } from "commander";
import type { InitFlags } from "../init/init.ts";
import type { AddCommand } from "./command.ts";
import { help } from "./help.ts";

export const addInit: AddCommand = (program) => {
  program
    .command("init")
    .description(help.init)
    .argument("[DIR]", help.initFolder, ".")
    .addOption(new Option("--language <LANGUAGE>", help.initLanguage).choices(["en", "zh"]).default("en"))
    .action(async (folder: string, flags: InitFlags) =>
      (await import("../init/init.ts")).init(folder, flags),
    );
};
