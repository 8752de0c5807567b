import fs from "node:fs";
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createFile, replaceFile } from "../src/durable-files.ts";

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "tapproof-files-"));
});
afterEach(() => {
  vi.restoreAllMocks();
  return rm(folder, { recursive: true });
});

async function onSync(work) {
  const handle = await open(folder);
  await handle.close();
  vi.spyOn(Object.getPrototypeOf(handle), "sync").mockImplementation(async function () {
    work(fs.fstatSync(this.fd).ino);
  });
}

test("a file is synced before it takes its name, and its folder after, as are the folders made for it", async () => {
  const file = join(folder, "a/b/result.json");
  const synced = [];
  await onSync((ino) => synced.push([ino, fs.existsSync(file)]));
  await replaceFile(file, "whole");
  const inode = (path) => fs.statSync(join(folder, path)).ino;
  expect(synced).toEqual([
    [inode("a"), false],
    [inode("."), false],
    [inode("a/b/result.json"), false],
    [inode("a/b"), true],
  ]);
});

test("a write that fails leaves the old contents, and no draft", async () => {
  const file = join(folder, "memory.yaml");
  await replaceFile(file, "old");
  await onSync(() => {
    throw new Error("No space left on device");
  });
  await expect(replaceFile(file, "new")).rejects.toThrow("No space");
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["memory.yaml"], "old"]);
});

test("a replaced file keeps its mode, and a link to it stays a link", async () => {
  const [file, link] = [join(folder, "suite.yaml"), join(folder, "link.yaml")];
  await replaceFile(file, "old", 0o660);
  fs.symlinkSync(file, link);
  await replaceFile(link, "new");
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect([fs.readFileSync(file, "utf8"), fs.statSync(file).mode & 0o777]).toEqual(["new", 0o660]);
});

test("of those who create a file together, all read the same whole contents", async () => {
  const file = join(folder, "secret.key");
  const keys = ["a", "b", "c"].map((key) => createFile(file, key).then(() => fs.readFileSync(file, "utf8")));
  expect([...new Set(await Promise.all(keys))]).toEqual([expect.stringMatching(/^[abc]$/)]);
  expect(fs.readdirSync(folder)).toEqual(["secret.key"]);
});
