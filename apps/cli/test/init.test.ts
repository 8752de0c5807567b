import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useCommand } from "@tapproof/testkit/command";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";

const tapproof = useCommand();

test("the starter suites pass as they are, with no model, from any folder", async () => {
  const folder = join(scratchFolder(), "我的 tests #1");
  const written = await Promise.all(
    [[], ["--language", "zh"]].map((flags) => tapproof(["init", folder, ...flags]).ended),
  );
  const files = ["en", "zh"].map((language) => join(folder, `starter.${language}.yaml`));
  expect(written).toMatchObject(
    files.map((file) => ({ code: 0, stdout: expect.stringContaining(`tapproof run '${file}'`) })),
  );

  const { cases } = JSON.parse((await tapproof(["run", ...files, "--json"]).ended).stdout);
  expect(cases).toMatchObject(Array(8).fill({ status: "passed", modelCalls: 0 }));
});

test("nothing is written if either file is there, even as a link to nowhere", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "starter.en.html"), "mine");
  symlinkSync("gone.yaml", join(folder, "starter.zh.yaml"));
  const ended = await Promise.all(
    ["en", "zh"].map((language) => tapproof(["init", folder, "--language", language]).ended),
  );

  const refused = { code: 2, stdout: "", stderr: expect.stringContaining("is already there") };
  expect(ended).toMatchObject([refused, refused]);
  expect(readdirSync(folder).sort()).toEqual(["starter.en.html", "starter.zh.yaml"]);
  expect(readFileSync(join(folder, "starter.en.html"), "utf8")).toBe("mine");
});
