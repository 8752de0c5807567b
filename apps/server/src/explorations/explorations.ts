import type { Page, PageQuery } from "@tapproof/api/basics";
import type { ExplorationSummary, StoredExploration } from "@tapproof/api/explorations";
import { MessageError, message, notFound, reasonOf } from "@tapproof/messages";
import { type Exploration, emptyExploration, endedInTrouble } from "@tapproof/results";
import type { Core } from "../core.ts";
import type { Topic } from "../database/bus.ts";
import type { Exploration as Row } from "../database/generated/client.ts";
import { requireProject } from "../database/lookups.ts";
import type { LiveParts } from "../live/host.ts";
import { deviceNamed } from "../live/live.ts";
import { runningServers } from "../live/relay.ts";
import { numberCursor, toPage } from "../paging.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";
import { ExplorationHost, type ExploreRequest } from "./host.ts";
import { columnsOf, summaryOf } from "./rows.ts";

const changed: Topic<{ serverId: string }> = "exploration-changed";

/** Explorations, on whichever server they run. Servers ask things of each other through the row. */
export class Explorations {
  private readonly host: ExplorationHost;
  private readonly cipher: SecretCipher;
  /** Those whose row is written, and that are not yet under way. */
  private readonly beginning = new Set<string>();

  constructor(
    private readonly core: Core,
    parts: LiveParts,
  ) {
    this.host = new ExplorationHost(core, parts);
    this.cipher = parts.cipher;
    const reconcile = core.lifetime.every(core.times.beatMs, "Checking on explorations", () =>
      this.reconcile(),
    );
    core.bus.on(changed, ({ serverId }) => serverId === core.serverId && reconcile());
  }

  async start(projectId: string, request: ExploreRequest, startedBy: string): Promise<StoredExploration> {
    const { db, bus } = this.core;
    const { suiteId } = request;
    await requireProject(db, projectId);
    if (suiteId && !(await db.suite.count({ where: { id: suiteId, projectId } }))) notFound("suite");
    const device = await deviceNamed(db, request.device);
    const serverId = device.serverId ?? this.core.serverId;
    const isHere = serverId === this.core.serverId;
    const id = crypto.randomUUID();
    if (isHere) this.beginning.add(id);
    try {
      const row = await db.exploration.create({
        data: {
          ...{ id, projectId, suiteId, serverId, startedBy, deviceId: device.id, device: device.name },
          sealed: isHere ? null : this.cipher.encryptInTransit(JSON.stringify(request)),
          // The address and the goal are stored once their secrets are known.
          ...columnsOf(emptyExploration({ app: "", budgetMs: request.seconds * 1000 })),
        },
      });
      if (isHere) await this.host.begin(row, request);
      else bus.publish(changed, { serverId });
    } catch (error) {
      await db.exploration.deleteMany({ where: { id } });
      throw error;
    } finally {
      this.beginning.delete(id);
    }
    return this.get(id);
  }

  async list(projectId: string, { limit, cursor }: PageQuery): Promise<Page<ExplorationSummary>> {
    const skip = numberCursor(cursor) ?? 0;
    const rows = await this.core.db.exploration.findMany({
      where: { projectId },
      omit: { result: true, images: true },
      orderBy: { createdAt: "desc" },
      skip,
      take: limit + 1,
    });
    return toPage(rows, limit, skip + limit, summaryOf);
  }

  async get(id: string): Promise<StoredExploration> {
    const row = await this.row(id);
    return { ...summaryOf(row), result: row.result as Exploration };
  }

  async stop(id: string): Promise<void> {
    const { serverId } = await this.row(id);
    await this.core.db.exploration.updateMany({ where: { id }, data: { stopAsked: true } });
    this.host.stop(id);
    this.core.bus.publish(changed, { serverId });
  }

  async remove(id: string): Promise<void> {
    await this.stop(id);
    await this.core.db.exploration.deleteMany({ where: { id } });
  }

  private async row(id: string): Promise<Row> {
    return (await this.core.db.exploration.findUnique({ where: { id } })) ?? notFound("exploration");
  }

  /** Takes up what another server has asked for, stops what is no longer wanted, and ends what nobody runs. */
  private async reconcile(): Promise<void> {
    const { db, serverId } = this.core;
    const [going, beginning] = [this.host.ids, [...this.beginning]];
    const rows = await db.exploration.findMany({
      where: { status: "running" },
      omit: { result: true, images: true },
    });
    for (const id of going) if (!rows.some((row) => row.id === id && !row.stopAsked)) this.host.stop(id);
    const servers = rows.length > 0 ? await runningServers(this.core) : [];
    const held = new Set([...going, ...beginning, ...this.host.ids, ...this.beginning]);
    for (const { id, sealed, serverId: holder } of rows) {
      if (holder === serverId ? held.has(id) : servers.includes(holder)) continue;
      const row = await this.row(id);
      try {
        await db.exploration.updateMany({ where: { id }, data: { sealed: null } });
        if (holder !== serverId || !sealed) throw new MessageError(message("exploration.holder-stopped"));
        await this.host.begin(row, JSON.parse(this.cipher.decrypt(sealed)));
      } catch (error) {
        await this.host.save(id, endedInTrouble(row.result as Exploration, reasonOf(error)));
      }
    }
  }
}
