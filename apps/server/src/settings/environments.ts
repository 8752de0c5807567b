import type { Page, PageQuery } from "@tapproof/api/basics";
import type { Environment, EnvironmentChange, EnvironmentDraft } from "@tapproof/api/environments";
import { soundsSecret, type Variables, variableName } from "@tapproof/cases";
import { type Message, message, notFound, Refusal, refuseInvalid } from "@tapproof/messages";
import { startLink, startPackage } from "@tapproof/runner";
import type { Core } from "../core.ts";
import type { Environment as Row } from "../database/generated/client.ts";
import { requireProject } from "../database/lookups.ts";
import { toPage } from "../paging.ts";
import type { SecretCipher } from "./secret-cipher.ts";

export interface ResolvedEnvironment {
  /** With the secrets' values. */
  variables: Variables;
  /** The names of those that are secret. */
  secrets: string[];
  url?: string;
  app?: string;
}

/** A variable whose name says that it is secret is one, in whichever list it was given or stored. */
function sorted(variables: Variables): { plain: Variables; secret: Variables } {
  const all = Object.entries(variables);
  const isSecret = ([name, value]: [string, string]): boolean => value !== "" && soundsSecret(name);
  return {
    plain: Object.fromEntries(all.filter((one) => !isSecret(one))),
    secret: Object.fromEntries(all.filter(isSecret)),
  };
}

function toEnvironment({ id, name, url, app, variables, secrets, version, updatedAt }: Row): Environment {
  const { plain, secret } = sorted(variables as Variables);
  return {
    id,
    name,
    url: url ?? undefined,
    app: app ?? undefined,
    variables: plain,
    secrets: Object.keys({ ...secret, ...(secrets as Variables) }).sort(),
    version,
    updatedAt: updatedAt.toISOString(),
  };
}

function checkNames({ variables, secrets }: EnvironmentDraft): void {
  for (const name of [...Object.keys(variables), ...Object.keys(secrets)]) {
    if (!variableName.test(name)) refuseInvalid(message("environment.bad-name", { name }));
    if (Object.hasOwn(variables, name) && Object.hasOwn(secrets, name))
      refuseInvalid(message("environment.variable-and-secret", { name }));
  }
}

/** Validates a URL or package name. One with a variable in it can be checked only when a run fills that in. */
function checked(given: string | undefined, read: typeof startLink, remedy: Message): string | null {
  try {
    if (given && !given.includes("${")) read(given);
    return given || null;
  } catch {
    return refuseInvalid(remedy);
  }
}

/** Where a project's app is, and the values that its cases use there. */
export class Environments {
  constructor(
    private readonly core: Core,
    private readonly cipher: SecretCipher,
  ) {}

  /** Encrypts the secret-sounding variables that 0.1.0 stored in the clear. Only a server with the right key does so. */
  async sealPlainSecrets(): Promise<void> {
    if (this.cipher.problem) return;
    const { environment } = this.core.db;
    for (const { id, version, updatedAt, ...row } of await environment.findMany()) {
      const { plain, secret } = sorted(row.variables as Variables);
      const sealed = Object.entries(secret).map(([name, value]) => [name, this.cipher.encrypt(value)]);
      if (sealed.length === 0) continue;
      const secrets = { ...Object.fromEntries(sealed), ...(row.secrets as Variables) };
      await environment.updateMany({
        where: { id, version },
        data: { variables: plain, secrets, updatedAt },
      });
    }
  }

  /** Decrypts every secret, used or not: one that cannot be read cannot be masked in reports either. */
  async resolve(projectId: string, id: string | undefined): Promise<ResolvedEnvironment> {
    if (id === undefined) return { variables: {}, secrets: [] };
    const row = await this.find(projectId, id);
    const { secrets, url, app } = toEnvironment(row);
    const opened = Object.entries(row.secrets as Variables).map(([name, sealed]) => [
      name,
      this.cipher.decrypt(sealed, message("secret.of-environment", { name, environment: row.name })),
    ]);
    return {
      variables: { ...(row.variables as Variables), ...Object.fromEntries(opened) },
      secrets,
      url,
      app,
    };
  }

  async list(projectId: string, { limit, cursor }: PageQuery): Promise<Page<Environment>> {
    await requireProject(this.core.db, projectId);
    const where = { projectId, name: { gt: cursor } };
    const rows = await this.core.db.environment.findMany({
      where,
      orderBy: { name: "asc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "name", toEnvironment);
  }

  async add(projectId: string, draft: EnvironmentDraft): Promise<Environment> {
    await requireProject(this.core.db, projectId);
    return toEnvironment(
      await this.core.db.environment.create({ data: { projectId, ...this.toData(draft) } }),
    );
  }

  async change(
    projectId: string,
    id: string,
    { version, ...draft }: EnvironmentChange,
  ): Promise<Environment> {
    const saved = await this.find(projectId, id);
    const [row] =
      saved.version === version
        ? await this.core.db.environment.updateManyAndReturn({
            where: { id, version },
            data: { ...this.toData(draft, saved), version: version + 1 },
          })
        : [];
    if (row) return toEnvironment(row);
    throw new Refusal("conflict", message("environment.edit-conflict"), {
      code: "stale",
    });
  }

  async remove(projectId: string, id: string): Promise<void> {
    await this.core.db.environment.delete({ where: { id, projectId } });
    await this.core.db.accountPool.deleteMany({ where: { projectId, environmentId: id } });
  }

  private async find(projectId: string, id: string): Promise<Row> {
    return (
      (await this.core.db.environment.findUnique({ where: { id, projectId } })) ?? notFound("environment")
    );
  }

  private toData(draft: EnvironmentDraft, saved?: Row) {
    checkNames(draft);
    const { name, url, app } = draft;
    const { plain: variables, secret: named } = sorted(draft.variables);
    const sealed = new Map(Object.entries((saved?.secrets ?? {}) as Variables));
    const unsealed = new Map(Object.entries(sorted((saved?.variables ?? {}) as Variables).secret));
    const kept = (secret: string): string =>
      sealed.get(secret) ??
      this.cipher.encrypt(
        unsealed.get(secret) ?? refuseInvalid(message("environment.no-saved-secret", { name: secret })),
      );
    const secrets = Object.entries({ ...named, ...draft.secrets }).map(([secret, value]) => [
      secret,
      value === null ? kept(secret) : this.cipher.encrypt(value),
    ]);
    return {
      name,
      url: checked(url, startLink, message("environment.bad-url")),
      app: checked(app, startPackage, message("environment.bad-app")),
      variables,
      secrets: Object.fromEntries(secrets),
    };
  }
}
