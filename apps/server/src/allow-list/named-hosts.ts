import type { PrivateHosts } from "@tapproof/api/allow-list";
import type { Db } from "../database/connection.ts";
import { storableText } from "../database/storable.ts";
import { mostRules, type Rule, readRules } from "./rules.ts";

const mostRefused = 50;

/** The loopback and private hosts that are open while there is no list, and the latest that were refused. */
export class NamedHosts {
  private last: { text: string; rules: Rule[] } = { text: "", rules: [] };

  constructor(private readonly db: Db) {}

  async list(): Promise<PrivateHosts> {
    const rows = await this.db.privateHost.findMany({ orderBy: [{ at: "desc" }, { host: "asc" }] });
    const those = (wanted: boolean): PrivateHosts["named"] =>
      rows
        .filter(({ named }) => named === wanted)
        .map(({ host, namedBy, at }) => ({ host, namedBy, at: at.toISOString() }));
    return { onlyAdmins: await this.onlyAdmins(), named: those(true), refused: those(false) };
  }

  async rules(): Promise<Rule[]> {
    const rows = await this.db.privateHost.findMany({
      where: { named: true },
      select: { host: true },
      orderBy: { at: "asc" },
      take: mostRules,
    });
    const text = rows.map(({ host }) => host).join("\n");
    if (text !== this.last.text) this.last = { text, rules: readRules(text) };
    return this.last.rules;
  }

  /** With no tester, every case, run and session is an admin's, and there is nobody to keep a host from. */
  async onlyAdmins(): Promise<boolean> {
    const testers = { where: { role: "tester" }, select: { id: true } } as const;
    return !(await this.db.user.findFirst(testers)) && !(await this.db.credential.findFirst(testers));
  }

  /** Opens private hosts. Returns those that did not fit within the limit. */
  async name(hosts: string[], by: string): Promise<string[]> {
    if (hosts.length === 0) return [];
    const { privateHost } = this.db;
    const rows = await privateHost.findMany({ where: { named: true }, select: { host: true } });
    const known = new Set(rows.map(({ host }) => host));
    const fresh = [...new Set(hosts)].filter((host) => !known.has(host));
    const added = fresh.splice(0, Math.max(mostRules - known.size, 0));
    if (added.length === 0) return fresh;
    const data = { named: true, namedBy: storableText(by), at: new Date() };
    await privateHost.createMany({ data: added.map((host) => ({ host, ...data })), skipDuplicates: true });
    await privateHost.updateMany({ where: { host: { in: added }, named: false }, data });
    return fresh;
  }

  async forget(hosts: string[]): Promise<void> {
    await this.db.privateHost.deleteMany({ where: { host: { in: hosts } } });
  }

  /** Remembers a refused host, so that an admin can open it with one click. */
  async noteRefusal(host: string): Promise<void> {
    const { privateHost } = this.db;
    const { count } = await privateHost.createMany({ data: { host, named: false }, skipDuplicates: true });
    if (count === 0) return;
    const old = await privateHost.findMany({
      where: { named: false },
      orderBy: { at: "desc" },
      skip: mostRefused,
    });
    await privateHost.deleteMany({ where: { named: false, host: { in: old.map((row) => row.host) } } });
  }
}
