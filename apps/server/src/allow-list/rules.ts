import { isIPv4, isIPv6 } from "node:net";
import { domainToASCII } from "node:url";
import { isMessage, type Message, message, refuseInvalid } from "@tapproof/messages";
import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

type Hosts =
  | { kind: "any" }
  | { kind: "name"; name: string }
  | { kind: "under"; name: string }
  | { kind: "range"; start: Address; bits: number };

export type Rule = Hosts & { ports?: [from: number, to: number] };

export const mostRules = 2_000;
const mostFaults = 10;
const forms = message("allow-list.bad-entry");

function readRange(address: string, prefix: string | undefined): Hosts | Message {
  const start = ipaddr.parse(address);
  const width = start.kind() === "ipv4" ? 32 : 128;
  const bits = Number(prefix ?? width);
  if (bits > width) return message("allow-list.bad-prefix", { most: width });
  // An IPv4 address is judged as one however it is written, so it is listed as one too.
  return start.range() === "ipv4Mapped" && bits >= 96
    ? { kind: "range", start: ipaddr.process(address), bits: bits - 96 }
    : { kind: "range", start, bits };
}

/** Returns a message if the text cannot be read. */
function readHosts(host: string, prefix: string | undefined): Hosts | Message {
  if (isIPv4(host) || (isIPv6(host) && ipaddr.isValid(host))) return readRange(host, prefix);
  if (host === "*") return { kind: "any" };
  const fixed = /^((?:\d+\.){1,3})\*(?:\.\*){0,2}$/.exec(host)?.[1]?.split(".").slice(0, -1);
  const start = fixed && [...fixed, "0", "0"].concat("0").slice(0, 4).join(".");
  if (start && isIPv4(start)) return readRange(start, String(fixed.length * 8));
  if (/^[\d.*-]+$/.test(host)) return message("allow-list.bad-address");
  const name = domainToASCII(host.replace(/^\*?\./, "")).replace(/\.$/, "");
  if (name.includes("*")) return message("allow-list.bad-wildcard");
  if (name.length > 253 || !name.split(".").every((label) => /^[\w-]+$/.test(label))) return forms;
  return { kind: /^\*?\./.test(host) ? "under" : "name", name };
}

/** Returns a message if the text cannot be read. */
export function readRule(entry: string): Rule | Message {
  // A pasted URL counts for its host.
  const [place = "", path = ""] = entry.replace(/^(?:https?|wss?):\/\/(?:[^/@]*@)?/, "").split(/(?=[/?])/, 2);
  const [, prefix, portsAfter] = (entry.includes("://") ? null : /^\/(\d+)(?::(.*))?$/.exec(path)) ?? [];
  if (place.endsWith(":") && path === "/") return message("allow-list.bad-scheme");
  const [, host = place, ports = portsAfter] = isIPv6(place)
    ? []
    : (/^\[(.*)\](?::(.*))?$/.exec(place) ?? /^([^:]*):(.*)$/.exec(place) ?? []);
  const hosts = readHosts(host, prefix);
  if (isMessage(hosts)) return hosts;
  if (hosts.kind === "range" && path.length > 1 && !prefix && !entry.includes("://")) return forms;
  if (ports === undefined || ports === "*") return hosts;
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(ports) ?? [];
  const [low, high] = [Number(from), Number(to)];
  if (low >= 1 && low <= high && high <= 65_535) return { ...hosts, ports: [low, high] };
  return message("allow-list.bad-port");
}

/** Reads the list as it was typed. Throws a `Refusal` that names each line at fault. */
export function readRules(text: string): Rule[] {
  const rules: Rule[] = [];
  const faults: Message[] = [];
  const plain = text
    .normalize("NFKC")
    .replaceAll("。", ".")
    .replace(/\p{Cf}/gu, "");
  for (const [index, line] of plain
    .toLowerCase()
    .split(/\r\n?|\n/)
    .entries()) {
    for (const entry of line.split("#", 1)[0]?.match(/[^\s,;、"'“”‘’]+/g) ?? []) {
      const rule = readRule(entry);
      if (isMessage(rule))
        faults.push(
          message("allow-list.at-line", { line: index + 1, entry: entry.slice(0, 100), problem: rule }),
        );
      else rules.push(rule);
    }
  }
  if (rules.length > mostRules) faults.push(message("allow-list.too-long", { most: mostRules }));
  if (faults.length > 0) refuseInvalid(message("lines", { parts: faults.slice(0, mostFaults) }));
  return rules;
}

function writeHosts(rule: Rule): string {
  if (rule.kind === "any") return "*";
  if (rule.kind !== "range") return rule.kind === "under" ? `*.${rule.name}` : rule.name;
  const { start, bits } = rule;
  if (bits < start.toByteArray().length * 8) return `${start}/${bits}`;
  return start.kind() === "ipv6" ? `[${start}]` : `${start}`;
}

export function writeRule(rule: Rule): string {
  return writeHosts(rule) + (rule.ports ? `:${[...new Set(rule.ports)].join("-")}` : "");
}
