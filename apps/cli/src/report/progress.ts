import { causeOf, type RunEvent, textIn } from "@tapproof/results";
import { titleOf } from "@tapproof/runner";
import { language } from "../language/language.ts";
import { t } from "./strings.ts";
import { duration, type Piece, statusLabel, type Terminal, type Text } from "./terminal.ts";

const spinner = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const redrawMs = 100;

/** On a terminal, a line for each case and a live one for the step under way. In a log, a line for each step. */
export class Progress {
  private cases = 0;
  private readonly places = new Map<number, string>();
  /** For each running case, the status that each of its steps was printed with. */
  private readonly printed = new Map<number, Map<number, string>>();
  /** The events of later cases, until the current one ends. */
  private readonly held: RunEvent[] = [];
  /** The case that the live line is about. */
  private shown: number | undefined;
  private place = "";
  private note = "";
  private ticks = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly terminal: Terminal,
    private doing: Text = t.startingBrowser,
    private readonly interleaved = false,
  ) {}

  /** One worker begins a case while the last is still being watched. A log tells of them one after the other. */
  show(event: RunEvent): void {
    const [current] = this.terminal.live || this.interleaved ? [] : this.places.keys();
    if (current !== undefined && "case" in event && event.case !== current) {
      this.held.push(event);
      return;
    }
    this.showNow(event);
    if (event.type === "case-finished") for (const next of this.held.splice(0)) this.show(next);
  }

  private showNow(event: RunEvent): void {
    if (event.type === "run-started") this.cases = event.cases;
    if (event.type === "case-started")
      this.places.set(event.case, `[${event.case + 1}/${this.cases}] ${event.name}`);
    if ("case" in event && event.type !== "case-finished" && event.type !== "step-finished")
      this.shown = event.case;
    if (event.type === "case-restarted" || event.type === "case-finished") this.printed.delete(event.case);
    if (event.type === "case-finished") this.places.delete(event.case);
    this.place = this.places.get(this.shown ?? -1) ?? "";
    if (this.terminal.live) this.showLive(event);
    else this.showPlain(event);
  }

  stopping(): void {
    this.terminal.line(t.stopping);
  }

  end(): void {
    clearInterval(this.timer);
    this.terminal.clearStatus();
  }

  private showLive(event: RunEvent): void {
    this.timer ??= setInterval(() => {
      this.ticks += 1;
      this.draw();
    }, redrawMs);
    this.note = event.type === "step-note" ? `  ${textIn(language, event.note, event.noteMessage)}` : "";
    if (event.type === "case-started") this.doing = t.openingApp;
    if (event.type === "step-started") this.doing = event.text;
    if (event.type === "case-restarted") this.doing = t.startingAgain(causeOf(event));
    if (event.type === "case-finished") {
      const { status, notRun, name, durationMs } = event.result;
      this.terminal.line(statusLabel(notRun ?? status), `${name}  `, ["dim", duration(durationMs)]);
      if (event.case === this.shown) this.doing = "";
    } else this.draw();
  }

  private draw(): void {
    const frame = spinner.charAt(this.ticks % spinner.length);
    this.terminal.status(`${frame} `, ["bold", this.place], "  ", this.doing, ["dim", this.note]);
  }

  /** A step that finishes again is printed again only if its verdict has changed. */
  private isNews(event: Extract<RunEvent, { type: "step-finished" }>): boolean {
    const printed = this.printed.get(event.case) ?? new Map<number, string>();
    if (event.abandoned || printed.get(event.index) === event.result.status) return false;
    this.printed.set(event.case, printed.set(event.index, event.result.status));
    return true;
  }

  private showPlain(event: RunEvent): void {
    // Where cases run at once, each line says whose it is.
    const whose =
      this.interleaved && "case" in event && event.type !== "case-started" ? `[${event.case + 1}] ` : "";
    const terminal = { line: (...pieces: Piece[]) => this.terminal.line(whose, ...pieces) };
    if (event.type === "case-started") terminal.line(this.place);
    if (event.type === "step-note")
      terminal.line(`          ${textIn(language, event.note, event.noteMessage)}`);
    if (event.type === "step-finished" && this.isNews(event))
      terminal.line("  ", statusLabel(event.result.status), titleOf(event.result, language));
    if (event.type === "case-restarted") terminal.line("  ", t.startingAgain(causeOf(event)));
    if (event.type === "case-finished") {
      const { status, notRun, name, durationMs } = event.result;
      terminal.line(statusLabel(notRun ?? status), `${name}  `, duration(durationMs));
    }
  }
}
