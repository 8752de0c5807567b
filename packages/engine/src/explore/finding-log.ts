import { exploreLimits, isMinor, type Shot } from "@tapproof/results";
import { steady } from "./controls.ts";
import { flawsOn } from "./examine.ts";
import type { Navigation } from "./navigation.ts";
import type { Control, MappedScreen, Symptom, Trail } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";
import { compact, distinctTrails, shortcuts, stepsOf } from "./trails.ts";

export interface SuspectedFault extends Symptom {
  mapped: MappedScreen;
  control?: Control;
  trail: Trail;
  shot?: Shot;
  /** `unrepeated`: it was looked for again, and did not come. */
  state: "open" | "reproduced" | "unrepeated";
  shortened?: boolean;
}

function identity({ kind, detail = "", mapped, control }: Omit<SuspectedFault, "state" | "trail">): string {
  if (kind === "script-error") return `${kind} ${steady(detail)}`;
  if (kind === "stuck" || isMinor(kind)) return `${kind} ${mapped.id}`;
  // Every row of a list may well crash alike.
  return `${kind} ${control?.mapped.id} ${kind === "dead" || kind === "error-page" ? control?.key : `${control?.family} ${steady(detail)}`}`;
}

/** Keeps the suspected faults, and tries to reproduce each from a fresh start. */
export class FindingLog {
  private readonly faults = new Map<string, SuspectedFault>();

  constructor(
    private readonly driver: StepDriver,
    private readonly navigation: Navigation,
  ) {}

  /** What the device reported is a fact. That a screen is blank or stuck, or a control dead, counts only if it came twice. */
  get findings(): SuspectedFault[] {
    return [...this.faults.values()].filter(({ kind, state, control }) => {
      if (kind === "crash" || kind === "script-error" || kind === "error-page") return true;
      if (isMinor(kind)) return state !== "unrepeated";
      // A logo does nothing on the screen that it leads to.
      const works = kind === "dead" && control?.moves.some(({ changed, from, to }) => changed || from !== to);
      return state === "reproduced" && !works;
    });
  }

  has(fault: Omit<SuspectedFault, "state" | "trail">): boolean {
    return this.faults.has(identity(fault)) || this.faults.size >= exploreLimits.mostFindings;
  }

  add(fault: Omit<SuspectedFault, "state">): void {
    this.faults.set(identity(fault), { ...fault, state: "open" });
  }

  /** Tries to reproduce each serious fault that is still open. */
  async confirm(): Promise<void> {
    for (const fault of this.faults.values()) {
      if (fault.state !== "open" || isMinor(fault.kind)) continue;
      const { trail } = fault;
      const found = await this.firstThatShows(fault, [
        ...shortcuts(this.navigation.screenMap, trail).slice(0, 2),
        compact(trail),
        trail,
      ]);
      if (!found) fault.state = "unrepeated";
    }
  }

  /** Looks for fewer steps to each serious fault, and tries to reproduce the minor ones. */
  async polish(minor: boolean): Promise<void> {
    for (const fault of this.faults.values()) {
      const { trail, kind, state, shortened } = fault;
      if (shortened || state === "unrepeated" || isMinor(kind) !== minor) continue;
      const shorter = shortcuts(this.navigation.screenMap, trail).filter(
        (way) => stepsOf(way).length < stepsOf(trail).length,
      );
      const found = await this.firstThatShows(fault, minor ? [...shorter, compact(trail), trail] : shorter);
      if (minor && !found) fault.state = "unrepeated";
      fault.shortened = true;
    }
  }

  private async firstThatShows(fault: SuspectedFault, trails: Trail[]): Promise<boolean> {
    const { driver, navigation } = this;
    const { kind, detail = "", control, mapped } = fault;
    for (const trail of distinctTrails(trails)) {
      if (!(await navigation.replay(trail))) continue;
      if (isMinor(kind)) await navigation.resume();
      const symptoms = isMinor(kind)
        ? flawsOn(navigation.screenMap, driver.screen, mapped.id === 1).filter(
            () => navigation.here === mapped,
          )
        : await navigation.examine(control);
      const same = symptoms.some((one) => one.kind === kind && steady(one.detail ?? "") === steady(detail));
      if (!same) continue;
      Object.assign(fault, { trail, state: "reproduced" });
      await navigation.resume();
      return true;
    }
    return false;
  }
}
