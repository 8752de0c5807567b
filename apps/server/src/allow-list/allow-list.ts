import type { HostAnswer, SavedAllowList } from "@tapproof/api/allow-list";
import type { BrowserOptions } from "@tapproof/devices";
import type { Http } from "@tapproof/engine";
import { type Message, message, Refusal } from "@tapproof/messages";
import { because } from "@tapproof/results";
import { z } from "zod";
import type { Core } from "../core.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import { storableText } from "../database/storable.ts";
import { type Permit, placeOf, Unreachable } from "./connect.ts";
import {
  type Decision,
  decide,
  decideByDefault,
  entryOf,
  everyHost,
  isNamed,
  isPrivate,
  type Resolve,
  resolveByDns,
} from "./decide.ts";
import type { GuardedFetch } from "./fetch.ts";
import { entriesFor } from "./hosts-in.ts";
import { NamedHosts } from "./named-hosts.ts";
import { openProxy } from "./proxy.ts";
import { type Rule, readRules, writeRule } from "./rules.ts";

const key = "allow-list";
const storedSchema = z.object({ version: z.literal(1), text: z.string() });
const webOnly = message("allow-list.web-only");

function webUrl(url: string): URL | undefined {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  return parsed && /^https?:$/.test(parsed.protocol) ? parsed : undefined;
}

/**
 * Where the server connects to: a chat service or an Appium server, whose address only an admin can give, or an app,
 * where any tester's case can lead. So a private service stays closed to cases.
 */
type Purpose = "service" | "app";

interface Policy {
  /** The hosts that are open. */
  rules: Rule[];
  /** Every public address is open too. */
  publicToo?: true;
  /** The private hosts that admins have named. Empty where there is an allow-list. */
  named: Rule[];
}

/** Which hosts the server itself may reach. */
export class AllowList {
  readonly named: NamedHosts;
  private last: { text: string; rules: Rule[] } = { text: "", rules: [] };
  private proxy: ReturnType<typeof openProxy> | undefined;
  /** The hosts and ports of the apps that this server itself serves, such as the example. */
  private readonly own = new Set<string | undefined>();

  constructor(
    private readonly core: Core,
    private readonly resolve: Resolve = resolveByDns,
  ) {
    this.named = new NamedHosts(core.db);
    core.lifetime.onStop(async () => (await this.proxy)?.close());
  }

  async read(): Promise<SavedAllowList> {
    const { text, rules } = await this.current();
    return { text, entries: rules.map(writeRule) };
  }

  async save(text: string): Promise<SavedAllowList> {
    readRules(text);
    await writeSetting(this.core.db, key, { version: 1, text: storableText(text) });
    return this.read();
  }

  /** Opens a port of 127.0.0.1 on this server alone, whatever the list says. */
  admit(port: number): void {
    this.own.add(entryOf("127.0.0.1", port));
  }

  /** Opens the hosts of addresses that an admin is about to start an app on. */
  async name(addresses: string[], admin: string | undefined): Promise<void> {
    if (admin === undefined) return;
    const hosts = addresses.flatMap((address) => entriesFor(address));
    await this.named.name(
      hosts.filter((host) => !this.own.has(host)),
      admin,
    );
  }

  /** Throws a `Refusal` that says why not. This gives an early answer: each connection is checked anyway. */
  async check(url: string, purpose: Purpose = "app"): Promise<void> {
    const parsed = webUrl(url);
    const refusal = (reason: Message): Refusal =>
      new Refusal("invalid", message("allow-list.url-refused", { why: reason }), { code: "blocked" });
    if (!parsed) throw refusal(webOnly);
    const { host, port } = placeOf(parsed);
    const policy = await this.policy(purpose);
    if (isNamed(policy.rules, host, port)) return;
    // A name that cannot be found is an outage, and not the list's doing.
    await this.permitted(policy, host, port).catch((error: unknown) => {
      if (error instanceof Unreachable) throw refusal(error.reason);
    });
  }

  /** What would happen to a case's URL, or to a bare host. Nothing is sent to it. */
  async ask(typed: string): Promise<HostAnswer> {
    const text = typed.normalize("NFKC");
    const parsed = webUrl(/^[a-z]+:\//i.test(text) ? text : `https://${text}`);
    if (!parsed) return { allowed: false, ...because(webOnly) };
    const { host, port } = placeOf(parsed);
    const decision = await this.decide(await this.policy("app"), host, port).catch(() => undefined);
    return decision?.kind === "blocked" ? { allowed: false, ...because(decision.reason) } : { allowed: true };
  }

  /** The options that send the server's own browser through the allow-list's proxy. */
  async browserOptions(): Promise<BrowserOptions> {
    this.proxy ??= openProxy(this.permit("app"));
    return { gate: await this.proxy };
  }

  /** For every request to a service. Throws `Unreachable` if no answer comes. */
  readonly fetch = this.fetchFor("service");

  /** For HTTP steps. Node and the DOM each have their own type for the same stream. */
  readonly http = this.fetchFor("app") as Http;

  private fetchFor(purpose: Purpose): GuardedFetch {
    let guarded: GuardedFetch | undefined;
    return async (url, init) => {
      if (!webUrl(url)) throw new Unreachable(webOnly, true);
      // The HTTP client is slow to load, and many servers never need it.
      const { guardedFetch } = await import("./fetch.ts");
      guarded ??= guardedFetch(this.permit(purpose));
      return guarded(url, init);
    };
  }

  private permit(purpose: Purpose): Permit {
    return async (host, port) => this.permitted(await this.policy(purpose), host, port);
  }

  private async permitted(policy: Policy, host: string, port: number): Promise<string[]> {
    const decision = await this.decide(policy, host, port);
    const entry = entryOf(host, port);
    if (decision.kind === "blocked") {
      if (decision.unnamed && entry) await this.named.noteRefusal(entry);
      throw new Unreachable(decision.reason, true);
    }
    // A name that proves public needs no entry, and with one its owner could later point it at a private host.
    if (entry && isNamed(policy.named, host, port) && !decision.addresses.some(isPrivate))
      await this.named.forget([entry]);
    return decision.addresses;
  }

  private decide({ rules, publicToo }: Policy, host: string, port: number): Promise<Decision> {
    if (this.own.has(entryOf(host, port))) return decide(everyHost, host, port, this.resolve);
    return publicToo
      ? decideByDefault(rules, host, port, this.resolve)
      : decide(rules, host, port, this.resolve);
  }

  private async policy(purpose: Purpose): Promise<Policy> {
    const { rules } = await this.current();
    if (rules.length > 0) return { rules, named: [] };
    if (purpose === "service") return { rules: everyHost, named: [] };
    const named = await this.named.rules();
    return (await this.named.onlyAdmins())
      ? { rules: everyHost, named }
      : { rules: named, named, publicToo: true };
  }

  /** Read for each connection, so that a change holds on every server at once. */
  private async current(): Promise<{ text: string; rules: Rule[] }> {
    const stored = await readSetting(this.core.db, key);
    const text = stored ? storedSchema.parse(stored).text : "";
    if (text !== this.last.text) this.last = { text, rules: readRules(text) };
    return this.last;
  }
}
