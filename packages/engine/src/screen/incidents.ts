import type { Incident, Observation } from "@tapproof/protocol";

/** The crashes, failed requests, script errors and warnings that a device has reported. */
export class IncidentLog {
  /** The latest observation's, which go back to the last action. */
  private latest: readonly Incident[] = [];
  /** From the earlier actions of the last step that acted. */
  private earlier: Incident[] = [];
  private ofStepBefore: Incident[] = [];
  private standingWarnings: readonly string[] = [];
  private warnings = new Set<string>();
  private readonly refusals = new Set<string>();

  see({ incidents, warnings = [] }: Observation): void {
    [this.latest, this.standingWarnings] = [incidents, warnings];
    for (const warning of warnings) this.warnings.add(warning);
    for (const { kind, message } of incidents) if (kind === "server-error") this.refusals.add(message);
  }

  /** Called just after an action, before its observation is seen. */
  acted(beginsStep: boolean): void {
    const seen = [...this.earlier, ...this.latest];
    if (beginsStep) this.ofStepBefore = seen;
    this.earlier = beginsStep ? [] : seen;
  }

  /** What the app died of. */
  get fatal(): string | undefined {
    return this.latest.find(({ kind }) => kind === "crash" || kind === "not-responding")?.message;
  }

  /** Another app is in front, or a request of the last two steps was lost. The app cannot be blamed. */
  get outage(): string | undefined {
    const recent = [...this.ofStepBefore, ...this.earlier, ...this.latest];
    const displaced = this.latest.find(({ kind }) => kind === "displaced");
    return (displaced ?? recent.findLast(({ kind }) => kind === "network"))?.message;
  }

  /** Since the last step that acted. */
  get scriptErrors(): string[] {
    return [...this.earlier, ...this.latest].flatMap(({ kind, message }) =>
      kind === "script-error" ? message : [],
    );
  }

  /** The HTTP 5xx answers of the whole case. */
  get serverErrors(): string[] {
    return [...this.refusals];
  }

  forgetServerErrors(): void {
    this.refusals.clear();
  }

  /** What the device has warned of since this was last called, each once. One that still stands comes again. */
  takeWarnings(): string[] {
    const warnings = [...this.warnings];
    this.warnings = new Set(this.standingWarnings);
    return warnings;
  }
}
