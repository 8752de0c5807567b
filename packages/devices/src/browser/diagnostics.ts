import { type Diagnostic, diagnosticLimits, type ToldDiagnostic } from "@tapproof/protocol";
import type { BrowserContext, Request } from "playwright-core";

/** The engine cuts a message shorter still, once it has taken the secrets out. */
const mostCharacters = 4 * diagnosticLimits.characters;

/** A query, a fragment or a user name may be a secret that no case has named. */
function bare(url: string): string {
  return /^(https?|wss?|file):/.test(url) ? url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//") : "";
}

/** The console and network errors of every tab and frame of a session. */
export class Diagnostics {
  private entries: ToldDiagnostic[] = [];
  private serial = 0;
  private told = 0;

  constructor(context: BrowserContext) {
    context.on("console", (entry) => {
      if (entry.type() !== "error" && entry.type() !== "assert") return;
      // The browser's own line for a request says less than ours.
      if (entry.text().startsWith("Failed to load resource:")) return;
      const { url, lineNumber } = entry.location();
      this.add("console", entry.text(), bare(url) && `${bare(url)}:${lineNumber + 1}`);
    });
    context.on("weberror", (thrown) => {
      const { name, message, stack = "" } = thrown.error();
      const [, url = "", line] = /^ +at (?:.* \()?(\S+):(\d+):\d+\)?$/m.exec(stack) ?? [];
      this.add("exception", name ? `${name}: ${message}` : message, bare(url) && `${bare(url)}:${line}`);
    });
    context.on("response", (response) => {
      if (response.status() >= 400) this.addRequest(response.request(), response.status());
    });
    context.on("requestfailed", (request) => {
      const { errorText = "no answer" } = request.failure() ?? {};
      // The page called it off itself, or was left.
      if (!errorText.includes("ERR_ABORTED")) this.addRequest(request, errorText);
    });
  }

  /** Called just before an action. Entries that no observation has reported yet are kept for the next. */
  begin(): void {
    this.entries = this.entries.filter(({ serial }) => serial > this.told);
  }

  tell(): ToldDiagnostic[] | undefined {
    this.told = this.serial;
    return this.entries.length > 0 ? [...this.entries] : undefined;
  }

  /** `outcome` is the HTTP status, or the browser's reason for getting none. */
  private addRequest(request: Request, outcome: number | string): void {
    const url = bare(request.url());
    if (!url || url.endsWith("/favicon.ico")) return;
    const answer =
      typeof outcome === "number" ? { url: url.slice(0, mostCharacters), status: outcome } : undefined;
    this.add("network", `${request.method()} ${url} → ${answer ? "HTTP " : ""}${outcome}`, undefined, answer);
  }

  private add(
    kind: Diagnostic["kind"],
    text: string,
    source?: string,
    answer?: ToldDiagnostic["answer"],
  ): void {
    if (this.entries.length >= diagnosticLimits.perAction) return;
    const message = text.length > mostCharacters ? `${text.slice(0, mostCharacters)}…` : text;
    this.entries.push({
      serial: ++this.serial,
      kind,
      message,
      ...(source && { source: source.slice(0, 300) }),
      ...(answer && { answer }),
    });
  }
}
