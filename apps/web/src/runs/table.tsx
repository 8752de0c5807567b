import { Group, Table } from "@mantine/core";
import type { RunSummary } from "@tapproof/api/runs";
import { Link } from "react-router";
import { Counts } from "../results/breakdown.tsx";
import { StatusBadge, StatusBar } from "../ui/status.tsx";
import { Caption } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useRunStrings } from "./strings.ts";
import { barCounts, RunDuration, RunPlace, runPath, shownStatus, useRunTitle } from "./summary.tsx";

export function RunTable({ runs }: { runs: RunSummary[] }) {
  const t = useRunStrings();
  const titleOf = useRunTitle();
  return (
    <Table highlightOnHover highlightOnHoverColor="var(--canvas)" horizontalSpacing="sm">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={110}>{t.status}</Table.Th>
          <Table.Th>{t.run}</Table.Th>
          <Table.Th w="24%">{t.results}</Table.Th>
          <Table.Th visibleFrom="sm">{t.started}</Table.Th>
          <Table.Th visibleFrom="sm" ta="right">
            {t.time}
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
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
      </Table.Tbody>
    </Table>
  );
}
