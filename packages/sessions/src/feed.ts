import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { LiveView } from "@tapproof/api/live";
import { DiagnosticLog, FrameRedactor, maskData, type Secrets } from "@tapproof/engine";
import { type Message, message, say } from "@tapproof/messages";
import {
  deviceCause,
  diagnosticLine,
  type Observation,
  type Transient,
  warningsOf,
} from "@tapproof/protocol";
import { imaging } from "@tapproof/runner";

type Parts = Omit<LiveView, "version">;

export type Snapshot = Omit<Parts, "run" | "notices"> & {
  transients: Transient[];
  /** The last errors that the app logged, oldest first. */
  logs?: string[];
};

const mostNotices = 5;
const mostLogs = 100;
const pictureWaitMs = 3_000;

/** What a session's watchers see. It keeps only the latest, so a slow watcher skips ahead and holds nothing up. */
export class Feed {
  private readonly redactor: FrameRedactor;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly parts: Parts = { notices: [] };
  private readonly changedAt: Partial<Record<keyof Parts, number>> = {};
  private diagnostics: DiagnosticLog;
  private logs: string[] = [];
  private transients: Transient[] = [];
  private version = 1;
  private observations = 0;
  private lastPictured = 0;
  private redacting: Promise<void> = Promise.resolve();

  constructor(private readonly secrets: Secrets) {
    this.diagnostics = new DiagnosticLog(secrets);
    this.redactor = new FrameRedactor(secrets, imaging, () => performance.now());
  }

  set(parts: Partial<Parts>): void {
    const keys = Object.keys(parts) as (keyof Parts)[];
    const changed = keys.filter((key) => !isDeepStrictEqual(parts[key], this.parts[key]));
    if (changed.length === 0) return;
    this.version++;
    Object.assign(this.parts, parts);
    for (const key of changed) this.changedAt[key] = this.version;
    this.wake();
  }

  show(observation: Observation): void {
    const { screen, transients, incidents, frames } = observation;
    const { secrets } = this;
    const came = transients.filter(({ change, notice }) => change === "came" && notice);
    const fatal = incidents.filter(({ kind }) => kind === "crash" || kind === "not-responding");
    const parts = [...fatal.map(deviceCause), ...warningsOf(observation)];
    this.set({
      screen: secrets.maskScreen(screen),
      notices: [...new Set(came.map(({ text }) => secrets.mask(text)))].slice(-mostNotices),
      ...this.troubleOf(parts.length > 0 ? message("lines", { parts }) : undefined),
    });
    this.transients = transients;
    if (observation.reset) this.diagnostics = new DiagnosticLog(secrets);
    this.diagnostics.see(observation);
    this.logs = [...this.logs, ...this.diagnostics.take().map(diagnosticLine)].slice(-mostLogs);
    const number = ++this.observations;
    const picture = (picture: string | null): void => {
      // Frames come in their own time, and an older one must not replace a newer.
      if (number < this.lastPictured) return;
      this.lastPictured = number;
      this.set({ picture });
    };
    this.redactor.see(observation, false);
    // A frame that is withheld takes the old picture away. One that never came leaves it.
    this.redacting = Promise.all([frames.b, this.redactor.liveFrame()]).then(([taken, redacted]) => {
      if (taken) picture(redacted ? Buffer.from(redacted.image).toString("base64") : null);
    });
  }

  showTrouble(trouble: Message): void {
    this.set(this.troubleOf(trouble));
  }

  private troubleOf(said: Message | undefined): Pick<Parts, "trouble" | "troubleMessage"> {
    const { secrets } = this;
    return {
      trouble: said && secrets.mask(say(said, "en")),
      troubleMessage: said && maskData(said, secrets),
    };
  }

  /** The screen as it is now. A picture is of this very screen, and is left out if it does not come in time. */
  async look(withPicture: boolean): Promise<Snapshot> {
    const { screen, trouble, troubleMessage } = this.parts;
    const transients = this.secrets.maskLog(this.transients.filter(({ notice }) => notice));
    const number = this.observations;
    if (withPicture) await Promise.race([this.redacting, pause(pictureWaitMs, undefined, { ref: false })]);
    const picture = withPicture && this.lastPictured >= number ? this.parts.picture : undefined;
    // The last step may have made a secret of something that was on the screen before it.
    const logs = this.logs.map((line) => this.secrets.mask(line));
    return {
      screen: screen && this.secrets.maskScreen(screen),
      transients,
      trouble,
      troubleMessage,
      picture,
      logs,
    };
  }

  wake(): void {
    this.changes.emit("change");
  }

  /** Waits at most `patienceMs` for a version later than `after`. */
  async view(after: number | undefined, patienceMs: number): Promise<LiveView> {
    if (after === this.version)
      await once(this.changes, "change", { signal: AbortSignal.timeout(patienceMs) }).catch(() => undefined);
    const { screen, picture, ...rest } = this.parts;
    const isNew = (key: keyof Parts): boolean => (this.changedAt[key] ?? 0) > (after ?? 0);
    return {
      version: this.version,
      ...rest,
      ...(isNew("screen") && { screen }),
      ...(isNew("picture") && { picture }),
    };
  }
}
