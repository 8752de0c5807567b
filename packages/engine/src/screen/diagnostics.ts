import { type Diagnostic, diagnosticLimits, type Sighting } from "@tapproof/protocol";
import { dots, type Secrets } from "../core/secrets/secrets.ts";

/** What an app is apt to log, though no case names it: the query of a URL, a bearer token, and a JWT. */
function withoutCredentials(text: string): string {
  return text
    .replace(/\b((?:https?|wss?):\/\/)[^\s/@]{1,200}@/g, "$1")
    .replace(/\b((?:https?|wss?):\/\/[^\s?#'"]{1,300})[?#][^\s'")]+/g, "$1")
    .replace(/\b(Bearer) [\w.~+/=-]{8,}/gi, `$1 ${dots}`)
    .replace(/\beyJ[\w-]+\.[\w-]+\.[\w-]*/g, dots);
}

/** Gathers a device's console and network errors, each once, until a step takes them. */
export class DiagnosticLog {
  private serial = 0;
  private entries: Diagnostic[] = [];

  constructor(private readonly secrets: Secrets) {}

  see({ diagnostics = [] }: Pick<Sighting, "diagnostics">): void {
    for (const { serial, answer: _answer, ...entry } of diagnostics.slice(0, diagnosticLimits.perAction)) {
      if (serial <= this.serial) continue;
      this.serial = serial;
      this.entries.push(entry);
    }
  }

  /** What has come since this was last called, with no secret in it, and repeats counted. */
  take(): Diagnostic[] {
    const clean = (text: string): string => {
      const { characters } = diagnosticLimits;
      const masked = withoutCredentials(this.secrets.mask(text).slice(0, 4 * characters));
      return masked.length > characters ? `${masked.slice(0, characters)}…` : masked;
    };
    const distinct = new Map<string, Diagnostic>();
    for (const { kind, message, source } of this.entries.splice(0)) {
      const entry = { kind, message: clean(message), ...(source && { source: clean(source) }) };
      const key = JSON.stringify(entry);
      const known = distinct.get(key);
      if (known) known.count = (known.count ?? 1) + 1;
      else if (distinct.size < diagnosticLimits.perStep) distinct.set(key, entry);
    }
    return [...distinct.values()];
  }
}
