import { interruptibly } from "../interrupts.ts";
import type { ServeFlags } from "../serve.ts";
import type { AddCommand } from "./command.ts";
import { help } from "./help.ts";

export const addServe: AddCommand = (program, exit) => {
  program
    .command("serve")
    .description(help.serve)
    .option("--host <H>", help.host, "127.0.0.1")
    .option("--port <N>", help.port, "7400")
    .option("--data <DIR>", help.serveData, ".tapproof")
    .option("--recover-admin", help.recoverAdmin)
    .action(async (flags: ServeFlags) => {
      exit(await interruptibly(async (signal) => (await import("../serve.ts")).serve(flags, signal)));
    });
};
