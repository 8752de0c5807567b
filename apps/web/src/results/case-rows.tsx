import { Badge, Group, Text } from "@mantine/core";
import type { RunCase } from "@tapproof/api/runs";
import type { ReactNode } from "react";
import { useWording } from "../language/wording.ts";
import { StatusIcon } from "../ui/status.tsx";
import { Caption } from "../ui/text.tsx";
import { Duration } from "../ui/time.tsx";
import classes from "./results.module.css";
import { useResultStrings } from "./strings.ts";

export type CaseRow = Omit<RunCase, "caseId">;

export function CaseBadges({ row }: { row: CaseRow }) {
  const t = useResultStrings();
  return (
    <>
      {row.judgedBy && <Badge color="violet">{t.judgedBy(row.judgedBy)}</Badge>}
      {row.flaky && <Badge color="orange">{t.flaky}</Badge>}
      {row.healed > 0 && <Badge color="orange">{t.healed(row.healed)}</Badge>}
      {row.irreducible > 0 && <Badge color="gray">{t.irreducible}</Badge>}
      {row.quarantined && <Badge color="violet">{t.quarantined}</Badge>}
      {row.attempts > 1 && <Badge color="gray">{t.attempts(row.attempts)}</Badge>}
    </>
  );
}

/** `link` gives the anchor that opens a case, since the app and the report find their way differently. */
export function CaseRows({ rows, link }: { rows: CaseRow[]; link(row: CaseRow): ReactNode }) {
  const word = useWording();
  const t = useResultStrings();
  return (
    <ul className={classes.rows} aria-label={t.cases}>
      {rows.map((row) => (
        <li key={row.index} className={classes.row}>
          <StatusIcon status={row.status} size={18} />
          <div>
            <Group gap={6} className="user-text">
              {link(row)}
              <CaseBadges row={row} />
            </Group>
            {(row.status !== "passed" || row.judgedBy) && row.reason && (
              <Text fz={13} mt={2} lineClamp={3} c="dimmed" className="user-text">
                {row.failedStep && t.stoppedAt}
                {row.failedStep && (
                  <Text span inherit c="var(--mantine-color-text)">{`${row.failedStep}\n`}</Text>
                )}
                {word(row.reason, row.cause)}
              </Text>
            )}
          </div>
          <Caption span truncate maw={220} visibleFrom="sm">
            {[row.module, row.device].filter(Boolean).join(" · ")}
          </Caption>
          <Caption span ta="right" miw={48}>
            {row.attempts > 0 && row.status !== "queued" && row.status !== "running" && (
              <Duration ms={row.durationMs} />
            )}
          </Caption>
        </li>
      ))}
    </ul>
  );
}
