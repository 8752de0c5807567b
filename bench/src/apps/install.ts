import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "@tapproof/testkit/repository";

export interface Packages {
  registry: "npm" | "PyPI" | "conda-forge";
  /** Each with its exact version. */
  names: string[];
}

type Command = [program: string, ...args: string[]];

const commands: Record<Packages["registry"], (folder: string, names: string[]) => Command[]> = {
  npm: (folder, names) => [
    ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--loglevel=error", ...names],
  ],
  PyPI: (folder, names) => [
    ["python3", "-m", "venv", folder],
    [join(folder, "bin/pip"), "install", "--quiet", "--disable-pip-version-check", ...names],
  ],
  "conda-forge": (folder, names) => [
    [
      "micromamba",
      "create",
      "--quiet",
      "--yes",
      "--prefix",
      folder,
      "--override-channels",
      "-c",
      "conda-forge",
      ...names,
    ],
  ],
};

/** Installs the packages the first time, and gives the folder of their programs. */
export function install({ registry, names }: Packages): string {
  const folder = repositoryPath(`.cache/apps/${names.join("-").replace(/[^\w.]+/g, "-")}`);
  // These folders cannot be moved once they are filled, so a mark tells a whole one from one that was cut short.
  const mark = join(folder, ".installed");
  if (!existsSync(mark)) {
    console.log(`Installing ${names.join(", ")} from ${registry}…`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(join(folder, ".."), { recursive: true });
    for (const [program, ...args] of commands[registry](folder, names))
      execFileSync(program, args, { stdio: ["ignore", "ignore", "inherit"] });
    writeFileSync(mark, "");
  }
  return join(folder, registry === "npm" ? "node_modules/.bin" : "bin");
}
