import { Option } from "commander";
import type { DoctorFlags } from "../doctor/doctor.ts";
import type { InitFlags } from "../init/init.ts";
import { interruptibly } from "../interrupts.ts";
import { type AddCommand, withPhoneOptions } from "./command.ts";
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

export const addDoctor: AddCommand = (program, exit) => {
  const doctor = program
    .command("doctor")
    .description(help.doctor)
    .option("--data <DIR>", help.doctorData, ".tapproof")
    .option("--json", help.doctorJson);
  withPhoneOptions(doctor, help.doctorPhone).action(async (flags: DoctorFlags) => {
    exit(await interruptibly(async (signal) => (await import("../doctor/doctor.ts")).doctor(flags, signal)));
  });
};
