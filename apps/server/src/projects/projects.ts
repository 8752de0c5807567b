import type { Page, PageQuery } from "@tapproof/api/basics";
import { defaultProjectId, type Project } from "@tapproof/api/projects";
import { type Message, message, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Db } from "../database/connection.ts";
import { numberCursor, toPage } from "../paging.ts";

const include = { _count: { select: { suites: { where: { deletedAt: null } } } } };

type Row = { id: string; name: string; createdAt: Date; _count: { suites: number } };

function toProject({ id, name, createdAt, _count }: Row): Project {
  return { id, name, suites: _count.suites, createdAt: createdAt.toISOString() };
}

export class Projects {
  private constructor(private readonly db: Db) {}

  static async open({ db }: Core): Promise<Projects> {
    await db.project.createMany({ data: { id: defaultProjectId, name: "Default" }, skipDuplicates: true });
    return new Projects(db);
  }

  async list({ limit, cursor }: PageQuery): Promise<Page<Project>> {
    const skip = numberCursor(cursor) ?? 0;
    const orderBy = [{ createdAt: "asc" as const }, { id: "asc" as const }];
    const rows = await this.db.project.findMany({ include, orderBy, skip, take: limit + 1 });
    return toPage(rows, limit, skip + limit, toProject);
  }

  async get(id: string): Promise<Project> {
    return toProject((await this.db.project.findUnique({ where: { id }, include })) ?? notFound("project"));
  }

  async add(name: string): Promise<Project> {
    return toProject(await this.db.project.create({ data: { name }, include }));
  }

  async rename(id: string, name: string): Promise<Project> {
    return toProject(await this.db.project.update({ where: { id }, data: { name }, include }));
  }

  /** Only an empty project can be deleted, so that no single request can cost a team its cases. */
  async remove(id: string): Promise<void> {
    const refuse = (reason: Message): never => {
      throw new Refusal("conflict", reason, { code: "in-use" });
    };
    if (id === defaultProjectId) refuse(message("project.is-default"));
    await this.db.$transaction(
      async (tx) => {
        // A suite that is being added waits for this lock, or is counted.
        await tx.$executeRaw`SELECT 1 FROM "Project" WHERE id = ${id} FOR UPDATE`;
        const project = (await tx.project.findUnique({ where: { id }, include })) ?? notFound("project");
        if (project._count.suites > 0) refuse(message("project.has-suites", { name: project.name }));
        if (await tx.run.count({ where: { projectId: id, finishedAt: null } }))
          refuse(message("project.has-run", { name: project.name }));
        // Its secrets and webhooks must not outlive it.
        const where = { projectId: id };
        await tx.environment.deleteMany({ where });
        await tx.accountPool.deleteMany({ where });
        await tx.sharedFlows.deleteMany({ where });
        await tx.schedule.deleteMany({ where });
        await tx.channel.deleteMany({ where });
        await tx.run.updateMany({ where: { ...where, variables: { not: null } }, data: { variables: null } });
        await tx.project.delete({ where: { id } });
      },
      { timeout: 120_000 },
    );
  }
}
