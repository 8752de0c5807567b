import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { isMessage, type Message, message } from "@tapproof/messages";
import ipaddr from "ipaddr.js";
import { type Address, type Rule, readRule, writeRule } from "./rules.ts";

export type Resolve = (name: string) => Promise<string[]>;

/** The addresses are the only ones that may be connected to: the name must not be looked up again. */
export type Decision =
  | { kind: "allowed"; addresses: string[] }
  /** With `unnamed`, it is blocked only as a private host that no admin has named. */
  | { kind: "blocked"; reason: Message; unnamed?: true };

export const resolveByDns: Resolve = async (name) =>
  (await lookup(name, { all: true })).map(({ address }) => address);

/** Link-local ranges, and where the clouds that use others hand out a machine's credentials. */
const guarded = [
  ...["169.254.0.0/16", "fe80::/10", "fd00:ec2::/32", "fd20:ce::254/128"],
  ...["100.100.100.200/32", "168.63.129.16/32", "192.0.0.192/32"],
].map((range) => ipaddr.parseCIDR(range));

/** IPv4 ranges that lead to this machine or its networks. Of IPv6, all do but the one that the internet uses. */
const privateRanges = [
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12"],
  ...["192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"],
].map((range) => ipaddr.parseCIDR(range));
const publicIPv6 = ipaddr.parseCIDR("2000::/3");

const loopback = ["127.0.0.1", "::1"];

function within(address: Address, start: Address, bits: number): boolean {
  return address.kind() === start.kind() && address.match(start, bits);
}

/** An IPv6 address that carries an IPv4 one leads to that. */
function destination(text: string): Address {
  const address = ipaddr.process(text);
  return address.range() === "rfc6052" ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

export function isPrivate(text: string): boolean {
  const address = destination(text);
  return address.kind() === "ipv6"
    ? !within(address, ...publicIPv6)
    : privateRanges.some((range) => within(address, ...range));
}

/** Whether the host is a private address, or a name, which may lead to one. A metadata address opens only by a list. */
export function couldBePrivate(host: string): boolean {
  const name = nameOf(host);
  return !isIP(name) || (isPrivate(name) && !guarded.some((range) => within(destination(name), ...range)));
}

/** The entry for just this host and port. A name with a `*` or a leading dot has none: it would be read as many. */
export function entryOf(host: string, port: number): string | undefined {
  const name = nameOf(host);
  const rule = readRule(`${isIP(name) === 6 ? `[${name}]` : name}:${port}`);
  const isOne = !isMessage(rule) && (isIP(name) || (rule.kind === "name" && rule.name === name));
  return isOne ? writeRule(rule) : undefined;
}

function names(rule: Rule, name: string): boolean {
  if (rule.kind === "name")
    return rule.name === name || (rule.name === "localhost" && loopback.includes(name));
  return rule.kind === "any" || (rule.kind === "under" && name.endsWith(`.${rule.name}`));
}

function nameOf(host: string): string {
  return host.toLowerCase().replace(/^\[|[\].]$/g, "");
}

function onPort(rules: Rule[], port: number): Rule[] {
  return rules.filter(({ ports }) => !ports || (ports[0] <= port && port <= ports[1]));
}

/** Whether the host is a name that the rules list. Its addresses are still checked on connecting. */
export function isNamed(rules: Rule[], host: string, port: number): boolean {
  const name = nameOf(host);
  return !isIP(name) && onPort(rules, port).some((rule) => names(rule, name));
}

/** Allows only what the rules name. Throws as `resolve` does, if a name that is listed cannot be found. */
export async function decide(rules: Rule[], host: string, port: number, resolve: Resolve): Promise<Decision> {
  const name = nameOf(host);
  const open = onPort(rules, port);
  const named = open.some((rule) => names(rule, name));
  const ranges = open.filter((rule) => rule.kind === "range");

  const find = async (): Promise<string[]> => {
    if (isIP(name)) return [name];
    // Browsers answer these themselves, and not every system's resolver does.
    if (name === "localhost" || name.endsWith(".localhost")) return loopback;
    if (named) return resolve(name);
    // A look-up tells an outside server the name, so none is made that could not change the answer.
    return ranges.length > 0 ? resolve(name).catch(() => []) : [];
  };

  const addresses: string[] = [];
  let reason = message("allow-list.not-listed", { host, port });
  for (const text of await find()) {
    const address = destination(text);
    const listed = ranges.filter(({ start, bits }) => within(address, start, bits));
    const guard = guarded.find(([start, bits]) => within(address, start, bits));
    // No name and no wider range opens a guarded address.
    if (guard ? listed.some(({ bits }) => bits >= guard[1]) : named || listed.length > 0)
      addresses.push(text);
    else if (guard) {
      reason = message("allow-list.guarded", { host: name, address: isIP(name) ? undefined : `${address}` });
    }
  }
  return addresses.length > 0 ? { kind: "allowed", addresses } : { kind: "blocked", reason };
}

export const everyHost: Rule[] = [{ kind: "any" }];

/** The decision where there is no list: a public address is open, and a private one only if `named` has it. */
export async function decideByDefault(
  named: Rule[],
  host: string,
  port: number,
  resolve: Resolve,
): Promise<Decision> {
  const found = await decide(everyHost, host, port, resolve);
  if (found.kind === "blocked") return found;
  const own = await decide(named, host, port, async () => found.addresses);
  const addresses = found.addresses.filter(
    (address) => !isPrivate(address) || (own.kind === "allowed" && own.addresses.includes(address)),
  );
  if (addresses.length > 0) return { kind: "allowed", addresses };
  const reason = message("allow-list.private-host", { host: entryOf(host, port) ?? host });
  return { kind: "blocked", reason, unnamed: true };
}
