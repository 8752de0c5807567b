import type { StepResult } from "@tapproof/results";
import { exitCodes } from "../exit-codes.ts";

/** A QR code is white on black whatever the theme, since a camera may not read its negative. */
const styles = { passed: 32, failed: 31, error: 33, skipped: 2, manual: 2, dim: 2, bold: 1, qrCode: "97;40" };

/** Escape sequences, line breaks, and the marks that reverse the order of what follows. */
const controls = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export type Piece = string | [style: keyof typeof styles, text: string];

export interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Text from a screen or a file must not move the cursor or forge a line, so controls are spelled out. */
export function neutralise(text: string): string {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The only way that text reaches a person's terminal. */
export class Terminal {
  /** Whether a line can be drawn again in place. */
  readonly live: boolean;
  private readonly output: Output;
  private readonly coloured: boolean;
  private statusShown = false;

  constructor(output: Output, env: NodeJS.ProcessEnv = process.env) {
    this.output = output;
    this.live = output.isTTY === true && env.TERM !== "dumb";
    this.coloured = this.live && !env.NO_COLOR;
  }

  line(...pieces: Piece[]): void {
    this.clearStatus();
    this.output.write(`${this.render(pieces)}\n`);
  }

  paragraph(text: string): void {
    for (const line of text.split("\n")) this.line(line);
  }

  /** A line that the next one replaces. Wrapping is off for it, so that it stays one row in any script. */
  status(...pieces: Piece[]): void {
    this.output.write(`\r\x1b[2K\x1b[?7l${this.render(pieces)}\x1b[?7h`);
    this.statusShown = true;
  }

  clearStatus(): void {
    if (this.statusShown) this.output.write("\r\x1b[2K");
    this.statusShown = false;
  }

  private render(pieces: Piece[]): string {
    return pieces
      .map((piece) => {
        if (typeof piece === "string") return neutralise(piece);
        const text = neutralise(piece[1]);
        return this.coloured ? `\x1b[${styles[piece[0]]}m${text}\x1b[0m` : text;
      })
      .join("");
  }
}

/** A word, not only a colour or a symbol, so that a log can be searched. */
export function statusLabel(status: StepResult["status"] | "manual"): Piece {
  return [status, status.padEnd(8)];
}

export function duration(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** With `| head`, or a closed window, the run must still close its browser and write its reports. */
export function outliveReaders(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.off("error", unlessGone).on("error", unlessGone);
}

function unlessGone(error: NodeJS.ErrnoException): void {
  // A server whose log is on a full disk must go on, but no command may seem to have written what it could not.
  if (error.code === "ENOSPC") process.off("exit", tellOfLostOutput).on("exit", tellOfLostOutput);
  else if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
}

function tellOfLostOutput(): void {
  console.error("Some of the output could not be written: no space left on device.");
  process.exitCode = exitCodes.error;
}
