import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} [packageManager]
 * @property {string | Record<string, string>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** @returns {string[]} the packages that the command is built from */
export function productFolders() {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")));
}

/** @returns {string[]} */
export function workspaceFolders() {
  return [...productFolders(), ...["examples", "bench", "releases"].map((name) => join(root, name))];
}

/** npm links no workspace packages in a git install, so each name is mapped to its source. */
export function workspaceAliases() {
  return Object.fromEntries(
    workspaceFolders().flatMap((folder) => {
      const { name, exports = {} } = readManifest(folder);
      const entries = Object.entries(typeof exports === "string" ? { ".": exports } : exports);
      // An alias stands for a folder too, so `./api/*` needs only its stem, and must come before `.`.
      return entries
        .reverse()
        .map(([subpath, file]) => [
          name + subpath.slice(1).replace("/*", ""),
          join(folder, file.replace("/*.ts", "")),
        ]);
    }),
  );
}
