import { Group, Table } from "@mantine/core";
import type { RunSummary } from "@tapproof/api/runs";
import { Link } from "react-router";
import { Counts } from "../results/breakdown.tsx";
import { StatusBadge, StatusBar } from "../ui/status.tsx";
import { type Column, DataTable } from "../ui/table.tsx";
import { Caption } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useRunStrings } from "./strings.ts";
import { barCounts, RunDuration, RunPlace, runPath, shownStatus, useRunTitle } from "./summary.tsx";

export function RunTable({ runs }: { runs: RunSummary[] }) {
  const t = useRunStrings();
  const titleOf = useRunTitle();
  const columns: Column[] = [
    { title: t.status, w: 110 },
    t.run,
    { title: t.results, w: "24%" },
    { title: t.started, visibleFrom: "sm" },
    { title: t.time, visibleFrom: "sm", ta: "right" },
  ];
  return (
    <DataTable
      highlightOnHover
      highlightOnHoverColor="var(--canvas)"
      horizontalSpacing="sm"
      columns={columns}
    >
      {runs.map((run) => (
        <Table.Tr key={run.id} pos="relative">
          <Table.Td className="figure">
            <StatusBadge status={shownStatus(run)} miw="max-content" />
          </Table.Td>
          <Table.Td className="user-text">
            <Link className="row-link" to={runPath(run)}>
              {titleOf(run)}
            </Link>
            <Caption>
              <RunPlace run={run} /> · {t.by(run.startedBy)}
            </Caption>
          </Table.Td>
          <Table.Td>
            <Group gap={10} mb={5} mih={18}>
              <Counts counts={barCounts(run)} />
            </Group>
            <StatusBar counts={barCounts(run)} height={5} />
          </Table.Td>
          <Table.Td visibleFrom="sm" c="dimmed">
            <Time at={run.createdAt} />
          </Table.Td>
          <Table.Td visibleFrom="sm" c="dimmed" ta="right">
            <RunDuration run={run} />
          </Table.Td>
        </Table.Tr>
      ))}
    </DataTable>
  );
}
