import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { roles } from "@tapproof/api/access";
import { noticeSchema } from "@tapproof/api/notifications";
import { suiteSchema } from "@tapproof/cases";
import { createProgram } from "@tapproof/cli";
import * as protocol from "@tapproof/protocol";
import { caseTraceSchema, explorationSchema, runResultSchema } from "@tapproof/results";
import type { Argument, Command, Option } from "commander";
import { z } from "zod";
import type { Api } from "./api.ts";
import type { Entry, Interface, Schema } from "./compare.ts";

/* Each thing that programs are written against, as named entries with a JSON Schema for what goes in and out. */

type Content = Record<string, { schema?: Schema }>;
interface Operation {
  "x-role"?: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { required?: boolean; content: Content };
  responses?: Record<string, { content?: Content }>;
}
export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

type Field = [name: string, schema: Schema, required?: boolean];

function objectOf(fields: Field[]): Schema {
  const required = fields.filter((field) => field[2]).map(([name]) => name);
  const properties = Object.fromEntries(fields.map(([name, schema]) => [name, schema]));
  return { type: "object", properties, ...(required.length > 0 && { required }) };
}

const byType = (content: Content = {}): Schema =>
  objectOf(Object.entries(content).map(([type, { schema = {} }]) => [type, schema]));

function routeOf(path: string, operation: Operation): Entry {
  const { parameters = [], requestBody, responses = {}, "x-role": role } = operation;
  const callers: string[] = ["open", ...roles];
  const inPath: string[] = path.match(/(?<=\{)[^}]+/g) ?? [];
  const input = parameters.map(({ name, in: place, required, schema }): Field => {
    return [`${place} ${place === "path" ? inPath.indexOf(name) + 1 : name}`, schema, required];
  });
  if (requestBody) input.push(["body", byType(requestBody.content), requestBody.required]);
  input.push(["role", { enum: callers.slice(callers.indexOf(role ?? "open")) }]);
  const output = Object.entries(responses).map(([status, { content }]): Field => [status, byType(content)]);
  return { input: objectOf(input), output: objectOf(output) };
}

/** The names in a path are not the caller's concern, so they are left out. */
export function routesOf({ paths }: OpenApi): Interface {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/\{.*?\}/g, "{}")}`,
        routeOf(path, operation),
      ]),
    ),
  );
}

function accepted({ argChoices, defaultValue, variadic }: Option | Argument): Schema {
  const one = argChoices ? { enum: argChoices } : { type: "string" };
  const schema = variadic ? { anyOf: [one, { type: "array", items: one }] } : one;
  return { ...schema, ...(defaultValue !== undefined && { default: defaultValue }) };
}

function flagsOf(option: Option): Field[] {
  const bare = { type: "boolean" };
  const schema = option.required
    ? accepted(option)
    : option.optional
      ? { anyOf: [bare, accepted(option)] }
      : bare;
  const names = [option.long, option.short].filter((name) => name !== undefined);
  return names.map((name, index) => [name, schema, option.mandatory && index === 0]);
}

export function commandsOf(command: Command, above = ""): Interface {
  const input = objectOf([
    ...command.registeredArguments.map(
      (one, at): Field => [`argument ${at + 1}`, accepted(one), one.required],
    ),
    ...command.options.flatMap(flagsOf),
  ]);
  const all: Interface = {};
  for (const name of [command.name(), ...command.aliases()].map((word) => above + word))
    Object.assign(all, { [name]: { input } }, ...command.commands.map((one) => commandsOf(one, `${name} `)));
  return all;
}

async function toolsOf({ url, headers }: Api): Promise<Interface> {
  const client = new Client({ name: "releases", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit: { headers } }));
  const { tools } = await client.listTools().finally(() => client.close());
  return Object.fromEntries(
    tools.map((tool) => [
      tool.name,
      { input: tool.inputSchema as Schema, output: tool.outputSchema as Schema },
    ]),
  );
}

const taken = (schema: z.ZodType): Entry => ({ input: z.toJSONSchema(schema, { io: "input" }) as Schema });
const given = (schema: z.ZodType): Entry => ({ output: z.toJSONSchema(schema) as Schema });

function portalProtocol(): Interface {
  const { protocolVersion, portalPath, finalCloseCodes, wireLimits, pairingLink } = protocol;
  const fixed = { protocolVersion, portalPath, ...finalCloseCodes, pairingLink: pairingLink("S", "T") };
  const limits = Object.entries(wireLimits).map(
    ([name, maximum]): Field => [name, { type: "integer", maximum }],
  );
  return {
    "from a device": taken(protocol.deviceMessageSchema),
    "a frame's header": taken(protocol.frameHeaderSchema),
    "from the server": given(protocol.serverMessageSchema),
    limits: { input: objectOf(limits) },
    constants: {
      output: objectOf(Object.entries(fixed).map(([name, value]) => [name, { const: value }, true])),
    },
  };
}

/** Wording is free to change. A property called "description" is no wording: its value is a schema. */
function withoutProse(named: Interface): Interface {
  const isProse = (key: string, value: unknown): boolean =>
    ["description", "title", "$schema"].includes(key) && typeof value === "string";
  return JSON.parse(JSON.stringify(named, (key, value) => (isProse(key, value) ? undefined : value)));
}

/** Today's, by the name of the file in which a release keeps each. */
export async function readInterfaces(api: Api): Promise<Record<string, Interface>> {
  const all = {
    openapi: routesOf(await api.call<OpenApi>("GET", "/api/openapi.json")),
    cli: commandsOf(createProgram(() => {})),
    mcp: await toolsOf(api),
    portal: portalProtocol(),
    documents: {
      "a suite": taken(suiteSchema),
      "run --json, result.json": given(runResultSchema),
      "trace.json": given(caseTraceSchema),
      "explore --json": given(explorationSchema),
      "a webhook": given(noticeSchema),
    },
  };
  return Object.fromEntries(Object.entries(all).map(([name, one]) => [name, withoutProse(one)]));
}
