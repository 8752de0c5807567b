import { Card, SimpleGrid, Text } from "@mantine/core";
import type { StorageFigures } from "@tapproof/api/operations";
import { useApi } from "../../api/queries.ts";
import { Loaded } from "../../ui/problem.tsx";
import { Hint } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { Section } from "../section.tsx";
import { Backups } from "./backups.tsx";
import { RetentionForm } from "./retention-form.tsx";
import { Size } from "./size.tsx";
import { useStorageStrings } from "./strings.ts";

function Figure({ label, bytes, facts }: { label: string; bytes: number; facts: string[] }) {
  return (
    <Card>
      <Hint>{label}</Hint>
      <Text fz={26} fw={600}>
        <Size bytes={bytes} />
      </Text>
      <Hint>{facts.join(" · ")}</Hint>
    </Card>
  );
}

function Storage({ figures }: { figures: StorageFigures }) {
  const t = useStorageStrings();
  const rule = useApi("/api/settings/retention");
  const { database, images, runs, lastSweep } = figures;
  return (
    <>
      <Section title={t.title}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Figure label={t.database} bytes={database.bytes} facts={[t.kinds[database.kind], t.runs(runs)]} />
          <Figure
            label={t.frames}
            bytes={images.bytes}
            facts={[t.kinds[images.kind], t.images(images.count)]}
          />
        </SimpleGrid>
      </Section>
      <Section title={t.retention} description={t.retentionHelp}>
        <Card>
          <Loaded query={rule}>
            {(saved) => <RetentionForm key={JSON.stringify(saved)} saved={saved} />}
          </Loaded>
          <Hint mt="md">
            {lastSweep ? (
              <>
                {t.lastCleanUp}
                <Time at={lastSweep.finishedAt} />
                {t.deleted(lastSweep)}
              </>
            ) : (
              t.neverCleaned
            )}
          </Hint>
        </Card>
      </Section>
      <Backups figures={figures} />
    </>
  );
}

export default function StoragePage() {
  const figures = useApi("/api/storage", { refetchInterval: 10_000 });
  return <Loaded query={figures}>{(data) => <Storage figures={data} />}</Loaded>;
}
