import { Anchor, Group, Title } from "@mantine/core";
import type { ReportCase, ReportIndex } from "@tapproof/results";
import { useEffect, useState } from "react";
import { Replay } from "../replay/replay.tsx";
import type { CaseArtifacts } from "../replay/steps.ts";
import { CaseFacts, CaseSteppers } from "../results/case-heading.tsx";
import { CaseBadges, type CaseRow } from "../results/case-rows.tsx";
import { StatusBadge } from "../ui/status.tsx";
import { Hint } from "../ui/text.tsx";
import { unpackArtifacts } from "./parts.ts";
import { useReportStrings } from "./strings.ts";

interface Props {
  run: ReportIndex;
  opened: ReportCase;
  row: CaseRow;
  /** The step to open at, from 1. */
  step: number;
}

export function CaseView({ run, opened, row, step }: Props) {
  const t = useReportStrings();
  const [artifacts, setArtifacts] = useState<(CaseArtifacts | undefined)[]>();
  useEffect(() => {
    scrollTo(0, 0);
    void Promise.all([opened.footage, opened.lastPass].map(unpackArtifacts)).then(setArtifacts);
  }, [opened]);
  return (
    <main>
      <Anchor href="#cases" size="sm" c="dimmed" className="user-text">
        {`← ${run.title}`}
      </Anchor>
      <Group gap="sm">
        <Title className="user-text">{row.name}</Title>
        <StatusBadge status={row.status} size="lg" />
        <CaseBadges row={row} />
        <Group gap="xs" ml="auto" className="no-print">
          <CaseSteppers
            index={row.index}
            total={run.cases.length}
            onGo={(to) => location.assign(`#case=${to + 1}`)}
          />
        </Group>
      </Group>
      <Hint mt={4} mb="md">
        <CaseFacts row={row} />
        {opened.trimmed && ` · ${t.trimmedCase}`}
      </Hint>
      {artifacts && (
        <Replay
          result={opened.result}
          artifacts={artifacts[0]}
          lastPass={artifacts[1]}
          firstStep={step - 1}
          onStep={(index) => location.replace(`#case=${row.index + 1}&step=${index + 1}`)}
        />
      )}
    </main>
  );
}
