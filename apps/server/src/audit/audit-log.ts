import type { Page } from "@tapproof/api/basics";
import type { AuditEntry, AuditQuery } from "@tapproof/api/people";
import type { FastifyRequest } from "fastify";
import type { Core } from "../core.ts";
import type { AuditEntry as Row } from "../database/generated/client.ts";
import { literally } from "../database/lookups.ts";
import { storableText } from "../database/storable.ts";
import type { Caller } from "../http/api.ts";
import { numberCursor, toPage } from "../paging.ts";

export interface AuditDetails {
  /** Where the route's summary would say too little. */
  action?: string;
  thingId?: string;
  thing?: string;
  failed?: boolean;
}

const searched = ["actor", "token", "action", "path", "thingId", "thing", "ip"] as const;

const kept = (text: string): string => storableText(text, 300);

function toEntry({ at, token, thingId, thing, ...row }: Row): AuditEntry {
  return {
    ...row,
    at: at.toISOString(),
    token: token ?? undefined,
    thingId: thingId ?? undefined,
    thing: thing ?? undefined,
  };
}

/** Who did what. Entries are written in order, behind the answers, and no route changes or removes one. */
export class AuditLog {
  private written: Promise<unknown> = Promise.resolve();

  constructor(private readonly core: Core) {
    core.lifetime.onStop(() => this.written);
  }

  record(
    request: FastifyRequest,
    caller: Caller | undefined,
    { action, thingId, thing, failed }: AuditDetails = {},
  ): void {
    const { auditEntry } = this.core.db;
    const { url, schema } = request.routeOptions;
    const route = `${request.method} ${url}`;
    const entry = {
      at: new Date(),
      actor: caller?.username ?? caller?.name ?? "",
      userId: caller?.userId,
      token: caller?.credential?.name || undefined,
      action: action ?? schema?.summary ?? route,
      route,
      path: kept(request.url.split("?", 1)[0] ?? ""),
      thingId: thingId && kept(thingId),
      thing: thing && kept(thing),
      ip: kept(request.ip ?? ""),
      failed,
    };
    const write = async (): Promise<void> => {
      // What has been deleted has no name left but the one that it had here.
      if (entry.thingId && !entry.thing) {
        const last = await auditEntry.findFirst({
          where: { thingId: entry.thingId },
          orderBy: { id: "desc" },
        });
        entry.thing = last?.thing ?? undefined;
      }
      await auditEntry.createMany({ data: entry });
    };
    this.written = this.written
      .then(write)
      .catch((error: unknown) => this.core.log.error({ err: error, entry }, "An audit entry was not stored"));
  }

  async list({ limit, cursor, search, only }: AuditQuery): Promise<Page<AuditEntry>> {
    await this.written;
    const contains = search && literally(search);
    const rows = await this.core.db.auditEntry.findMany({
      where: {
        id: { lt: numberCursor(cursor) },
        ...(only && { failed: true }),
        ...(contains && { OR: searched.map((field) => ({ [field]: { contains, mode: "insensitive" } })) }),
      },
      orderBy: { id: "desc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "id", toEntry);
  }
}
