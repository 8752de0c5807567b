import type { StartExploration } from "@tapproof/api/explorations";
import { explore } from "@tapproof/engine";
import { message, reasonOf } from "@tapproof/messages";
import { causeOf, type Exploration, endedInTrouble } from "@tapproof/results";
import { createServices } from "@tapproof/runner";
import { observedDevice } from "@tapproof/sessions";
import type { Core } from "../core.ts";
import type { Exploration as Row } from "../database/generated/client.ts";
import { type LiveParts, openTaken } from "../live/host.ts";
import { inServerTerms } from "../planning/server-terms.ts";
import { readPlan } from "./plan.ts";
import { columnsOf } from "./rows.ts";

/** With the name of whoever asked, if that is an admin. */
export type ExploreRequest = StartExploration & { admin?: string };

const betweenSavesMs = 700;

/** The explorations whose devices this server holds. */
export class ExplorationHost {
  private readonly going = new Map<string, { stop: AbortController; ended: Promise<void> }>();
  private stopping = false;

  constructor(
    private readonly core: Core,
    private readonly parts: LiveParts,
  ) {
    core.lifetime.onStop(() => {
      this.stopping = true;
      for (const id of this.ids) this.stop(id);
      return Promise.all([...this.going.values()].map(({ ended }) => ended));
    });
  }

  get ids(): string[] {
    return [...this.going.keys()];
  }

  stop(id: string): void {
    this.going.get(id)?.stop.abort();
  }

  /** Answers once it is under way, or throws why it cannot be. */
  async begin(row: Row, request: ExploreRequest): Promise<void> {
    const { fleet, allowList, modelSettings, accountLeases, images } = this.parts;
    const taken = await fleet.take(row.deviceId, `exploration by ${row.startedBy}`);
    try {
      const plan = await readPlan(
        this.core.db,
        this.parts,
        { ...request, projectId: row.projectId },
        taken.phone,
      );
      const allow = async (url: string): Promise<void> => (taken.own ? allowList.check(url) : undefined);
      await allowList.name([plan.app], request.admin);
      await allow(plan.app);
      const models = await modelSettings.models();
      const device = observedDevice(await openTaken(taken), () => {}, allow);
      const stop = new AbortController();
      let [saving, savedAt] = [Promise.resolve(), 0];
      const signal = AbortSignal.any([stop.signal, taken.signal]);
      const walk = explore(plan, {
        ...createServices({ device, models, signal, http: allowList.http, accounts: accountLeases }),
        keep: ({ image }) => images.put(image),
        onProgress: (soFar) => {
          if (performance.now() - savedAt < betweenSavesMs) return;
          savedAt = Number.POSITIVE_INFINITY;
          saving = this.save(row.id, soFar()).then(() => {
            savedAt = performance.now();
          });
        },
      });
      const ended = walk.then(async (result) => {
        const lost =
          taken.signal.aborted &&
          message("exploration.device-lost", { cause: reasonOf(taken.signal.reason) });
        const trouble =
          lost ||
          (this.stopping && message("exploration.server-stopped")) ||
          (result.ended === "trouble" && causeOf(result));
        await saving;
        await taken.release(trouble || undefined);
        await this.save(row.id, trouble ? endedInTrouble(result, inServerTerms(trouble)) : result);
        this.going.delete(row.id);
      });
      this.going.set(row.id, { stop, ended });
    } catch (error) {
      await taken.release();
      throw error;
    }
  }

  /** It never throws. */
  async save(id: string, result: Exploration): Promise<void> {
    await this.core.db.exploration
      .updateMany({ where: { id, status: "running" }, data: columnsOf(result) })
      .catch((error: unknown) => this.core.log.warn({ err: error }, "An exploration could not be stored"));
  }
}
