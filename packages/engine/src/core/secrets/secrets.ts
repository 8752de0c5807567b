import { isSecretName, lookUp, scanQuotes, soundsSecret, type Variables } from "@tapproof/cases";
import type { Screen, Transient } from "@tapproof/protocol";
import { maskScreen, maskTogether } from "./mask-screen.ts";
import { dots, isEveryday, isShort, Matcher, replaceSpans, type Span } from "./matcher.ts";
import { shapedName, shapedValues } from "./shape.ts";

export { dots, soundsSecret };

const mostRemembered = 20_000;
const reference = /\$\{[^{}$\n]{1,100}\}/g;

/** The secrets that a case knows of so far. In text, each is replaced by its variable's name, or else by dots. */
export class Secrets {
  readonly names = new Set<string>();
  /** Each value, with its variable's name unless a step wrote it out. */
  readonly values = new Map<string, string | undefined>();
  /** Grows whenever masking may give another answer. */
  version = 0;
  private readonly matcher = new Matcher();
  private readonly declared = new Set<string>();
  /** The names by which a model knows the passwords that free-form steps write out. */
  private readonly aliases = new Map<string, string>();
  /** Most of a screen is the same from one step to the next. */
  private readonly masked = new Map<string, string>();
  private screens = new WeakMap<Screen, Screen>();

  constructor(variables: Variables, named: readonly string[] = []) {
    this.declare(named);
    this.learn(variables);
  }

  /** These variables are secret, whenever they get a value. */
  declare(names: readonly string[]): void {
    for (const name of names) this.declared.add(name);
  }

  /** A name that is declared also covers that field of an account, as in `buyer.card`. */
  isSecret(name: string): boolean {
    return this.declared.has(name) || this.declared.has(name.replace(/^[^.]*\./, "")) || soundsSecret(name);
  }

  learn(variables: Variables): void {
    for (const [name, value] of Object.entries(variables)) if (this.isSecret(name)) this.add(value, name);
  }

  add(value: string, name?: string): void {
    if (name !== undefined) this.names.add(name);
    const isNew = !this.values.has(value);
    if (!value || !(isNew || (name !== undefined && this.values.get(value) === undefined))) return;
    if (isNew) this.matcher.add(value);
    this.values.set(value, name);
    this.changed();
  }

  /** Takes a password that a free-form step writes out, and gives it a name that a model can type it by. */
  addWritten(value: string): void {
    this.add(value);
    if (this.nameOf(value) !== undefined) return;
    this.aliases.set(value, `written password${this.aliases.size > 0 ? ` ${this.aliases.size + 1}` : ""}`);
    this.changed();
  }

  /** The values behind the names that `addWritten` gave. */
  get written(): Variables {
    return Object.fromEntries([...this.aliases].map(([value, alias]) => [alias, value]));
  }

  /** What lies within a variable's name is left alone, so masking a text twice changes nothing. */
  find(text: string, wanted?: (value: string) => boolean): Span[] {
    const spans = this.matcher.find(text, wanted);
    if (spans.length === 0 || !text.includes("${")) return spans;
    const inName = new Uint8Array(text.length);
    for (const { 0: whole, index } of text.matchAll(reference))
      inName.fill(1, index + 2, index + whole.length - 1);
    return spans.filter(({ start, end }) => inName.subarray(start, end).includes(0));
  }

  mask(text: string): string {
    if (this.values.size === 0) return text;
    const masked = this.masked.get(text) ?? replaceSpans(text, this.find(text), this.maskOf);
    if (this.masked.size >= mostRemembered) this.masked.clear();
    this.masked.set(text, masked);
    return masked;
  }

  /** For text that has numbers of our own in it, which a short secret would match by chance. */
  maskLong(text: string): string {
    const spans = this.find(text, (value) => !isShort(value));
    return replaceSpans(text, spans, this.maskOf);
  }

  /** Masks a goal. Each name stands for the exact spelling that it replaced, since the agent may type it. */
  maskGoal(goal: string): string {
    return replaceSpans(goal, this.find(goal), (span) => {
      const [name, seen] = [this.nameOf(span.value), goal.slice(span.start, span.end)];
      const shaped = name && seen !== span.value.trim() && shapedName(name, span.value, seen);
      return shaped ? `\${${shaped}}` : this.maskOf(span);
    });
  }

  /** Puts the values back for the names that `maskGoal` made up. The names of variables stay. */
  unmaskGoal(text: string, variables: Variables): string {
    const { written } = this;
    const values = { ...written, ...shapedValues(text, { ...variables, ...written }) };
    return text.replace(
      reference,
      (whole) => lookUp(whole.slice(2, -1), values)?.replace(/\$+(?=\{)/g, "$&$&") ?? whole,
    );
  }

  /**
   * Where a step spells a secret out. One that may be an everyday word or number counts only where it is all of a
   * quoted text, and never as the name of a field.
   */
  findWritten(step: string): Span[] {
    const spans = this.find(step);
    const quoted = new Map(spans[0] && scanQuotes(step).quoted.map(({ start, end }) => [start + 1, end - 1]));
    return spans.filter(({ start, end, value }) => {
      const isVariable = this.values.get(value) !== undefined;
      if (isVariable && isSecretName(value)) return false;
      if (isVariable ? isEveryday(value) : isShort(value)) return quoted.get(start) === end;
      return !/^[a-z]+$/i.test(value) || !/[a-z]/i.test(step.charAt(start - 1) + step.charAt(end));
    });
  }

  maskWritten(step: string): string {
    return replaceSpans(step, this.findWritten(step), (span) =>
      this.values.get(span.value) === undefined ? dots : this.maskOf(span),
    );
  }

  /** A node that shows no secret stays the same object. */
  maskScreen(screen: Screen): Screen {
    if (this.values.size === 0) return screen;
    const masked = this.screens.get(screen) ?? maskScreen(screen, this);
    this.screens.set(screen, masked);
    return masked;
  }

  maskLog(transients: readonly Transient[]): Transient[] {
    if (this.values.size === 0) return [...transients];
    const texts = maskTogether(
      transients.map(({ text }) => text),
      this,
    );
    return transients.map((entry, at) => ({ ...entry, text: texts[at] ?? "" }));
  }

  /** The name by which a model knows a secret. */
  nameOf(value: string): string | undefined {
    return this.values.get(value) ?? this.aliases.get(value);
  }

  /** The text that replaces a secret. */
  readonly maskOf = ({ value }: Span): string => {
    const name = this.nameOf(value);
    return name === undefined ? dots : `\${${name}}`;
  };

  private changed(): void {
    this.version++;
    this.masked.clear();
    this.screens = new WeakMap();
  }
}
