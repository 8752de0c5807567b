/* What is known to change nothing on the app's server. Anything else counts as a write. */

const readingMethods = ["GET", "HEAD", "OPTIONS"];
const overrideHeader = /^x-(http-method(-override)?|method-override)$/i;
const operationKeys = ["query", "variables", "operationName", "extensions", "id"];
/** What the GraphQL-over-WebSocket protocols say around their operations. */
const graphqlUpkeep = ["connection_init", "connection_terminate", "complete", "stop", "ping", "pong"];
const graphqlToken = /"""(?:\\"""|[\s\S])*?(?:"""|$)|"(?:\\.|[^"\\\n\r])*"?|#[^\n\r]*|\w+|[^\s,]/g;

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The word that each definition of a GraphQL document begins with. There are none if it is no such document. */
function definitionsOf(document: string): string[] {
  const kinds: string[] = [];
  let [depth, between, previous] = [0, true, ""];
  for (const [token] of document.matchAll(graphqlToken)) {
    if (token.startsWith("#")) continue;
    // JSON and the query languages of some databases begin with a brace too.
    if (previous === "{" && depth === 1 && !/^[A-Za-z_.]/.test(token)) return [];
    if (between) kinds.push(token === "{" ? "query" : token);
    if (token === "{" || token === "(") depth++;
    if ((token === "}" || token === ")") && --depth < 0) return [];
    between = token === "}" && depth === 0;
    previous = token;
  }
  return between ? kinds : [];
}

function onlyReads(document: unknown): boolean {
  const kinds = typeof document === "string" ? definitionsOf(document) : [];
  return kinds.length > 0 && kinds.every((kind) => ["query", "subscription", "fragment"].includes(kind));
}

/** A GraphQL operation that is sent by its hash alone may be a mutation. */
function isQuery(operation: unknown): boolean {
  if (Array.isArray(operation)) return operation.length > 0 && operation.every(isQuery);
  const fields: Record<string, unknown> = Object(operation);
  return Object.keys(fields).every((key) => operationKeys.includes(key)) && onlyReads(fields.query);
}

/** Many servers let a request that reads stand for one that writes, by a header or in its query. */
export function methodMeant(method: string, url: string, headers: Record<string, string>): string {
  if (!readingMethods.includes(method)) return method;
  const header = Object.entries(headers).find(([name]) => overrideHeader.test(name))?.[1];
  return (header ?? URL.parse(url)?.searchParams.get("_method"))?.toUpperCase() || method;
}

export function requestReads(method: string, url: string, contentType: string, body: string): boolean {
  const inAddress = URL.parse(url)?.searchParams.getAll("query") ?? [];
  if (inAddress.some((document) => definitionsOf(document).includes("mutation"))) return false;
  if (readingMethods.includes(method)) return true;
  if (method !== "POST") return false;
  return /^application\/graphql\s*(;|$)/i.test(contentType) ? onlyReads(body) : isQuery(fromJson(body));
}

/** `text` is empty for a binary message. */
export function messageReads(text: string): boolean {
  if (/^p[io]ng$/i.test(text)) return true;
  const { type, payload } = Object(fromJson(text));
  return type === "subscribe" || type === "start" ? isQuery(payload) : graphqlUpkeep.includes(type);
}
