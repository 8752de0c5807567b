-- AlterTable
ALTER TABLE "Suite" ADD COLUMN     "base" JSON;

-- AlterTable
ALTER TABLE "TestCase" ADD COLUMN     "base" JSON;

-- What a file last said is in the history. "created" is also what the editor writes, so it counts only where an
-- import shows: with the suite itself, or at the very time of other cases that are not numbered copies.
-- A case for which nothing shows gets no base, and so is never overwritten unasked.
CREATE TEMPORARY TABLE imported AS
SELECT * FROM (
  SELECT r."caseId", c."suiteId", r.version, r.body, r.change, r.by, r.at,
    r.at = min(r.at) OVER (PARTITION BY s.id) AND r.at < s."createdAt" + interval '5 seconds' AS "withSuite",
    count(*) OVER (PARTITION BY s.id, r.at) > 1 AND r.body->>'name' !~ ' \(\d+\)$' AS "withOthers"
  FROM "CaseRevision" r JOIN "TestCase" c ON c.id = r."caseId" JOIN "Suite" s ON s.id = c."suiteId"
) revisions
WHERE change = 'imported' OR (change = 'created' AND ("withSuite" OR "withOthers"));

UPDATE "TestCase" c SET base = last.body
FROM (SELECT DISTINCT ON ("caseId") "caseId", body FROM imported ORDER BY "caseId", version DESC) last
WHERE c.id = last."caseId";

-- These were deleted by an import, and come back when the file has them again.
UPDATE "TestCase" SET base = NULL WHERE ("suiteId", "deletedAt") IN (SELECT "suiteId", at FROM imported);

-- These may have been deleted by an upload or in the editor. A base that no file agrees with has the next upload ask.
UPDATE "TestCase" c SET base = jsonb_set(c.base::jsonb, '{steps}', '[]')::json
FROM "Suite" s
WHERE s.id = c."suiteId" AND s.key IS NOT NULL AND c."deletedAt" IS NOT NULL
  AND (s.id, c."updatedBy") IN (SELECT "suiteId", by FROM imported);

-- An upload with a key gave all the settings. Any other import may have carried earlier edits along.
UPDATE "Suite" s SET base = json_build_object('heading', coalesce(
  (SELECT r.body FROM "SuiteRevision" r
    WHERE r."suiteId" = s.id AND r.change <> 'edited' AND (s.key IS NOT NULL OR NOT EXISTS (
      SELECT FROM "SuiteRevision" e WHERE e."suiteId" = s.id AND e.change = 'edited' AND e.version < r.version))
    ORDER BY r.version DESC LIMIT 1),
  (s.settings::jsonb || jsonb_build_object('name', s.name))::json))
WHERE s.key IS NOT NULL OR s.id IN (SELECT "suiteId" FROM imported WHERE "withSuite");

DROP TABLE imported;
