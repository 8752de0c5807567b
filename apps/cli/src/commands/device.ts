import type { Command } from "commander";
import type { AdbFlags, AppiumFlags, DeviceFlags } from "../device.ts";
import { interruptibly } from "../interrupts.ts";
import { type AddCommand, capabilitiesOption, collect, grantOption, installOption } from "./command.ts";
import { help } from "./help.ts";

export const addDevice: AddCommand = (program) => {
  const device = program.command("device").helpCommand("help [command]", help.help).description(help.device);
  const joining = (name: string, description: string): Command =>
    device
      .command(name)
      .description(description)
      .requiredOption("--server <URL>", help.deviceServer)
      .requiredOption("--token <DEVICE_TOKEN>", help.token);
  const perform = (work: (code: typeof import("../device.ts"), signal: AbortSignal) => Promise<void>) =>
    interruptibly(async (signal) => work(await import("../device.ts"), signal));

  joining("browser", help.deviceBrowser).action((flags: DeviceFlags) =>
    perform((code, signal) => code.joinAsBrowser(flags, signal)),
  );
  joining("appium", help.deviceAppium)
    .argument("<URL>", help.appiumUrl)
    .option(...capabilitiesOption)
    .option(...grantOption)
    .action((url: string, flags: AppiumFlags) =>
      perform((code, signal) => code.joinByAppium(url, flags, signal)),
    );
  joining("adb", help.deviceAdb)
    .argument("[SERIAL]", help.serial)
    .option("--apk <FILE>", help.apk)
    .option("--no-portal", help.noPortal)
    .option(...installOption, collect)
    .option(...grantOption)
    .action((serial: string | undefined, flags: AdbFlags) =>
      perform((code, signal) => code.joinByAdb(serial, flags, signal)),
    );
  device
    .command("list")
    .description(help.deviceList)
    .action(() => perform((code, signal) => code.listDevices(signal)));
};
