import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Variables } from "@tapproof/cases";
import type { Address } from "./address.ts";

/** What a run, an environment and a suite may each say about the app under test. */
export interface TargetLayer {
  url?: string;
  /** A package name. A browser ignores it, and on a phone it outranks the `url` beside it. */
  app?: string;
  variables?: Variables;
  /** The names of the variables that are secret. */
  secrets?: readonly string[];
}

/** The run's own values, and what it runs in and on. */
export interface TargetOptions extends TargetLayer {
  environment?: TargetLayer;
  phone?: boolean;
  /** The device has an app of its own, as Appium's capabilities give. It starts when nothing names another. */
  hasOwnApp?: boolean;
  /** The run's address comes from one field that takes a link or a package name. */
  eitherKind?: boolean;
}

export interface Target {
  /** Absent if nothing names an app that this device can open. */
  address?: Address & { from: "run" | "environment" | "suite" | "device" };
  /** A data row outranks these. */
  variables: Variables;
  secrets: string[];
}

/**
 * Where a suite's cases start, and with which variables. The run outranks the environment, which outranks the suite.
 * `file` is the suite's, if it is on this computer.
 */
export function resolveTarget(suite: TargetLayer, options: TargetOptions, file?: string): Target {
  const layers = [suite, options.environment ?? {}, options];
  return {
    address: chooseAddress(suite, options, file),
    variables: Object.fromEntries(layers.flatMap(({ variables = {} }) => Object.entries(variables))),
    secrets: [...new Set(layers.flatMap(({ secrets = [] }) => secrets))],
  };
}

function chooseAddress(suite: TargetLayer, options: TargetOptions, file?: string): Target["address"] {
  const { environment = {}, phone, hasOwnApp, eitherKind } = options;
  const layers = [
    ["run", options],
    ["environment", environment],
    ["suite", { app: suite.app, url: file === undefined ? suite.url : besideFile(suite.url, file) }],
  ] as const;
  for (const [from, layer] of layers) {
    for (const kind of phone ? (["app", "url"] as const) : (["url"] as const)) {
      const text = layer[kind];
      // A run's empty address is an unset shell variable. It is refused later, and never taken for "none".
      if (text || (text === "" && from === "run"))
        return { kind: from === "run" && eitherKind ? "either" : kind, text, from };
    }
  }
  return hasOwnApp ? { kind: "default", text: "", from: "device" } : undefined;
}

/** A suite's `url` may be a page beside its file, as in ./shop.html. */
function besideFile(url: string | undefined, file: string): string | undefined {
  if (!url || !/^\.\.?\//.test(url)) return url;
  // Joined as text, since parsing it would spoil a ${variable} that is still to be filled in.
  return pathToFileURL(dirname(file)).href.replace(/\/?$/, "/") + url;
}
