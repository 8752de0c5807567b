export const allowList = {
  "allow-list.guarded": ({ host, address }: { host: string; address?: string }) =>
    `${address ? `${host} leads to ${address},` : `${host} is`} a link-local or cloud metadata address, which the server reaches only if its allow-list has that very address`,
  "outbound.refused": ({ place }: { place: string }) => `${place} refused the connection`,
  "outbound.dropped": ({ place }: { place: string }) => `${place} dropped the connection`,
  "outbound.unknown-name": ({ place }: { place: string }) => `${place} is a name that cannot be found`,
  "outbound.lookup-failed": ({ place }: { place: string }) =>
    `${place} is a name that could not be looked up`,
  "outbound.no-answer": ({ place }: { place: string }) => `${place} did not answer`,
  "outbound.untrusted": ({ place, detail }: { place: string; detail?: string }) =>
    `${place} has a certificate that is not trusted (${detail}). For an authority of your own, start the server with NODE_EXTRA_CA_CERTS`,
  "outbound.failed": ({ place, detail }: { place: string; detail?: string }) =>
    `${place} could not be reached: ${detail ?? "unknown cause"}`,
  "allow-list.web-only": "the server opens only URLs that begin with http:// or https://",
  "allow-list.url-refused": ({ why }: { why: string }) => `This URL cannot be used: ${why}.`,
  "allow-list.not-listed": ({ host, port }: { host: string; port: number }) =>
    `${host}:${port} is not on the server's allow-list; an admin can add it in Settings`,
  "allow-list.private-host": ({ host }: { host: string }) =>
    `${host} is a private host that no admin has named; an admin can open it in Settings › Allow-list`,
  "allow-list.too-many-hosts": ({ most }: { most: number }) =>
    `${most} hosts may be named. Close some, and use wildcards or ranges.`,
  "allow-list.bad-entry":
    "Write a name, *.name, an address or a range such as 10.0.0.0/8, with :port if you wish.",
  "allow-list.bad-prefix": ({ most }: { most: number }) => `A range of this kind ends in /0 to /${most}.`,
  "allow-list.bad-address": "Write an address as 10.0.0.7, and a range as 10.0.0.0/24.",
  "allow-list.bad-wildcard": "A * may stand only at the start, as in *.example.com.",
  "allow-list.bad-scheme": "Only web hosts can be listed: http, https, ws and wss.",
  "allow-list.bad-port": "A port is a number from 1 to 65535, or a span such as 3000-3999.",
  "allow-list.at-line": ({ line, entry, problem }: { line: number; entry: string; problem: string }) =>
    `Line ${line}, "${entry}": ${problem}`,
  "allow-list.too-long": ({ most }: { most: number }) =>
    `The list may have ${most} entries. Use wildcards or ranges.`,
};
