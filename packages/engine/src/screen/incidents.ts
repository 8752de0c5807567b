import { distinctMessages, type Message } from "@tapproof/messages";
import { deviceCause, type Incident, type Observation, warningsOf } from "@tapproof/protocol";

/** The crashes, failed requests, script errors and warnings that a device has reported. */
export class IncidentLog {
  /** The latest observation's, which go back to the last action. */
  private latest: readonly Incident[] = [];
  /** From the earlier actions of the last step that acted. */
  private earlier: Incident[] = [];
  private ofStepBefore: Incident[] = [];
  private standingWarnings: readonly Message[] = [];
  private warnings: Message[] = [];
  private readonly refusals = new Map<string, Message>();

  see(observation: Observation): void {
    [this.latest, this.standingWarnings] = [observation.incidents, warningsOf(observation)];
    this.warnings = distinctMessages([...this.warnings, ...this.standingWarnings]);
    for (const incident of this.latest)
      if (incident.kind === "server-error") this.refusals.set(incident.message, deviceCause(incident));
  }

  /** Called just after an action, before its observation is seen. */
  acted(beginsStep: boolean): void {
    const seen = [...this.earlier, ...this.latest];
    if (beginsStep) this.ofStepBefore = seen;
    this.earlier = beginsStep ? [] : seen;
  }

  /** What the app died of. */
  get fatal(): Message | undefined {
    const fatal = this.latest.find(({ kind }) => kind === "crash" || kind === "not-responding");
    return fatal && deviceCause(fatal);
  }

  /** Another app is in front, or a request of the last two steps was lost. The app cannot be blamed. */
  get outage(): Message | undefined {
    const recent = [...this.ofStepBefore, ...this.earlier, ...this.latest];
    const displaced = this.latest.find(({ kind }) => kind === "displaced");
    const outage = displaced ?? recent.findLast(({ kind }) => kind === "network");
    return outage && deviceCause(outage);
  }

  /** Since the last step that acted. */
  get scriptErrors(): string[] {
    return [...this.earlier, ...this.latest].flatMap(({ kind, message }) =>
      kind === "script-error" ? message : [],
    );
  }

  /** The HTTP 5xx answers of the whole case. */
  get serverErrors(): Message[] {
    return [...this.refusals.values()];
  }

  forgetServerErrors(): void {
    this.refusals.clear();
  }

  /** What the device has warned of since this was last called, each once. One that still stands comes again. */
  takeWarnings(): Message[] {
    const { warnings } = this;
    this.warnings = [...this.standingWarnings];
    return warnings;
  }
}
