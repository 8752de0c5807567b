import { type HttpRequest, interpolate, type Variables } from "@tapproof/cases";
import { Stop } from "../core/stop.ts";

export interface Outgoing {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

const mostBodyBytes = 1_000_000;

/** As `interpolate`, with each value written as its place needs. `before` is the text so far. */
function fill(
  text: string,
  variables: Variables,
  write: (value: string, before: string, name: string) => string,
): string {
  return text.split(/(?<!\$)((?:\$\$)*)(\$\{[^{}$\n]+\})/).reduce((before, piece, at) => {
    if (at % 3 === 1) return before + piece.slice(piece.length / 2);
    const value = interpolate(piece, variables);
    return before + (at % 3 === 0 ? value : write(value, before, piece));
  }, "");
}

function inAddress(value: string, before: string, name: string): string {
  // At the start it is the address itself, as in "${api}/users".
  if (before === "") return value.trim();
  const inHost = /^https?:\/\/[^/?#]*$/i.test(before) && !value.startsWith("/");
  if (inHost ? !/^[\w.:-]+$/.test(value) : /^\.\.?$/.test(value) && !/[?#]/.test(before))
    throw Stop.error("http.redirecting-value", { variable: name });
  return inHost ? value : encodeURIComponent(value);
}

function inJson(value: string, before: string): string {
  const inString = before.replace(/\\./g, "").split('"').length % 2 === 0;
  if (inString) return JSON.stringify(value).slice(1, -1);
  return /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false|null)$/.test(value) ? value : JSON.stringify(value);
}

function addressOf(written: string, variables: Variables, app: string): URL {
  const [, base = "", rest = ""] = /^(\$\{[^{}$]+\}(?=\/))?(.*)$/s.exec(written) ?? [];
  const start = interpolate(base, variables).trim().replace(/\/+$/, "");
  const text = start + fill(rest, variables, (value, before, name) => inAddress(value, start + before, name));
  const on = /^\/(?![/\\])/.test(text) && /^https?:/i.test(app) ? app : undefined;
  const url = URL.canParse(text, on) ? new URL(text, on) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw Stop.error("http.bad-address", { address: written });
}

/** The request with its variables filled in. No value can add a parameter, a header or a key. */
export function outgoing(request: HttpRequest, variables: Variables, app: string): Outgoing {
  const body = request.json === undefined ? undefined : fill(request.json, variables, inJson);
  if (new TextEncoder().encode(body).length > mostBodyBytes)
    throw Stop.error("http.body-too-large", { megabytes: mostBodyBytes / 1e6 });
  const headers = request.headers.map(([name, written]) => {
    const value = interpolate(written, variables).trim();
    if (/^[\t -~]*$/.test(value)) return [name, value];
    throw Stop.error("http.bad-header", { header: name });
  });
  return {
    method: request.method,
    url: addressOf(request.url, variables, app),
    headers: {
      ...(body !== undefined && { "content-type": "application/json" }),
      ...Object.fromEntries(headers),
    },
    body,
  };
}
