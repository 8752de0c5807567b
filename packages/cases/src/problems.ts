import { type Code, type Message, MessageError, message, say } from "@tapproof/messages";
import { closest, distance } from "fastest-levenshtein";
import type { Position } from "./suite.ts";

export interface Problem extends Position {
  file: string;
  cause: Message;
  remedy?: Message;
  /** `cause` and `remedy` in English. */
  message: string;
  suggestion?: string;
}

export type Report = (position: Position, cause: Message, remedy?: Message) => void;

export const startOfFile: Position = { line: 1, column: 1 };

const maxPrinted = 100;

/** A suite that cannot be run as written. */
export class SuiteError extends MessageError {
  override readonly name = "SuiteError";

  constructor(readonly problems: Problem[]) {
    const parts = problems
      .slice(0, maxPrinted)
      .map(({ file, line, column, cause, remedy }) =>
        message("suite.problem-at", { file, line, column, text: cause, remedy }),
      );
    if (problems.length > maxPrinted)
      parts.push(message("suite.more-problems", { count: problems.length - maxPrinted }));
    super(message("lines", { parts }));
  }
}

/** Gathers what is wrong with a file, so that it can all be put right in one go. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  constructor(readonly file: string) {}

  readonly report: Report = ({ line, column }, cause, remedy) => {
    const english = say(cause, "en");
    const advice = remedy && { remedy, suggestion: say(remedy, "en") };
    // Shared steps and aliases are visited once for each use.
    this.found.set(`${line}:${column}:${english}`, {
      file: this.file,
      line,
      column,
      cause,
      message: english,
      ...advice,
    });
  };

  /** For a problem after which reading cannot go on. */
  stop(position: Position, cause: Message, remedy: Message): never {
    this.report(position, cause, remedy);
    throw this.toError();
  }

  get any(): boolean {
    return this.found.size > 0;
  }

  toError(): SuiteError {
    return new SuiteError([...this.found.values()].sort((a, b) => a.line - b.line || a.column - b.column));
  }
}

/** The codes whose remedy is the same code with `-fix`, and takes no parameters. */
type Fixable = {
  [C in Code]: `${C}-fix` extends infer Fix extends Code
    ? Parameters<typeof message<Fix>> extends [Fix]
      ? C
      : never
    : never;
}[Code];

export function withFix<C extends Fixable>(
  ...cause: Parameters<typeof message<C>>
): [cause: Message, remedy: Message] {
  return [message<C>(...cause), { code: `${cause[0]}-fix` }];
}

/** A problem and its remedy, without its place in the file. */
export function explainProblem({ cause, remedy }: Problem): Message {
  return remedy ? message("sentences", { parts: [cause, remedy] }) : cause;
}

/** The candidate that `word` is probably a slip for. */
export function likelyMeant(word: string, candidates: string[]): string | undefined {
  if (candidates.length === 0 || word.length > 100) return undefined;
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  const best = closest(word.toLowerCase(), lowered);
  const allowed = Math.min(word.length - 1, word.length < 4 ? 1 : 2);
  return distance(word.toLowerCase(), best) <= allowed ? candidates[lowered.indexOf(best)] : undefined;
}

/** A user's text, cut to a length that suits a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}
