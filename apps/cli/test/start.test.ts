import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { adds, root, start } from "@tapproof/testkit/command";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { version } from "../../../package.json";

function script(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** A copy of the sources, reached by a link, with an `npx` that links in the packages installed here. */
function freshClone() {
  const cwd = scratchFolder();
  const clone = join(cwd, "my clone");
  const sources = [
    "start.sh",
    "package.json",
    "pnpm-lock.yaml",
    "pnpm-workspace.yaml",
    "scripts",
    "packages",
    "apps",
  ];
  for (const name of [...sources, "examples", "bench/package.json", "releases/package.json"]) {
    cpSync(join(root, name), join(clone, name), {
      recursive: true,
      filter: (path) => basename(path) !== "node_modules",
    });
  }
  // The database client came with the sources, and generating it again takes seconds.
  writeFileSync(join(clone, "scripts/generate-client.mjs"), "");
  const npx = `echo "npx $*"; mkdir -p node_modules; ln -sf "$INSTALLED"/* node_modules/`;
  script(join(cwd, "bin/npx"), npx);
  symlinkSync("../my clone/start.sh", join(cwd, "bin/tapproof"));
  const env = { PATH: `${join(cwd, "bin")}:${process.env.PATH}`, INSTALLED: join(root, "node_modules") };
  return { cwd, clone, tapproof: (...args) => start(join(cwd, "bin/tapproof"), args, cwd, env).ended };
}

test("two that start at once install and build once, on standard error, and the next start is silent", async () => {
  const { cwd, tapproof } = freshClone();
  writeFileSync(join(cwd, "suite.yaml"), `suite: Counter\ncases:${adds}`);
  const both = await Promise.all([tapproof("convert", "suite.yaml", "--json"), tapproof("--version")]);

  expect([JSON.parse(both[0].stdout).suite, both[1].stdout]).toEqual(["Counter", `${version}\n`]);
  expect((both[0].stderr + both[1].stderr).match(/npx .*lockfile|Building/g).sort()).toEqual([
    "Building",
    "npx -y pnpm@10.34.10 install --frozen-lockfile",
  ]);
  expect(await tapproof("--version")).toMatchObject({ code: 0, stderr: "" });
});

test("a changed source is built again even if it looks old, and a changed lockfile is installed again", async () => {
  const { clone, tapproof } = freshClone();
  await tapproof("--version");
  const source = join(clone, "apps/cli/src/main.ts");
  writeFileSync(source, readFileSync(source, "utf8").replace(".version(version,", '.version("edited",'));
  utimesSync(source, 1, 1);
  expect(await tapproof("--version")).toMatchObject({ stdout: "edited\n", stderr: "Building…\n" });
  appendFileSync(join(clone, "apps/web/src/main.tsx"), "\n");
  expect((await tapproof("--version")).stderr).toBe("");
  appendFileSync(join(clone, "pnpm-lock.yaml"), "\n");
  expect((await tapproof("--version")).stderr).toContain("Installing");
});

test("a lock left by a killed set-up is taken over", async () => {
  const { clone, tapproof } = freshClone();
  mkdirSync(join(clone, ".cache/set-up.lock"), { recursive: true });
  utimesSync(join(clone, ".cache/set-up.lock"), 1, 1);
  expect((await tapproof("--version")).code).toBe(0);
});

test("an install that fails exits with 2, and is tried again next time", async () => {
  const { cwd, tapproof } = freshClone();
  script(join(cwd, "bin/npx"), "mkdir -p node_modules; exit 1");
  const failure = { code: 2, stdout: "", stderr: expect.stringContaining("the packages did not install") };
  expect([await tapproof("--version"), await tapproof("--version")]).toMatchObject([failure, failure]);
});

test("a benchmark gets its arguments and the caller's folder, and sets the exit code", async () => {
  const { cwd, clone, tapproof } = freshClone();
  for (const name of ["main", "other"]) {
    const body = `console.log(JSON.stringify(["${name}" as string, process.cwd(), ...process.argv.slice(2)])); process.exitCode = 1;`;
    mkdirSync(join(clone, "bench/src"), { recursive: true });
    writeFileSync(join(clone, `bench/src/${name}.ts`), body);
  }
  const named = await tapproof("bench", "other", "--help", "a b");
  expect([named.code, JSON.parse(named.stdout)]).toEqual([1, ["other", cwd, "--help", "a b"]]);
  expect(JSON.parse((await tapproof("bench", "--help")).stdout)).toEqual(["main", cwd, "--help"]);
  expect(await tapproof("bench", "gone")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("  other"),
  });
});

test("a browser is provided for the commands that use one, and not for a phone", async () => {
  const { cwd, tapproof } = freshClone();
  script(join(cwd, "bin/node"), `case $1 in --version) echo v22.0.0 ;; *set-up.mjs) echo "with $2" ;; esac`);
  const commands = ["run a", "doctor", "device browser", "run a --phone", "doctor --phone", "convert a"];
  const ended = await Promise.all(commands.map((command) => tapproof(...command.split(" "))));
  expect(ended.map(({ stderr }) => stderr.includes("with browser"))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("no arguments serve, and only what shows the web app waits for its build", async () => {
  const { cwd, tapproof } = freshClone();
  script(join(cwd, "bin/node"), `case $1 in --version) echo v22.0.0 ;; *) shift; echo "$*" ;; esac`);
  const commands = [[], ["serve"], ["run", "a", "--html=r.html"], ["run", "a"], ["convert", "a"]];
  const ended = await Promise.all(commands.map((command) => tapproof(...command)));
  expect(ended[0].stdout).toBe("serve\n");
  expect(ended.map(({ stderr }) => stderr.includes("web"))).toEqual([true, true, true, false, false]);
});

test.each(["v18.20.4", "v20.9.0"])("Node %s is refused, with the version that is needed", async (old) => {
  const { cwd, tapproof } = freshClone();
  script(join(cwd, "bin/node"), `echo ${old}`);
  expect(await tapproof()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`20.19 or later, and this is ${old}`),
  });
});
