import { openDatabase } from "@tapproof/server/database";
import type { Storage } from "../server/process.ts";

export const casesPerRun = 200;

/**
 * Writes ended runs of a suite straight into the database, which no server may have open. However many there are,
 * they lie in the last four weeks, so that the trends have to add up every one. Of each 20 cases one always fails,
 * one fails every other time, and one passes on a retry now and then. No statistics are gathered afterwards, as the
 * embedded database may have none.
 */
export async function seedRuns({ dataDir, env }: Storage, suiteId: string, runs: number): Promise<void> {
  const database = await openDatabase({ dataDir, env });
  try {
    await database.sql(
      `INSERT INTO "Run" (id, "projectId", "suiteId", "suiteName", suite, request, "startedBy", status, total,
         passed, failed, "inputTokens", "createdAt", "startedAt", "finishedAt")
       SELECT gen_random_uuid(), "projectId", id, name, '{}', jsonb_build_object('suiteId', id), 'bench', 'failed',
         ${casesPerRun}, ${casesPerRun} - failed, failed, 1000, at, at, at + interval '1 minute'
       FROM "Suite", generate_series(1, ${runs}) n,
         LATERAL (SELECT now() - interval '28 days' * (1 - n::float8 / ${runs + 1}) AS at,
           ${casesPerRun / 20} * (2 - n % 2) AS failed) made
       WHERE id = $1 ORDER BY n`,
      [suiteId],
    );
    await database.sql(`
      INSERT INTO "RunCase" ("runId", index, "caseId", name, body, target, status, attempts, flaky, deciding,
        device, reason, "failedStep", "durationMs")
      SELECT r.id, t.at, t.id, t.name, t.body, 'pool:lab', (CASE WHEN fails THEN 'failed' ELSE 'passed' END)::"RunStatus",
        1, t.at % 20 = 2 AND r.number % 5 = 0, 1, 'Phone ' || t.at % 4,
        CASE WHEN fails THEN '"Total" is not shown.' ELSE '' END,
        CASE WHEN fails THEN 'Check the total of order ' || t.at % 7 END, 900
      FROM "Run" r, (SELECT *, row_number() OVER (ORDER BY position) - 1 AS at FROM "TestCase") t,
        LATERAL (SELECT t.at % 20 = 0 OR (t.at % 20 = 1 AND r.number % 2 = 0) AS fails) made
      ORDER BY r.number, t.at;
      INSERT INTO "Attempt" ("runCaseId", number, device, epoch, status)
      SELECT id, 1, device, 0, status FROM "RunCase"`);
  } finally {
    await database.close();
  }
}
