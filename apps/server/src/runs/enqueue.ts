import { setImmediate } from "node:timers/promises";
import type { CaseStatus } from "@tapproof/api/runs";
import type { CaseJson } from "@tapproof/cases";
import type { Message } from "@tapproof/messages";
import type { Tx } from "../database/connection.ts";
import { storableJson } from "../database/storable.ts";

export interface NewCase {
  caseId: string;
  row: number;
  name: string;
  module?: string;
  body: CaseJson;
  target: string;
  device?: string;
  quarantined: boolean;
  status: CaseStatus;
  reason: string;
  cause?: Message;
}

const charactersAtOnce = 500_000;

/** Adds a run's cases a part at a time, so that the server goes on answering. */
export async function enqueue(tx: Tx, runId: string, cases: NewCase[]): Promise<void> {
  let rows: string[] = [];
  let characters = 0;
  for (const [index, one] of cases.entries()) {
    const row = JSON.stringify(storableJson({ ...one, index }));
    rows.push(row);
    characters += row.length;
    if (characters < charactersAtOnce && index < cases.length - 1) continue;
    await tx.$executeRaw`
      INSERT INTO "RunCase" ("runId", index, "caseId", row, name, module, body, target, device, quarantined, status, reason, cause)
      SELECT ${runId}, index, "caseId", r.row, name, module, body, target, device, quarantined, status, reason, cause
      FROM json_populate_recordset(NULL::"RunCase", ${`[${rows.join()}]`}::text::json) AS r`;
    [rows, characters] = [[], 0];
    await setImmediate();
  }
}
