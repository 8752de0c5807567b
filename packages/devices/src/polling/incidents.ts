import { soundsLike } from "@tapproof/cases/vocabulary";
import { message } from "@tapproof/messages";
import { type Action, type Incident, incidentOf, type Screen, treeOf } from "@tapproof/protocol";
import { inside } from "./aim.ts";
import type { Driver } from "./driver.ts";
import { permissionButton } from "./permission.ts";

/** What has gone wrong with the app under test. */
export class Incidents {
  private faults: Incident[] = [];
  /** The app was in front at the last action, and that action was not one to leave it by. */
  private shouldStay = false;

  constructor(private readonly driver: Driver) {}

  /** What was logged before a case is not the case's. */
  async forget(app: string | undefined, signal: AbortSignal): Promise<void> {
    await this.driver.faults(app ?? "", signal);
    [this.faults, this.shouldStay] = [[], app !== undefined];
  }

  expect(action: Action, screen: Screen, app: string | undefined): void {
    const node = "node" in action ? treeOf(screen).node(action.node?.ref) : undefined;
    const name = node && inside(screen, node).flatMap(({ text, label }) => text ?? label ?? [])[0];
    const leaves =
      action.kind === "open" ||
      action.kind === "stop" ||
      action.kind === "notifications" ||
      (action.kind === "key" && ["home", "back", "escape"].includes(action.key)) ||
      soundsLike("exitControl", name ?? "");
    this.shouldStay =
      action.kind === "resume" || action.kind === "restart" || (screen.app === app && !leaves);
    this.faults = [];
  }

  async find(screen: Screen, app: string | undefined, signal: AbortSignal): Promise<Incident[]> {
    if (!app) return [];
    this.faults.push(...(await this.driver.faults(app, signal)));
    const present = screen.app === app || screen.app === "" || permissionButton(screen, false) !== undefined;
    if (this.faults.length > 0 || !this.shouldStay || present) return [...this.faults];
    return [
      (await this.driver.isRunning(app, signal))
        ? incidentOf("displaced", message("incident.displaced", { front: screen.app, app }))
        : incidentOf("crash", message("incident.closed", {})),
    ];
  }
}
