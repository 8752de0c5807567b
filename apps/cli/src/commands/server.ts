import type { BackupFlags, RestoreFlags } from "../backup.ts";
import { interruptibly } from "../interrupts.ts";
import type { ServeFlags } from "../serve.ts";
import type { AddCommand } from "./command.ts";
import { help } from "./help.ts";

export const addServerCommands: AddCommand = (program) => {
  program
    .command("serve")
    .description(help.serve)
    .option("--host <H>", help.host, "127.0.0.1")
    .option("--port <N>", help.port, "7400")
    .option("--data <DIR>", help.serveData, ".tapproof")
    .option("--recover-admin", help.recoverAdmin)
    .action((flags: ServeFlags) =>
      interruptibly(async (signal) => (await import("../serve.ts")).serve(flags, signal)),
    );

  const dataFlag = ["--data <DIR>", help.serverData] as const;
  program
    .command("backup")
    .description(help.backup)
    .argument("[FILE]", help.backupFile)
    .option(...dataFlag)
    .option("--server <URL>", help.backupServer)
    .option("--no-images", help.noImages)
    .addHelpText("after", help.backupNotes)
    .action((file: string | undefined, flags: BackupFlags) =>
      interruptibly(async (signal) => (await import("../backup.ts")).backup(file, flags, signal)),
    );

  program
    .command("restore")
    .description(help.restore)
    .argument("<FILE>", help.restoreFile)
    .option(...dataFlag)
    .option("--replace", help.replace)
    .action((file: string, flags: RestoreFlags) =>
      interruptibly(async (signal) => (await import("../backup.ts")).restoreFrom(file, flags, signal)),
    );
};
