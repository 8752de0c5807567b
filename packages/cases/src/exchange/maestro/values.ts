import { MessageError, message } from "@tapproof/messages";
import type { Tree } from "../../file/tree.ts";
import { ordinal } from "../../grammar/print-parts.ts";
import { scanQuotes } from "../../grammar/quotes.ts";

/** Why a command cannot be run with the meaning that Maestro gives it. */
export class Unsupported extends MessageError {}

export type Env = ReadonlyMap<string, string>;

/** A command's arguments. One that is never asked for is unsupported, so none can be passed over. */
export class Arguments {
  private readonly unread: Map<string, Tree>;

  /** `main` is the key that a bare value stands for. */
  constructor(
    tree: Tree | undefined,
    readonly env: Env,
    main = "value",
  ) {
    const isBare =
      tree && tree.kind !== "map" && !(tree.kind === "text" && tree.text === "" && tree.style === "plain");
    this.unread = new Map(
      tree?.kind === "map"
        ? tree.entries.map(({ key, value }) => [key, value])
        : isBare
          ? [[main, tree]]
          : [],
    );
  }

  tree(key: string): Tree | undefined {
    const tree = this.unread.get(key);
    this.unread.delete(key);
    return tree;
  }

  /** `${NAME}` stays a variable, or takes the value that a runFlow gave it. Any other `${…}` is JavaScript. */
  text(key: string): string | undefined {
    const tree = this.tree(key);
    if (!tree) return undefined;
    if (tree.kind !== "text") throw new Unsupported(message("maestro.not-one-value", { key }));
    return tree.text.replace(/(\\?)\$\{([^{}]*)\}?/g, (whole, escaped: string, name: string) => {
      if (escaped) return `$${whole.slice(1)}`;
      if (!/^[A-Za-z_]\w*$/.test(name.trim()))
        throw new Unsupported(message("maestro.javascript", { text: whole }));
      return this.env.get(name.trim()) ?? whole;
    });
  }

  flag(key: string): boolean | undefined {
    const text = this.text(key);
    if (text !== undefined && !/^(?:true|false)$/i.test(text))
      throw new Unsupported(message("maestro.not-a-flag", { key }));
    return text === undefined ? undefined : /^true$/i.test(text);
  }

  count(key: string): number | undefined {
    const text = this.text(key)?.replaceAll("_", "");
    if (text !== undefined && !/^-?\d+$/.test(text))
      throw new Unsupported(message("maestro.not-a-count", { key }));
    return text === undefined ? undefined : Number(text);
  }

  keys(): string[] {
    return [...this.unread.keys()];
  }

  /** For what only tunes Maestro's own waiting or logging. */
  skip(...keys: string[]): void {
    for (const key of keys) this.unread.delete(key);
  }

  finish(): void {
    const [key] = this.unread.keys();
    if (key !== undefined) throw new Unsupported(message("maestro.unknown-key", { key }));
  }
}

/** These are not the printer's marks, since a flow that is imported again must give the same steps as before. */
export function quoted(text: string): string {
  for (const marks of ['""', "“”", "「」", "«»"]) {
    const candidate = marks[0] + text + marks[1];
    if (!text.includes(marks.charAt(1)) && scanQuotes(candidate).quoted[0]?.text === text) return candidate;
  }
  throw new Unsupported(message("maestro.every-quote"));
}

interface Selector {
  /** As a step names it: `the 2nd "Add"`. */
  target: string;
  /** The pattern was `.*text.*`. */
  containing: boolean;
}

export function isPattern(text: string): boolean {
  return /\.[*+?]|[|\\^]|\[[^[\n]*\]|\{\d|\(\?|\?.|\)[*+?]|[a-z]\+[a-z]/.test(
    text.replace(/\$\{\w+\}|\\\W/g, "x"),
  );
}

/** Maestro's text is a regular expression, which also matches its own spelling: "Total ($5)" is plain. */
export function selectorOf(args: Arguments): Selector {
  const [written, index] = [args.text("text"), args.count("index")];
  if (written === undefined) {
    const [key] = args.keys().filter((name) => name !== "optional" && name !== "label");
    throw new Unsupported(key ? message("maestro.not-by-text", { key }) : message("maestro.no-target"));
  }
  const inner = /^(?:\(\?[is]+\))?\.\*(.+)\.\*$/.exec(written)?.[1];
  const pattern = (inner ?? written).replace(/^\(\?i\)/, "").replace(/^\^(.*)\$$/, "$1");
  if (isPattern(pattern)) throw new Unsupported(message("maestro.regular-expression", { text: written }));
  const text = quoted(pattern.replace(/\\(\W)/g, "$1"));
  if (index === undefined) return { target: text, containing: inner !== undefined };
  if (index < -1 || inner !== undefined) throw new Unsupported(message("maestro.index", { index }));
  return { target: `the ${ordinal.en(index < 0 ? -1 : index + 1)} ${text}`, containing: false };
}

export function targetOf(args: Arguments): string {
  const { target, containing } = selectorOf(args);
  if (containing) throw new Unsupported(message("maestro.partial-target"));
  return target;
}
