import type { BackupFlags, RestoreFlags } from "../backup.ts";
import { interruptibly } from "../interrupts.ts";
import type { AddCommand } from "./command.ts";
import { help } from "./help.ts";

export const addBackup: AddCommand = (program, exit) => {
  const dataFlag = ["--data <DIR>", help.serverData] as const;
  program
    .command("backup")
    .description(help.backup)
    .argument("[FILE]", help.backupFile)
    .option(...dataFlag)
    .option("--server <URL>", help.backupServer)
    .option("--no-images", help.noImages)
    .addHelpText("after", help.backupNotes)
    .action(async (file: string | undefined, flags: BackupFlags) => {
      exit(await interruptibly(async (signal) => (await import("../backup.ts")).backup(file, flags, signal)));
    });
  program
    .command("restore")
    .description(help.restore)
    .argument("<FILE>", help.restoreFile)
    .option(...dataFlag)
    .option("--replace", help.replace)
    .action(async (file: string, flags: RestoreFlags) => {
      exit(
        await interruptibly(async (signal) =>
          (await import("../backup.ts")).restoreFrom(file, flags, signal),
        ),
      );
    });
};
