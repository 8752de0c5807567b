import { type FSWatcher, watch } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Terminal } from "./report/terminal.ts";
import { t } from "./strings.ts";

/** An editor saves a file in several writes. */
const quietMs = 80;

/** Runs `work`, and again each time a file's contents change, until `signal`. Answers with the last whole run's code. */
export async function watchFiles(
  listFiles: () => Promise<string[]>,
  work: () => Promise<number>,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<number> {
  let changed = false;
  let wake = (): void => {};
  const onChange = (): void => {
    changed = true;
    wake();
  };
  const watchers = new Map<string, FSWatcher>();
  const contents = async (): Promise<string> => {
    const files = await listFiles();
    for (const file of files) {
      // Many editors replace the file, which would end a watch on the file itself.
      const folder = dirname(await realpath(file).catch(() => "./"));
      if (!watchers.has(folder)) watchers.set(folder, watch(folder, onChange));
    }
    return (await Promise.all(files.map((file) => readFile(file, "latin1").catch(() => "")))).join("\0");
  };
  signal.addEventListener("abort", onChange);
  let code: number | undefined;
  let ran: string | undefined;
  try {
    while (!signal.aborted) {
      changed = false;
      const now = await contents();
      if (now !== ran) {
        ran = now;
        const outcome = await work();
        if (signal.aborted) return code ?? outcome;
        code = outcome;
        terminal.line();
        terminal.line(t.watching);
      }
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (changed) resolve();
      });
      await sleep(quietMs);
    }
    return code ?? 0;
  } finally {
    for (const watcher of watchers.values()) watcher.close();
  }
}
