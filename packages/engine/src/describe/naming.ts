import { interpolate, lookUp, type Variables, variablesIn } from "@tapproof/cases";
import { textKey } from "@tapproof/protocol";
import { digest } from "../core/digest.ts";
import { isEveryday, isShort, type Span } from "../core/secrets/matcher.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import { shapedName, shapedValues, withoutShape } from "../core/secrets/shape.ts";
import { contains } from "../locate/wording.ts";

/** A value this short is taken for a variable's only in a step that names the variable. */
const shortestGuessed = 4;
/** Stands for a password that the step writes out, by its place in the step. */
const partOfStep = /^step (\d+)-(\d+)$/;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const isTelling = (value: string): boolean => value.length >= shortestGuessed || /\p{sc=Han}{2}/u.test(value);

/** A pattern for a value that never matches inside a word or a number. */
function whole(value: string): string {
  const start = /^\d/.test(value) ? "(?<!\\d[.,]?)" : /^[a-z]/i.test(value) ? "(?<![a-z])" : "";
  const end = /\d$/.test(value) ? "(?![.,]?\\d)" : /[a-z]$/i.test(value) ? "(?![a-z])" : "";
  return start + escaped(value) + end;
}

interface Named {
  start: number;
  end: number;
  name: string;
}

/** Turns what a step saw and typed into text with variables by name, and back. */
export class Naming {
  constructor(
    readonly step: string,
    private readonly variables: Variables,
    private readonly secrets: Secrets,
    /** The variables that earlier steps named. */
    private readonly earlier: readonly string[] = [],
  ) {}

  /** What `interpolate` needs for these texts. */
  valuesFor(text: string): Variables {
    const names = variablesIn(text);
    const written = names.map(withoutShape).flatMap((name) => {
      const [, from, to] = partOfStep.exec(name) ?? [];
      return from ? [[name, this.step.slice(Number(from), Number(to))]] : [];
    });
    if (written.length === 0 && names.every((name) => withoutShape(name) === name)) return this.variables;
    const values = { ...this.variables, ...Object.fromEntries(written) };
    return { ...values, ...shapedValues(text, values) };
  }

  fill(text: string): string {
    return interpolate(text, this.valuesFor(text));
  }

  /** `exactly` is for what is typed, where letter case matters. */
  name(text: string, exactly = false): string {
    const isTyped = exactly && this.secrets.values.has(text);
    const spans = isTyped ? [{ start: 0, end: text.length, value: text }] : this.secretsIn(text);
    const found = [...this.variablesSeen(text, exactly), ...this.secretsSeen(text, exactly, spans)];
    const plain = (piece: string, beforeName: boolean): string =>
      piece.replace(beforeName ? /\$+(?=\{|$)/g : /\$+(?=\{)/g, "$&$&");
    let [named, from] = ["", 0];
    for (const { start, end, name } of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (start < from) continue;
      named += `${plain(text.slice(from, start), true)}\${${name}}`;
      from = end;
    }
    return named + plain(text.slice(from), false);
  }

  /** For a text that has its variables by name already, but was recorded before one of `values` was secret. */
  nameSecrets(text: string, values: ReadonlySet<string>): string {
    const seen = this.secretsSeen(
      text,
      true,
      this.secretsIn(text).filter(({ value }) => values.has(value)),
    );
    const pieces = seen.map(
      ({ start, name }, at) =>
        `${text.slice(seen[at - 1]?.end ?? 0, start).replace(/\$+$/, "$&$&")}\${${name}}`,
    );
    return pieces.join("") + text.slice(seen.at(-1)?.end ?? 0);
  }

  /**
   * The secrets in a text that a recording must not hold. A short one, or an everyday word in another spelling, is
   * there by chance if the step has it in plain sight, or if only another step writes it out.
   */
  secretsIn(text: string): Span[] {
    const { secrets, step } = this;
    return secrets.find(text).filter(({ start, end, value }) => {
      const seen = text.slice(start, end);
      if (!isEveryday(value) || (seen === value && !isShort(value))) return true;
      if (secrets.values.get(value) === undefined) return this.placeInStep(value) !== undefined;
      return !contains(secrets.maskWritten(step), seen);
    });
  }

  /** Digests of the variables that a take does not carry by name, or not for certain, and of those in `also`. */
  unnamedIn(
    acting: readonly string[],
    checks: readonly string[],
    also: readonly string[],
  ): Record<string, string> | undefined {
    // The 2 of "Buy 2 soups" is not the 2 of "2 for 1", but the 2 of "Open order 2" is that of "Order 2".
    const isByChance = (text: string, name: string): boolean => {
      const words = text.replace(/\$\{[^}]*\}/g, " ").match(/\p{sc=Han}|\p{L}+/gu);
      return (
        /^\d{1,2}$/.test(this.valueNamed(name)) &&
        words !== null &&
        !words.some((word) => contains(this.step, word))
      );
    };
    const used = new Set([
      ...acting.flatMap((text) => variablesIn(text).filter((name) => !isByChance(text, name))),
      ...checks.flatMap(variablesIn),
    ]);
    const isPlain = (name: string): boolean => !this.secrets.names.has(withoutShape(name));
    const own = variablesIn(this.step).filter(isPlain);
    const tooShort = this.earlier.filter((name) => {
      const value = this.valueNamed(name);
      return (
        !contains(this.step, value) &&
        [...acting, ...checks].some((text) => contains(text.replace(/\$\{[^}]*\}/g, " "), value))
      );
    });
    const hasTwin = (name: string): boolean =>
      own.some((other) => other !== name && this.valueNamed(other) === this.valueNamed(name));
    const bound = [...own.filter((name) => !used.has(name) || hasTwin(name)), ...tooShort, ...also].filter(
      isPlain,
    );
    if (bound.length === 0) return undefined;
    return Object.fromEntries(bound.map((name) => [name, digest(this.valueNamed(name))]));
  }

  hasValues(digests: Record<string, string> = {}): boolean {
    return Object.entries(digests).every(([name, known]) => digest(this.valueNamed(name)) === known);
  }

  private valueNamed(name: string): string {
    return lookUp(name, this.variables) ?? "";
  }

  private variablesSeen(text: string, exactly: boolean): Named[] {
    const { step, secrets } = this;
    const own = variablesIn(step);
    const known = [...own, ...this.earlier]
      .filter((name) => !secrets.names.has(name))
      .map((name) => ({ name, value: this.valueNamed(name) }))
      .filter(({ name, value }) => own.includes(name) || (isTelling(value) && !contains(step, value)))
      .filter(({ value }) => value.trim())
      .sort((a, b) => b.value.length - a.value.length);
    if (known.length === 0) return [];
    const pattern = new RegExp(known.map(({ value }) => `(${whole(value)})`).join("|"), exactly ? "g" : "gi");
    return [...text.matchAll(pattern)].flatMap((match) => {
      const found = known[match.slice(1).findIndex((group) => group !== undefined)];
      return found ? { start: match.index, end: match.index + match[0].length, name: found.name } : [];
    });
  }

  private placeInStep(value: string): { name: string; value: string } | undefined {
    const { step, secrets } = this;
    const span = secrets.find(step).find((one) => one.value === value);
    return span && { name: `step ${span.start}-${span.end}`, value: step.slice(span.start, span.end) };
  }

  private secretsSeen(text: string, exactly: boolean, spans: Span[]): Named[] {
    const { secrets } = this;
    return spans.flatMap(({ start, end, value: secret }) => {
      const given = secrets.values.get(secret);
      const source = given === undefined ? this.placeInStep(secret) : { name: given, value: secret };
      if (!source) return [];
      const [seen, { name, value }] = [text.slice(start, end), source];
      // A step that a person records has no text of its own yet, and may hold only the names of variables.
      const isSame = this.step === "" || (exactly ? seen === value : textKey(seen) === textKey(value));
      const spelled = isSame ? name : shapedName(name, value, seen);
      return spelled === undefined ? [] : { start, end, name: spelled };
    });
  }
}
