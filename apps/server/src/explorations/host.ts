import type { StartExploration } from "@tapproof/api/explorations";
import { defaultSettings, explore } from "@tapproof/engine";
import { Refusal } from "@tapproof/messages";
import { type Exploration, endedInTrouble } from "@tapproof/results";
import { imaging, messageOf, withoutFlags } from "@tapproof/runner";
import { watchedDevice } from "@tapproof/sessions";
import type { Core } from "../core.ts";
import type { Exploration as Row } from "../database/generated/client.ts";
import type { Images } from "../images/images.ts";
import type { LiveNeeds } from "../live/host.ts";
import { readPlan } from "./plan.ts";
import { columnsOf } from "./rows.ts";

export interface ExploreNeeds extends LiveNeeds {
  images: Images;
}

/** With the name of whoever asked, if that is an admin. */
export type ExploreRequest = StartExploration & { admin?: string };

const betweenSavesMs = 700;

/** The explorations whose devices this server holds. */
export class Host {
  private readonly going = new Map<string, { stop: AbortController; ended: Promise<void> }>();
  private stopping = false;

  constructor(
    private readonly core: Core,
    private readonly needs: ExploreNeeds,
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
    const { fleet, allowList, modelSettings, accountLeases, images } = this.needs;
    const taken = await fleet.take(row.deviceId, `exploration by ${row.startedBy}`);
    try {
      const plan = await readPlan(
        this.core.db,
        this.needs,
        { ...request, projectId: row.projectId },
        taken.phone,
      );
      const allow = async (url: string): Promise<void> => (taken.own ? allowList.check(url) : undefined);
      await allowList.name([plan.app], request.admin);
      await allow(plan.app);
      const models = await modelSettings.models();
      const device = await taken.open("relaunch").catch((error: unknown) => {
        throw new Refusal("conflict", messageOf(error));
      });
      const stop = new AbortController();
      let [saving, savedAt] = [Promise.resolve(), 0];
      const walk = explore(plan, {
        ...{ models, imaging, http: allowList.http, accounts: accountLeases },
        device: watchedDevice(device, () => {}, allow),
        settings: defaultSettings,
        signal: AbortSignal.any([stop.signal, taken.signal]),
        now: () => performance.now(),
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
        const lost = taken.signal.aborted && `The device was lost. ${messageOf(taken.signal.reason)}`;
        const trouble =
          lost ||
          (this.stopping && "The server was stopped.") ||
          (result.ended === "trouble" && result.reason);
        await saving;
        await taken.release(trouble || undefined);
        await this.save(row.id, trouble ? endedInTrouble(result, withoutFlags(trouble)) : result);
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
