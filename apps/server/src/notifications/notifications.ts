import type { Page, PageQuery } from "@tapproof/api/basics";
import {
  type Channel,
  type ChannelInput,
  channelSettingsSchema,
  type Delivery,
  signedKinds,
} from "@tapproof/api/notifications";
import { message, messageSchema, notFound, Refusal } from "@tapproof/messages";
import type { AllowList } from "../allow-list/allow-list.ts";
import type { Core } from "../core.ts";
import type { Channel as Row } from "../database/generated/client.ts";
import { toPage } from "../paging.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";
import type { Deliveries } from "./deliveries.ts";
import { projectOf } from "./events.ts";
import { Notifier } from "./notifier.ts";
import { linkTo, readWebUrl } from "./public-url.ts";

const mostInProject = 50;

/** A project's channels. */
export class Notifications {
  readonly notifier: Notifier;

  constructor(
    private readonly core: Core,
    private readonly cipher: SecretCipher,
    private readonly allowList: AllowList,
    readonly deliveries: Deliveries,
  ) {
    this.notifier = new Notifier(core, deliveries);
  }

  async list(projectId: string, { limit, cursor }: PageQuery): Promise<Page<Channel>> {
    const where = { projectId, id: { gt: cursor } };
    const rows = await this.core.db.channel.findMany({ where, orderBy: { id: "asc" }, take: limit + 1 });
    const { items, next } = toPage(rows, limit, "id", (row) => this.show(row));
    return { items: await Promise.all(items), next };
  }

  async create(projectId: string, input: ChannelInput): Promise<Channel> {
    const { db } = this.core;
    await projectOf(db, projectId);
    if ((await db.channel.count({ where: { projectId } })) >= mostInProject)
      throw new Refusal("conflict", message("channel.too-many", { most: mostInProject }));
    return this.show(await db.channel.create({ data: { ...(await this.sealed(input)), projectId } }));
  }

  async change(id: string, input: ChannelInput): Promise<Channel> {
    const old = await this.find(id);
    const data = await this.sealed(input, old.kind === input.kind ? old : undefined);
    return this.show(await this.core.db.channel.update({ where: { id }, data }));
  }

  async remove(id: string): Promise<void> {
    await this.core.db.channel.delete({ where: { id } });
  }

  async test(id: string): Promise<Delivery> {
    const channel = await this.find(id);
    const project = await projectOf(this.core.db, channel.projectId);
    const link = await linkTo(this.core, `/p/${project.id}/runs`);
    return this.deliveries.sendNow(channel, { version: 1, event: "test", project, link });
  }

  private async find(id: string): Promise<Row> {
    return (await this.core.db.channel.findUnique({ where: { id } })) ?? notFound("channel");
  }

  private async sealed({ url, secret, ...settings }: ChannelInput, old?: Row) {
    const place = old && url === undefined ? { url: old.url, host: old.host } : await this.placeOf(url ?? "");
    const kept = secret === undefined ? old?.secret : secret && this.cipher.encrypt(secret);
    if (kept && !signedKinds.includes(settings.kind))
      throw new Refusal("invalid", message("channel.does-not-sign"));
    if (!kept && settings.kind === "webhook") throw new Refusal("invalid", message("channel.needs-secret"));
    return { ...settings, ...place, secret: kept || null };
  }

  private async placeOf(typed: string): Promise<Pick<Row, "url" | "host">> {
    const { href, host } = readWebUrl(typed);
    await this.allowList.check(href, "service");
    return { url: this.cipher.encrypt(href), host };
  }

  private async show(row: Row): Promise<Channel> {
    const last = await this.core.db.delivery.findFirst({
      where: { channelId: row.id },
      select: { status: true, problem: true, problemMessage: true },
      orderBy: { id: "desc" },
    });
    return {
      ...channelSettingsSchema.parse(row),
      id: row.id,
      host: row.host,
      signed: row.secret !== null,
      last: last ? { ...last, problemMessage: messageSchema.safeParse(last.problemMessage).data } : undefined,
    };
  }
}
