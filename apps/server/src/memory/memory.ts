import type { Page } from "@tapproof/api/basics";
import type { MemoryEdit, MemoryQuery, StoredMemory } from "@tapproof/api/memory";
import type { Memory } from "@tapproof/engine";
import { message, notFound, Refusal } from "@tapproof/messages";
import { type MemoryEntry, mostLessonsInPlace, mostMemories } from "@tapproof/results";
import type { Db, Tx } from "../database/connection.ts";
import type { MemoryEntry as Row } from "../database/generated/client.ts";
import { literally, requireProject } from "../database/lookups.ts";
import { storableText } from "../database/storable.ts";
import { numberCursor, toPage } from "../paging.ts";

type Columns = Pick<Row, "kind" | "app" | "activity" | "text">;

function toColumns({ kind, app = "", activity = "", text }: MemoryEntry): Columns {
  return { kind, app: storableText(app, 200), activity: storableText(activity), text: storableText(text) };
}

function toEntry({ kind, app, activity, text }: Columns): MemoryEntry {
  return { kind: kind as MemoryEntry["kind"], app: app || undefined, activity: activity || undefined, text };
}

function toStored(row: Row): StoredMemory {
  const { id, version, updatedBy } = row;
  return { ...toEntry(row), id, version, updatedBy, updatedAt: row.updatedAt.toISOString() };
}

/** Each project's notes and lessons about its apps. */
export class MemoryStore {
  constructor(private readonly db: Db) {}

  /** A project's memory, as the engine reads it and adds to it. */
  of(projectId: string): Memory {
    return {
      entries: async () =>
        (await this.db.memoryEntry.findMany({ where: { projectId }, orderBy: { id: "asc" } })).map(toEntry),
      learn: (lessons) =>
        this.withLock(projectId, async (tx) => {
          for (const lesson of lessons) await learn(tx, projectId, toColumns(lesson));
        }),
    };
  }

  async list(projectId: string, { kind, search, limit, cursor }: MemoryQuery): Promise<Page<StoredMemory>> {
    await requireProject(this.db, projectId);
    const skip = numberCursor(cursor) ?? 0;
    const has = search && ({ contains: literally(search), mode: "insensitive" } as const);
    const rows = await this.db.memoryEntry.findMany({
      where: { projectId, kind, OR: has ? [{ text: has }, { app: has }, { activity: has }] : undefined },
      orderBy: [{ app: "asc" }, { activity: "asc" }, { kind: "desc" }, { id: "asc" }],
      skip,
      take: limit + 1,
    });
    return toPage(rows, limit, skip + limit, toStored);
  }

  add(projectId: string, entry: MemoryEntry, by: string): Promise<StoredMemory> {
    return this.withLock(projectId, async (tx) => {
      const data = { projectId, ...toColumns(entry) };
      const same = await tx.memoryEntry.findFirst({ where: data });
      if (same) return toStored(same);
      await requireRoom(tx, projectId, entry.kind);
      return toStored(await tx.memoryEntry.create({ data: { ...data, updatedBy: by } }));
    });
  }

  save(projectId: string, id: number, { version, ...entry }: MemoryEdit, by: string): Promise<StoredMemory> {
    return this.withLock(projectId, async (tx) => {
      const old = (await tx.memoryEntry.findUnique({ where: { id, projectId } })) ?? notFound("memory");
      if (old.version !== version) {
        const reason = message("memory.edit-conflict", { by: old.updatedBy, text: old.text });
        throw new Refusal("conflict", reason, { code: "conflict", details: toStored(old) });
      }
      if (old.kind !== entry.kind) await requireRoom(tx, projectId, entry.kind);
      const data = { ...toColumns(entry), updatedBy: by, version: version + 1 };
      return toStored(await tx.memoryEntry.update({ where: { id }, data }));
    });
  }

  async remove(projectId: string, id: number): Promise<void> {
    await this.withLock(projectId, (tx) => tx.memoryEntry.delete({ where: { id, projectId } }));
  }

  /** Runs `work` in a transaction that locks the project's memory. */
  private withLock<T>(projectId: string, work: (tx: Tx) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`;
      await requireProject(tx, projectId);
      return work(tx);
    });
  }
}

async function requireRoom(tx: Tx, projectId: string, kind: MemoryEntry["kind"]): Promise<void> {
  if ((await tx.memoryEntry.count({ where: { projectId, kind } })) < mostMemories) return;
  throw new Refusal("conflict", message("memory.full", { most: mostMemories, kind }), {
    code: "full",
  });
}

/** The oldest lessons make room, but never one that a person has edited. */
async function learn(tx: Tx, projectId: string, { kind, app, activity, text }: Columns): Promise<void> {
  if (await tx.memoryEntry.count({ where: { projectId, app, activity, text } })) return;
  await tx.memoryEntry.create({ data: { projectId, kind, app, activity, text } });
  for (const [place, most] of [
    [{ app, activity }, mostLessonsInPlace],
    [{}, mostMemories],
  ] as const) {
    const where = { projectId, kind, updatedBy: "", ...place };
    const surplus = await tx.memoryEntry.findFirst({ where, orderBy: { id: "desc" }, skip: most });
    if (surplus) await tx.memoryEntry.deleteMany({ where: { ...where, id: { lte: surplus.id } } });
  }
}
