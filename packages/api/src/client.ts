import type { z } from "zod";
// Written by scripts/api-types.ts, which `npm run typecheck` and `./start.sh dev` run.
import type { paths } from "../generated/openapi.d.ts";
import type { Page, PageQuery } from "./basics.ts";

type Method = "get" | "post" | "put" | "patch" | "delete";

/** The routes that take a method, as the OpenAPI document names them: `/api/runs/{id}`. */
export type Route<M extends Method = "get"> = {
  [R in keyof paths]: paths[R][M] extends object ? R : never;
}[keyof paths];

type Operation<R, M extends Method> = R extends keyof paths ? paths[R][M] : never;
type Json<Type> = { content: { "application/json": Type } };

export type PathParams<R, M extends Method = "get"> =
  Operation<R, M> extends { parameters: { path: infer Params } } ? Params : unknown;

/** An empty value is left out of the address. `[""]` sends one. */
type OrEmpty<Values> = { [Name in keyof Values]: Values[Name] | "" | [""] | null };

export type Query<R, M extends Method = "get"> =
  Operation<R, M> extends { parameters: { query: infer Values } }
    ? { query: OrEmpty<Values> }
    : Operation<R, M> extends { parameters: { query?: infer Values extends object } }
      ? { query?: OrEmpty<Values> }
      : { query?: never };

export type Body<R, M extends Method = "post"> =
  Operation<R, M> extends { requestBody: infer Given }
    ? Given extends Json<infer Type>
      ? Type
      : FormData
    : never;

type WithBody<Type> = [Type] extends [never] ? { body?: never } : { body: Type };

/** The values of one parameter of a route's query. */
export type QueryValue<R, Name extends string> =
  Operation<R, "get"> extends { parameters: { query?: { [Key in Name]?: infer Value } } } ? Value : never;

export type Answer<R, M extends Method = "get"> =
  Operation<R, M> extends { responses: { 200: Json<infer Type> } } ? Type : unknown;

/** The routes that give a list a page at a time. */
export type ListRoute = { [R in Route]: Answer<R> extends Page<unknown> ? R : never }[Route];
export type Item<R> = Answer<R> extends Page<infer Type> ? Type : never;

interface Options<Type> {
  signal?: AbortSignal;
  /** For a caller that may be of another release than the server, and so checks what it is answered. */
  schema?: z.ZodType<Type>;
}

/** The argument may be left out if nothing in it is required. */
export type Argument<Type> = Record<never, never> extends Type ? [argument?: Type] : [argument: Type];

/** The path's parameters by name, and `query` and `body` beside them. */
type Call<R, M extends Method> = PathParams<R, M> &
  Query<R, M> &
  WithBody<Body<R, M>> &
  Options<Answer<R, M>>;

type ApiClient = {
  [M in Method]: <R extends Route<M>>(route: R, ...call: Argument<Call<R, M>>) => Promise<Answer<R, M>>;
};

/** A path with its query, which only `urlOf` makes. */
export type ApiUrl = string & { readonly brand: "ApiUrl" };

/** Sends a request, and answers with its JSON. What a refusal means is each front end's to say. */
type Transport = (url: ApiUrl, init: RequestInit, schema?: z.ZodType) => Promise<unknown>;

export function fillRoute(route: string, params: object = {}): ApiUrl {
  const { query = {}, ...named }: { query?: object; [name: string]: unknown } = { ...params };
  const path = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(named[name])));
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === "" ? [] : [value ?? []].flat().map((one) => [name, String(one)]),
  );
  return (pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path) as ApiUrl;
}

/** The address of an image, a download or a stream of events. */
export const urlOf: <R extends Route>(route: R, ...params: Argument<PathParams<R> & Query<R>>) => ApiUrl =
  fillRoute;

export function createClient(send: Transport): ApiClient {
  const calling =
    (method: string) =>
    (route: string, { body, signal, schema, ...params }: Options<unknown> & { body?: unknown } = {}) => {
      const content =
        body === undefined || body instanceof FormData
          ? { body }
          : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
      return send(fillRoute(route, params), { method, signal, ...content }, schema);
    };
  const methods = ["get", "post", "put", "patch", "delete"];
  return Object.fromEntries(methods.map((name) => [name, calling(name.toUpperCase())])) as ApiClient;
}

/** Every item of a list. `read` is given each page's part of the query. */
export async function readAll<Type>(
  read: (query: PageQuery) => Promise<Page<Type>>,
  limit = 500,
): Promise<Type[]> {
  const pages: Page<Type>[] = [];
  do pages.push(await read({ limit, cursor: pages.at(-1)?.next }));
  while (pages.at(-1)?.next);
  return pages.flatMap(({ items }) => items);
}
