import { Button, Code, Group, Table } from "@mantine/core";
import { urlOf } from "@tapproof/api/client";
import type { StorageFigures } from "@tapproof/api/operations";
import { Download } from "lucide-react";
import { Time } from "../../ui/time.tsx";
import { ListTable, Section } from "../section.tsx";
import { Size } from "./size.tsx";
import { useStorageStrings } from "./strings.ts";

export function Backups({ figures: { database, backups } }: { figures: StorageFigures }) {
  const t = useStorageStrings();
  const help = (
    <>
      {t.backupHelp} <Code style={{ whiteSpace: "nowrap" }}>tapproof restore FILE --replace</Code>
    </>
  );
  return (
    <>
      <Section title={t.backup} description={help}>
        <Group gap="xs">
          <Button component="a" href={urlOf("/api/backup")} download leftSection={<Download size={16} />}>
            {t.download}
          </Button>
          <Button
            component="a"
            href={urlOf("/api/backup", { query: { images: "false" } })}
            download
            variant="default"
          >
            {t.withoutFrames}
          </Button>
        </Group>
      </Section>
      {database.kind === "embedded" && (
        <Section
          title={t.automatic}
          description={`${t.automaticHelp} ${backups.length === 0 ? t.noneYet : ""}`}
        >
          {backups.length > 0 && (
            <ListTable columns={[t.made, t.size, t.file]}>
              {backups.map(({ file, bytes, createdAt }) => (
                <Table.Tr key={file}>
                  <Table.Td>
                    <Time at={createdAt} />
                  </Table.Td>
                  <Table.Td>
                    <Size bytes={bytes} />
                  </Table.Td>
                  <Table.Td className="user-text">{file}</Table.Td>
                </Table.Tr>
              ))}
            </ListTable>
          )}
        </Section>
      )}
    </>
  );
}
