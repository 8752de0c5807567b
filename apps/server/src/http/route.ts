import { pageOf, pageQuerySchema, type Role } from "@tapproof/api/basics";
import type { FastifyContextConfig } from "fastify";
import type { ZodType } from "zod";

interface Definition extends Pick<FastifyContextConfig, "audit" | "namesHosts" | "holdsSecrets"> {
  params?: ZodType;
  querystring?: ZodType;
  body?: ZodType;
  consumes?: string[];
  bodyLimit?: number;
  /** The body of a 200. */
  response?: ZodType;
}

interface Options<Given> {
  config: FastifyContextConfig;
  bodyLimit?: number;
  schema: { summary: string } & Omit<Given, "response"> &
    (Given extends { response: infer Body } ? { response: { 200: Body } } : unknown);
}

/** A key that `Definition` lacks does not compile, so a misspelt `holdsSecrets` cannot go unnoticed. */
type Describe = <Given extends Definition = Record<never, never>>(
  summary: string,
  definition?: Given & Record<Exclude<keyof Given, keyof Definition>, never>,
) => Options<Given>;

function needing(role: Role | "open"): Describe {
  const describe = (summary: string, definition: Definition = {}): object => {
    const { audit, namesHosts, holdsSecrets, bodyLimit, response, ...request } = definition;
    const schema = { summary, ...request, ...(response && { response: { 200: response } }) };
    return { config: { role, audit, namesHosts, holdsSecrets }, bodyLimit, schema };
  };
  return describe as Describe;
}

/** Each makes Fastify's options for a route, and is named for the least role that may call it. */
export const open = needing("open");
export const viewer = needing("viewer");
export const tester = needing("tester");
export const admin = needing("admin");

/** The query and the response of a list that comes a page at a time. */
export function paged<Item extends ZodType>(
  item: Item,
): { querystring: typeof pageQuerySchema; response: ReturnType<typeof pageOf<Item>> } {
  return { querystring: pageQuerySchema, response: pageOf(item) };
}
