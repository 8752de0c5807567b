import type { HeldWrite, WriteGuard } from "@tapproof/protocol";
import { exploreLimits } from "@tapproof/results";
import { isLoading } from "../locate/loading.ts";
import type { Control, Symptom } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";

/** Keeps exploring from changing the app's server, and from blaming the app for that. Without a guard it does nothing. */
export class Writes {
  /** Each request that was held, with the control that was being used. The start has none. */
  readonly listed = new Map<string, { request: string; control: Control | undefined }>();
  /** Since the app was started, it has missed a write that a control sent, and may have lost its way. */
  missed = false;
  private control: Control | undefined;
  private ofMove: HeldWrite[] = [];
  /** What the app sends unasked, such as its telemetry. */
  private readonly atStart = new Set<string>();

  constructor(
    private readonly driver: StepDriver,
    private readonly guard: WriteGuard | undefined,
    private readonly hasSetUp: boolean,
  ) {}

  /** The set-up's writes go through, and with them those of the page that it begins on. */
  async restart(): Promise<void> {
    const { guard } = this;
    await guard?.closeApp();
    this.beginMove(undefined);
    this.missed = false;
    await this.passing(this.hasSetUp, () => this.driver.restart());
  }

  /** Does the step that sends a sign-in form, and lets through whatever the app sends until it is calm again. */
  signIn(step: string): Promise<boolean> {
    const { driver } = this;
    return this.passing(true, async () => {
      const done = await driver.step(step);
      if (done && this.guard) await driver.waitWhile(() => !driver.session.calm || isLoading(driver.screen));
      return done;
    });
  }

  beginMove(control: Control | undefined): void {
    this.collect();
    [this.control, this.ofMove] = [control, []];
  }

  /** The write of this move that the app needed from its own server, and did not get. */
  get missedNow(): string | undefined {
    return this.collect().find((write) => this.isMissed(write))?.request;
  }

  /** The symptoms that no held write could have caused. */
  unexplained(symptoms: Symptom[]): Symptom[] {
    const held = this.collect();
    if (held.length === 0 && !this.missed) return symptoms;
    const isTracking = ({ request, awaited, own }: HeldWrite): boolean =>
      !awaited || (!own && this.control !== undefined && this.atStart.has(request));
    if (this.missed || !held.every(isTracking)) return [];
    // A tracker breaks no screen. But it may throw, and a control may have had nothing else to do.
    return symptoms.filter(({ kind }) => kind !== "dead" && kind !== "script-error");
  }

  /** Answers with all that has been held in this move. */
  collect(): HeldWrite[] {
    const { control, listed } = this;
    for (const write of this.guard?.take() ?? []) {
      const { request } = write;
      this.ofMove.push(write);
      if (!control) this.atStart.add(request);
      this.missed ||= this.isMissed(write);
      if (listed.size < exploreLimits.mostHeld)
        listed.set(`${request} ${control?.mapped.id} ${control?.key}`, { request, control });
    }
    return this.ofMove;
  }

  private isMissed({ request, awaited, own }: HeldWrite): boolean {
    return awaited && own && !this.atStart.has(request);
  }

  private async passing<T>(passes: boolean, work: () => Promise<T>): Promise<T> {
    const { guard } = this;
    if (guard) guard.holding = !passes;
    try {
      return await work();
    } finally {
      if (guard) guard.holding = true;
    }
  }
}
