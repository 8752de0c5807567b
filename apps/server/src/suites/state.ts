import { message, Refusal } from "@tapproof/messages";
import type { Tx } from "../database/connection.ts";

/** A text that changes with each change to a suite's settings or cases, and never comes back. */
export async function stateOf(tx: Tx, suiteId: string): Promise<string> {
  const [row] = await tx.$queryRaw<{ state: string }[]>`
    SELECT s.version || '.' || (SELECT coalesce(sum(version), 0) FROM "TestCase" WHERE "suiteId" = s.id) AS state
    FROM "Suite" s WHERE s.id = ${suiteId}`;
  return row?.state ?? "";
}

export async function requireState(tx: Tx, suiteId: string, wanted: string | undefined): Promise<void> {
  if (wanted === undefined || wanted === (await stateOf(tx, suiteId))) return;
  throw new Refusal("conflict", message("suite.stale"), {
    code: "stale",
  });
}
