import type { SharedFlows, SharedFlowsEdit } from "@tapproof/api/library";
import { type FlowJson, flowCycle, suiteFromJson } from "@tapproof/cases";
import { message, Refusal, refuseInvalid } from "@tapproof/messages";
import type { Db, Tx } from "../database/connection.ts";
import { requireProject } from "../database/lookups.ts";
import { storableJson } from "../database/storable.ts";
import type { Workers } from "../workers/workers.ts";

export function refuseCycles({ flows }: { flows?: FlowJson[] }): void {
  const cycle = flowCycle(suiteFromJson({ flows, cases: [] }).flows ?? []);
  if (cycle) refuseInvalid(message("shared-flows.cycle", { chain: cycle.join(" → ") }));
}

/** A suite's own flows come first, since of two with one name the first counts. */
export async function withSharedFlows<Settings extends { flows?: FlowJson[] }>(
  db: Tx,
  projectId: string,
  settings: Settings,
): Promise<Settings> {
  const shared = await db.sharedFlows.findUnique({ where: { projectId } });
  return shared
    ? { ...settings, flows: [...(settings.flows ?? []), ...(shared.flows as FlowJson[])] }
    : settings;
}

/** The flows that all of a project's suites may run. */
export class Flows {
  constructor(
    private readonly db: Db,
    private readonly workers: Workers,
  ) {}

  async get(projectId: string): Promise<SharedFlows> {
    await requireProject(this.db, projectId);
    const row = await this.db.sharedFlows.findUnique({ where: { projectId } });
    return {
      flows: (row?.flows ?? []) as FlowJson[],
      version: row?.version ?? 0,
      updatedBy: row?.updatedBy ?? "",
    };
  }

  async save(
    projectId: string,
    { version, ...given }: SharedFlowsEdit,
    updatedBy: string,
  ): Promise<SharedFlows> {
    const { flows = [] } = await this.workers.readPart("readSettings", given);
    refuseCycles({ flows });
    await this.get(projectId);
    const data = { projectId, flows: storableJson(flows), version: version + 1, updatedBy };
    const { count } = await (version === 0
      ? this.db.sharedFlows.createMany({ data, skipDuplicates: true })
      : this.db.sharedFlows.updateMany({ where: { projectId, version }, data }));
    const saved = await this.get(projectId);
    if (count > 0) return saved;
    const reason = message("shared-flows.edit-conflict", { by: saved.updatedBy });
    throw new Refusal("conflict", reason, { code: "conflict", details: saved });
  }
}
