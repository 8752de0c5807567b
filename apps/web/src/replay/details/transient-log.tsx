import { Badge, Table } from "@mantine/core";
import type { Transient } from "@tapproof/protocol";
import { Caption } from "../../ui/text.tsx";
import { Duration } from "../../ui/time.tsx";
import { useReplayStrings } from "../strings.ts";

export function TransientLog({ log }: { log: Transient[] }) {
  const t = useReplayStrings();
  return (
    <>
      <Caption mb="xs">{log.length > 0 ? t.logHint : t.noLog}</Caption>
      <Table fz={13} verticalSpacing={4} horizontalSpacing={4}>
        <Table.Tbody>
          {log.map(({ change, text, atMs, notice }, at) => (
            <Table.Tr key={at}>
              <Table.Td c="dimmed" fz="xs" ta="right">
                <Duration ms={atMs} />
              </Table.Td>
              <Table.Td c={change === "came" ? "green" : "dimmed"} fz="xs" className="figure">
                {t.change[change]}
              </Table.Td>
              <Table.Td w="100%" className="user-text">
                {text}
                {notice && (
                  <Badge size="xs" ml={6}>
                    {t.notice}
                  </Badge>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}
