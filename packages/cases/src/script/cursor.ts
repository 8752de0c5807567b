import { type Message, MessageError, message } from "@tapproof/messages";
import { scanQuotes } from "../grammar/quotes.ts";
import { excerpt } from "../problems.ts";
import { narrow } from "../values/width.ts";

/** A step that clearly names a phone, runs a flow or sends a request, but cannot be run as written. */
export class InvalidStep extends MessageError {
  constructor(
    reason: Message,
    readonly remedy: Message,
  ) {
    super(reason);
  }

  get explanation(): Message {
    return message("sentences", { parts: [this.reason, this.remedy] });
  }
}

/** Reads a sentence of any number of clauses from left to right. Patterns start with `^`. */
export class Cursor {
  private rest: string;

  constructor(text: string) {
    this.rest = text.trim();
  }

  get atEnd(): boolean {
    return /^[.。．;；]*$/.test(this.rest);
  }

  /** Words are matched whatever their width. Narrowing keeps a text's length. */
  words(pattern: RegExp): RegExpExecArray | undefined {
    const found = pattern.exec(narrow(this.rest.slice(0, 200))) ?? undefined;
    if (found) this.cut(found[0].length);
    return found;
  }

  /** Exactly as written. */
  raw(pattern: RegExp): string | undefined {
    const found = pattern.exec(this.rest)?.[0];
    return found === undefined ? undefined : this.cut(found.length);
  }

  quoted(): string | undefined {
    const [first] = scanQuotes(this.rest).quoted;
    if (first?.start !== 0) return undefined;
    this.cut(first.end);
    return first.text;
  }

  /** A quoted text, or what needs no quotes: a variable, a number, true, false or null. */
  value(): string | undefined {
    return this.quoted() ?? this.raw(/^(?:\$\{[^{}$]+\}|(?:-?\d+(?:\.\d+)?|true|false|null)(?!\w))/);
  }

  /** An object or an array, up to its closing bracket. */
  brackets(): string | undefined {
    if (!/^[[{]/.test(this.rest)) return undefined;
    let depth = 0;
    for (const { 0: token, index } of this.rest.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]/g)) {
      if (token.length === 1) depth += "[{".includes(token) ? 1 : -1;
      if (depth === 0) return this.cut(index + 1);
    }
    return undefined;
  }

  /** Skips the comma or conjunction between two clauses. */
  skipConjunction(): void {
    this.words(/^[,;、]?\s*(?:(?:and then|and|then|with)\b|并且|并|然后|且|和)?/i);
  }

  refuse(remedy: Message): never {
    // What follows a quote or a bracket may be a password.
    const words = excerpt(this.rest.replace(/(?<=.)["'“「【{[].*/s, "…"));
    throw new InvalidStep(
      this.atEnd ? message("step.ends-too-soon") : message("step.unreadable-from", { words }),
      remedy,
    );
  }

  private cut(length: number): string {
    const taken = this.rest.slice(0, length);
    this.rest = this.rest.slice(length).trimStart();
    return taken;
  }
}
