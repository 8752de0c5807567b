import { mkdir, open, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Language, Message } from "@tapproof/messages";
import { describeFileError, InputError } from "@tapproof/runner";
import { Terminal } from "../report/terminal.ts";
import { starter } from "./starter.ts";
import { t } from "./strings.ts";

export interface InitFlags {
  language: Language;
}

export async function init(folder: string, { language }: InitFlags): Promise<void> {
  const { suite, page } = starter(language);
  const suiteFile = join(folder, `starter.${language}.yaml`);
  const pageFile = join(folder, `starter.${language}.html`);
  await createAll({ [suiteFile]: suite, [pageFile]: page });
  const terminal = new Terminal(process.stdout);
  terminal.line(t.wrote(suiteFile, pageFile));
  terminal.line(`  tapproof run ${forShell(suiteFile)}`);
  terminal.line(t.gitignore);
}

/** Creates every file or none, and never touches one that is there. */
async function createAll(files: Record<string, string>): Promise<void> {
  const created: string[] = [];
  for (const [path, text] of Object.entries(files)) {
    try {
      await mkdir(dirname(path), { recursive: true });
      const file = await open(path, "wx");
      created.push(path);
      await file.writeFile(text).finally(() => file.close());
    } catch (error) {
      await Promise.all(created.map((ours) => rm(ours)));
      throw new InputError(whyNot(path, error as NodeJS.ErrnoException));
    }
  }
}

function whyNot(path: string, error: NodeJS.ErrnoException): Message {
  if (error.code !== "EEXIST") return t.unwritable(path, describeFileError(error));
  return error.syscall === "mkdir" ? t.notAFolder(dirname(path)) : t.exists(path);
}

function forShell(path: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
