import type { SharedFlows, SharedFlowsEdit } from "@tapproof/api/library";
import { type FlowJson, flowCycle, suiteFromJson } from "@tapproof/cases";
import { notFound, Refusal } from "@tapproof/messages";
import type { Db, Tx } from "../database/connection.ts";
import { storableJson } from "../database/storable.ts";
import type { Workers } from "../exchange/workers.ts";

export function refuseCycles({ flows }: { flows?: FlowJson[] }): void {
  const cycle = flowCycle(suiteFromJson({ flows, cases: [] }).flows ?? []);
  if (cycle)
    throw new Refusal("invalid", `A flow runs itself: ${cycle.join(" → ")}. Take one of these out.`, {
      code: "invalid",
    });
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
    if (!(await this.db.project.count({ where: { id: projectId } }))) notFound("project");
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
    const message = `${saved.updatedBy} changed the flows while you were editing. Nothing was saved. Note your changes, and open them again.`;
    throw new Refusal("conflict", message, { code: "conflict", details: saved });
  }
}
