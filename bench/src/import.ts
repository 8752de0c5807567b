import { setTimeout as sleep } from "node:timers/promises";
import type { ImportResult } from "@tapproof/api/imports";
import { type Sheet, writeSheets } from "@tapproof/cases/exchange";
import { makeStorage, type ServerProcess, serve } from "./server/process.ts";

/* Imports a sheet, and one ten times its size, while asking the server how it is. Usage: [SMALLER SIZE] */

const small = Number(process.argv[2] ?? 2_000);
const mostRatio = 12;

/** No two steps are alike, so nothing is read only once. */
function sheetOf(cases: number): Sheet {
  return {
    name: "用例",
    columns: ["用例编号", "所属模块", "用例标题", "操作步骤", "预期结果"].map((header) => [header, 30]),
    rows: Array.from({ length: cases }, (_, n) => [
      `TC-${n}`,
      `模块 ${n % 40}`,
      `购买商品 ${n}`,
      `1、在【搜索】输入“商品 ${n}”\n2、点击【商品 ${n}】\n3、把第 ${n} 件商品加入购物车`,
      `2、显示“编号 ${n}”\n3、“合计”旁边的数字为 ${n}`,
    ]),
  };
}

async function measure(
  server: ServerProcess,
  cases: number,
  format: "xlsx" | "csv",
): Promise<{ ms: number; waits: number[] }> {
  const form = new FormData();
  form.append(
    "file",
    new File([new Uint8Array(await writeSheets([sheetOf(cases)], format))], `cases.${format}`),
  );
  const waits: number[] = [];
  let importing = true;
  const asking = (async () => {
    while (importing) {
      const askedAt = performance.now();
      await server.call("/api/health");
      waits.push(performance.now() - askedAt);
      await sleep(50);
    }
  })();
  const startedAt = performance.now();
  const { added } = await server.call<ImportResult>("/api/projects/default/imports", form).finally(() => {
    importing = false;
  });
  const ms = performance.now() - startedAt;
  await asking;
  if (added !== cases) throw new Error(`${added} of ${cases} cases were imported.`);
  return { ms, waits: waits.sort((a, b) => a - b) };
}

const storage = await makeStorage();
const server = await serve(storage);
try {
  console.log(`Importing through the API, into ${storage.name}.\n`);
  await measure(server, 50, "csv");
  for (const format of ["xlsx", "csv"] as const) {
    const times: number[] = [];
    for (const cases of [small, 10 * small]) {
      const { ms, waits } = await measure(server, cases, format);
      times.push(ms);
      const [median = 0, longest = 0] = [waits[waits.length >> 1], waits.at(-1)];
      const meanwhile = `${waits.length} answers meanwhile: median ${median.toFixed(0)} ms, longest ${longest.toFixed(0)} ms`;
      console.log(
        `${format.padEnd(5)}${String(cases).padStart(6)} cases ${(ms / 1000).toFixed(1).padStart(6)} s   ${meanwhile}`,
      );
    }
    const ratio = (times[1] ?? 0) / (times[0] ?? 1);
    console.log(
      `Ten times the cases take ${ratio.toFixed(1)} times as long. The target is at most ${mostRatio}.\n`,
    );
    if (ratio > mostRatio) process.exitCode = 1;
  }
} finally {
  await server.end("SIGTERM");
  await storage.remove();
}
