import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { loadSuite } from "../src/index.ts";

const text = 'suite: 商店\ncases:\n  - name: 登录\n    steps:\n      - 点击"登录"\n';

function saved(contents) {
  const file = join(scratchFolder(), "suite.yaml");
  writeFileSync(file, contents);
  return file;
}

test("a file saved with a byte-order mark and CRLF reads the same as a clean one", async () => {
  const clean = await loadSuite(saved(text));
  expect(clean.suite.cases[0].name).toBe("登录");
  expect((await loadSuite(saved(`\uFEFF${text.replaceAll("\n", "\r\n")}`))).suite).toEqual(clean.suite);
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["GBK", Buffer.concat([Buffer.from("suite: "), Buffer.from([0xc9, 0xcc, 0xb5, 0xea])])],
])("a file in %s is refused with the remedy", async (_, bytes) => {
  await expect(loadSuite(saved(bytes))).rejects.toThrow(
    /suite\.yaml: this is not UTF-8 text.\n {2}Save it as UTF-8/,
  );
});

test("a missing file and a folder each say what is wrong", async () => {
  const folder = scratchFolder();
  await expect(loadSuite(join(folder, "gone.yaml"))).rejects.toThrow(
    "gone.yaml: cannot be read: no such file",
  );
  await expect(loadSuite(folder)).rejects.toThrow("this is a folder");
});

test("a file past the size limit is refused", async () => {
  const file = saved(text);
  truncateSync(file, 5 * 2 ** 30);
  await expect(loadSuite(file)).rejects.toThrow(/may be at most [\d,]+ bytes/);
});
