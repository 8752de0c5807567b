import { type FlowJson, flowKey } from "@tapproof/cases";
import type { Settings } from "../../workers/read-suite.ts";
import type { MergeOptions } from "./cases.ts";
import { type Conflict, differingFields, type Fields, mergeFields } from "./fields.ts";

/** A suite without its cases. */
export type Heading = Settings & { name?: string };

export interface MergedSettings {
  heading: Heading;
  base: Heading;
  conflicts: Conflict[];
  changed: string[];
  /** Fields in which it goes on differing from the file. */
  kept: string[];
  overwrites: boolean;
}

const byName = ["variables", "accounts", "files"];

/** Each variable, pool, file and flow is a field of its own, such as `variables.user`. */
function flatten({ flows = [], ...heading }: Heading): Fields {
  const entries = Object.entries(heading).flatMap(([key, value]) =>
    byName.includes(key)
      ? Object.entries(value).map(([name, part]) => [`${key}.${name}`, part])
      : [[key, value]],
  );
  // Of two flows with one name, the first counts.
  const fields: Fields = Object.fromEntries(entries);
  for (const flow of flows) fields[`flows.${flowKey(flow.name)}`] ??= flow;
  return fields;
}

function nest(fields: Fields): Heading {
  const heading: Fields = {};
  const groups = new Map<string, [string, unknown][]>();
  for (const [field, value] of Object.entries(fields)) {
    const [key = "", ...name] = field.split(".");
    const entry: [string, unknown] = [name.join("."), value];
    if (name.length === 0) heading[key] = value;
    else if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  for (const [key, entries] of groups)
    heading[key] =
      key === "flows" ? entries.map(([, flow]) => flow as FlowJson) : Object.fromEntries(entries);
  return heading;
}

/** The cases that stay still need their flows, accounts and files, and a variable that stays is still secret. */
function laidOver(old: Heading, given: Heading): Fields {
  const secrets = [...new Set([...(old.secrets ?? []), ...(given.secrets ?? [])])];
  return { ...flatten(old), ...flatten(given), ...(secrets.length > 0 && { secrets }) };
}

/** With `partial`, what the file leaves out is left alone, not removed. */
export function mergeSettings(
  versions: { base: Heading; file: Heading; server: Heading },
  { partial, ...options }: MergeOptions & { partial: boolean },
): MergedSettings {
  const [base, given, server] = [flatten(versions.base), flatten(versions.file), flatten(versions.server)];
  const over = (old: Heading): Fields => (partial ? laidOver(old, versions.file) : given);
  const file = over(versions.base);
  const { fields, conflicts } = options.overwrite
    ? { fields: over(versions.server), conflicts: [] }
    : mergeFields({ base, file, server }, {}, options);
  const changed = differingFields(server, fields);
  const lost = options.overwrite ? differingFields(base, server) : conflicts.map(({ field }) => field);
  return {
    heading: changed.length > 0 ? nest(fields) : versions.server,
    base: nest(file),
    conflicts,
    changed,
    kept: differingFields(file, fields).filter((field) => !partial || field in given),
    overwrites: changed.some((field) => lost.includes(field)),
  };
}
