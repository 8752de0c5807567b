import { type Message, say } from "@tapproof/messages";
import type { StepResult } from "@tapproof/results";
import { displayWidth, language } from "../language/language.ts";
import { neutralise } from "./streams.ts";
import { t } from "./strings.ts";

/** A QR code is white on black whatever the theme, since a camera may not read its negative. */
const styles = { passed: 32, failed: 31, error: 33, skipped: 2, manual: 2, dim: 2, bold: 1, qrCode: "97;40" };

/** A message is worded in the user's language. */
export type Text = string | Message;
export type Piece = Text | [style: keyof typeof styles, text: Text];

export interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

export function inWords(text: Text): string {
  return typeof text === "string" ? text : say(text, language);
}

/** The text, filled with spaces to a column's width. */
export function padded(text: Text, columns: number): string {
  const words = inWords(text);
  return words + " ".repeat(Math.max(0, columns - displayWidth(words)));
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

  paragraph(text: Text): void {
    for (const line of inWords(text).split("\n")) this.line(line);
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
        if (!Array.isArray(piece)) return neutralise(inWords(piece));
        const text = neutralise(inWords(piece[1]));
        return this.coloured ? `\x1b[${styles[piece[0]]}m${text}\x1b[0m` : text;
      })
      .join("");
  }
}

/** A word, not only a colour or a symbol, so that a log can be searched. */
export function statusLabel(status: StepResult["status"] | "manual"): Piece {
  return [status, padded(t[status], 8)];
}

export const duration: (ms: number) => Message = t.duration;
