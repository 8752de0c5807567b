import { type Message, message } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import type { Report } from "../problems.ts";
import { parseAction, parseExpectation } from "../steps/parse.ts";
import { NUMBERING } from "../steps/read-step.ts";
import { actionKey, canonicalKey, expectKey, holdsSteps } from "./keys.ts";
import {
  closesQuoteAsTyped,
  holdsValue,
  opensQuote,
  refuseHash,
  repairValue,
  splitQuoted,
  staysOpen,
} from "./scalars.ts";
import { writeInstead, yamlQuoted } from "./source.ts";

const keyed = /^(?<key>[\p{L}_][\p{L}\p{N}_ .-]{0,99}?) ?(?:(?<proper>:(?:[ \t]+|$))|(?::(?!\/)|：)[ \t]*)/u;
const bullet = /^[-–—－•](?!--)/;
const numbered = new RegExp(`^${NUMBERING}`, "i");
const ignorable = /^\s*(?:#|$)/;
const maxRepairedLength = 2 * suiteLimits.maxStepLength;

/** What the lines beneath an open key or list entry are. */
type Holds = "steps" | "pools" | "values" | "keys" | "text";

const heldByEntry: Partial<Record<Holds, Holds>> = { steps: "keys", pools: "values" };

interface Parent {
  indent: number;
  isKey: boolean;
  holds: Holds;
}

/** The value that the last line ended with. */
interface Value {
  /** Lines indented beyond this go on with it. */
  indent: number;
  /** Whether it is in YAML's own multi-line syntax, whose lines are not ours to touch. */
  isOpen: boolean;
  /** For a step, the column of its dash. */
  dash?: number;
}

/**
 * Steps are full of quotes, colons and hashes, all of which mean something to YAML. Where a line can mean
 * only one thing, it is rewritten as YAML wants it. Where it is in doubt, it is reported. Lines keep their numbers.
 */
export function repairLines(lines: string[], report: Report): string[] {
  const uncommented = lines.map((line) => (/^\s*\/\//.test(line) ? "" : line));
  const first = uncommented.find((line) => !ignorable.test(line) && !line.startsWith("---"));
  // JSON needs no repair, but for the comment lines that its editors allow.
  if (first && /^\s*[{[]/.test(first)) return uncommented;
  const repairer = new Repairer(lines, report);
  return lines.map((line, index) => repairer.repair(line, index + 1));
}

class Repairer {
  private readonly parents: Parent[] = [];
  private value: Value | undefined;
  private number = 0;

  constructor(
    private readonly lines: string[],
    private readonly report: Report,
  ) {}

  repair(written: string, number: number): string {
    this.number = number;
    const { value } = this;
    if (value?.isOpen && (ignorable.test(written) || written.search(/[^ ]/) > value.indent)) return written;
    let content = written.trimStart();
    if (ignorable.test(content)) return content;
    let indent = this.measure(written.slice(0, -content.length), content);

    const corrected =
      value?.dash === undefined ? undefined : misplacedStep(content, indent, value.dash, value);
    if (corrected && value?.dash !== undefined) {
      const remedy = writeInstead(" ".repeat(value.dash) + corrected);
      this.refuse(indent, message("yaml.step-misaligned"), remedy);
      [indent, content] = [value.dash, corrected];
    } else if (value && indent > value.indent) return " ".repeat(indent) + content;

    this.value = undefined;
    return " ".repeat(indent) + this.entry(content, indent);
  }

  /** A no-break space, as pasted from a web page, is as wide as a space. How wide a tab is, only its writer knows. */
  private measure(margin: string, content: string): number {
    const indent = margin.replace(/[\t\u3000]/g, "  ").length;
    if (indent > margin.length) {
      const culprit = margin.includes("\t") ? "yaml.tab-indent" : "yaml.wide-space-indent";
      const remedy = writeInstead(" ".repeat(indent) + content);
      this.refuse(0, message(culprit), remedy);
    }
    return indent;
  }

  private entry(written: string, indent: number): string {
    const startsEntry = bullet.test(written) || numbered.test(written);
    const { holds = "keys", indent: parentIndent = -1 } = this.parentAt(indent, startsEntry) ?? {};
    const lacksDash = holds === "steps" && startsEntry && !/^-(?:[ \t]|$)/.test(written);
    const content = lacksDash ? `- ${written.replace(bullet, "").trimStart()}` : written;

    const dash = /^-(?:[ \t]+|$)/.exec(content)?.[0] ?? "";
    if (dash) this.parents.push({ indent, isKey: false, holds: heldByEntry[holds] ?? holds });
    const start = indent + dash.length;
    const rest = content.slice(dash.length);
    const stepDash = holds === "steps" && dash ? indent : undefined;

    const head = keyed.exec(rest);
    const { key = "", proper } = head?.groups ?? {};
    if (head && isKey(key, proper !== undefined, rest, holds, dash !== "")) {
      this.parents.push({
        indent: start,
        isKey: true,
        holds: heldBy(key, dash && holds === "pools" ? "values" : holds),
      });
      const text = this.scalar(rest.slice(head[0].length), start + head[0].length, start, stepDash);
      return dash + (proper ? head[0] : `${key}: `) + text;
    }
    if (rest.startsWith("- ") || hasQuotedKey(rest, holds)) return content;
    if (dash && (holds === "steps" || holds === "text" || staysOpen(rest))) {
      return dash + this.scalar(rest, start, indent, stepDash);
    }
    return holds === "steps" || holds === "text" ? this.scalar(rest, start, parentIndent) : content;
  }

  private parentAt(indent: number, startsEntry: boolean): Parent | undefined {
    for (let top = this.parents.at(-1); top; top = this.parents.at(-1)) {
      // A list may stand at the same column as its key.
      if (top.indent < indent || (top.indent === indent && top.isKey && startsEntry)) return top;
      this.parents.pop();
    }
    return undefined;
  }

  private scalar(text: string, offset: number, indent: number, dash?: number): string {
    if (text.length > maxRepairedLength) {
      this.value = { indent, isOpen: true };
      return text;
    }
    if (!holdsValue(text)) return text;
    if (opensQuote(text) && this.nextIndent() <= indent) {
      const remedy = message("yaml.quote-open-fix", { quote: text.charAt(0) });
      if (!closesQuoteAsTyped(text)) this.refuse(offset, message("yaml.quote-open"), remedy);
      return yamlQuoted(text.trimEnd());
    }
    this.value = { indent, isOpen: staysOpen(text), dash };
    return repairValue(text, () =>
      refuseHash(this.lines, { line: this.number, column: offset + 1 }, this.report),
    );
  }

  private nextIndent(): number {
    for (let index = this.number; index < this.lines.length; index++) {
      const indent = this.lines[index]?.search(/\S/) ?? -1;
      if (indent >= 0) return indent;
    }
    return -1;
  }

  private refuse(offset: number, cause: Message, remedy: Message): void {
    this.report({ line: this.number, column: offset + 1 }, cause, remedy);
  }
}

/** The line as a step of its own, if YAML would join it to the step before or refuse it. */
function misplacedStep(content: string, indent: number, dash: number, value: Value): string | undefined {
  if (content.startsWith("- ")) return indent > dash ? content : undefined;
  if (indent < dash || bullet.test(content) || /^(?:---|\.\.\.)/.test(content)) return undefined;
  const key = keyed.exec(content)?.groups?.key;
  const followsBareStep = value.indent === dash;
  if (key && expectKey.test(key)) return indent === dash || followsBareStep ? `- ${content}` : undefined;
  const mayBeKey =
    key !== undefined || splitQuoted(content)?.after.startsWith(":") || content.startsWith("<<");
  return indent === dash && !mayBeKey && !numbered.test(content) ? `- ${content}` : undefined;
}

function isKey(key: string, hasProperColon: boolean, text: string, holds: Holds, inEntry: boolean): boolean {
  if (holds === "text") return hasProperColon && !key.includes(" ");
  if (holds !== "steps" || expectKey.test(key)) return true;
  if (actionKey.test(key)) return hasProperColon || text.startsWith(`${key}：`);
  // Among steps, one word before a colon is a key, if a misspelt one. Several words are a sentence.
  if (!hasProperColon || (inEntry && key.includes(" "))) return false;
  return parseAction(text).kind !== "literal" && parseExpectation(text).kind !== "literal";
}

function hasQuotedKey(text: string, holds: Holds): boolean {
  const { inside = "", after = "" } = splitQuoted(text.slice(0, maxRepairedLength)) ?? {};
  return /^:(?:\s|$)/.test(after) && (holds !== "steps" || expectKey.test(inside) || actionKey.test(inside));
}

function heldBy(key: string, within: Holds): Holds {
  if (within === "values") return "text";
  if (within === "pools") return "values";
  if (holdsSteps(key) || actionKey.test(key)) return "steps";
  const name = canonicalKey(key);
  if (name === "accounts") return "pools";
  if (["variables", "data", "files"].includes(name ?? "")) return "values";
  return name === undefined || ["cases", "interrupts", "flows"].includes(name) ? "keys" : "text";
}
