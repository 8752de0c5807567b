import { exitCodes } from "../exit-codes.ts";
import { inLanguage } from "../language/language.ts";

/** Escape sequences, line breaks, and the marks that reverse the order of what follows. */
const controls = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a screen or a file must not move the cursor or forge a line, so controls are spelled out. */
export function neutralise(text: string): string {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** With `| head`, or a closed window, the run must still close its browser and write its reports. */
export function ignoreClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.off("error", onWriteError).on("error", onWriteError);
}

function onWriteError(error: NodeJS.ErrnoException): void {
  // A server whose log is on a full disk must go on, but no command may seem to have written what it could not.
  if (error.code === "ENOSPC") process.off("exit", reportLostOutput).on("exit", reportLostOutput);
  else if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
}

function reportLostOutput(): void {
  console.error(
    inLanguage<string>(
      "Some of the output could not be written: no space left on device.",
      "部分输出未能写入：磁盘空间不足。",
    ),
  );
  process.exitCode = exitCodes.error;
}
