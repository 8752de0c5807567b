import { Alert, Button, Center, Group, Title } from "@mantine/core";
import { useHash } from "@mantine/hooks";
import { replayCounts } from "@tapproof/api/replay-counts";
import type { ReportCase, ReportIndex } from "@tapproof/results";
import { useMemo, useState } from "react";
import { useWording } from "../language/wording.ts";
import { didNotPass } from "../replay/steps.ts";
import { type CaseRow, CaseRows } from "../results/case-rows.tsx";
import { type CaseFilter, casesPerPage, countsOf, noModule, openingFilter } from "../results/filter.ts";
import { Results } from "../results/results.tsx";
import { useResultStrings } from "../results/strings.ts";
import { StatusBadge } from "../ui/status.tsx";
import { Caption, Hint } from "../ui/text.tsx";
import { useFormat } from "../ui/time.tsx";
import { CaseView } from "./case-view.tsx";
import { ReportPage } from "./page.tsx";
import { useReportStrings } from "./strings.ts";

function rowOf({ result, module }: ReportCase, index: number): CaseRow & { count: 1 } {
  return {
    ...{ module: module ?? null, device: null, attempts: 1, flaky: false, quarantined: false },
    ...result,
    ...replayCounts(result),
    status: result.notRun ?? result.status,
    judgedBy: result.judged?.by,
    index,
    count: 1,
    failedStep: result.steps.find(didNotPass)?.text ?? null,
    tokens: result.tokens.input + result.tokens.output,
  };
}

function passes(row: CaseRow, { status, module, device, search }: CaseFilter): boolean {
  return (
    (status === "all" || row.status === status) &&
    (!module || (row.module || noModule) === module) &&
    (!device || row.device === device) &&
    row.name.toLowerCase().includes(search.toLowerCase())
  );
}

/** A case is at #case=N, and one of its steps at #case=N&step=M. */
export function Report({ run }: { run: ReportIndex }) {
  const word = useWording();
  const t = useReportStrings();
  const results = useResultStrings();
  const format = useFormat();
  const [hash] = useHash({ getInitialValueInEffect: false });
  const place = new URLSearchParams(hash.slice(1));
  const rows = useMemo(() => run.cases.map(rowOf), [run]);
  const [filter, setFilter] = useState(() => openingFilter(countsOf(rows)));
  const [shown, setShown] = useState(casesPerPage);
  const matching = rows.filter((row) => passes(row, filter));
  const sum = (key: "durationMs" | "modelCalls" | "tokens") =>
    rows.reduce((total, row) => total + row[key], 0);
  const trimmed = run.cases.filter((one) => one.trimmed).length;
  const index = Number(place.get("case")) - 1;
  const [opened, row] = [run.cases[index], rows[index]];
  return (
    <ReportPage wide={opened !== undefined}>
      {opened && row ? (
        <CaseView key={index} run={run} opened={opened} row={row} step={Number(place.get("step"))} />
      ) : (
        <main>
          <Group gap="sm">
            <Title className="user-text">{run.title}</Title>
            <StatusBadge status={run.status} size="lg" />
          </Group>
          <Hint mt={4} mb="lg">
            {[
              format.dateTime(run.startedAt),
              t.caseTime(format.duration(sum("durationMs"))),
              results.cost(sum("modelCalls"), sum("tokens")),
            ].join(" · ")}
          </Hint>
          {run.reason && (
            <Alert color="yellow" mb="md" className="user-text">
              {word(run.reason, run.cause)}
            </Alert>
          )}
          <Results
            tally={rows}
            filter={filter}
            onFilter={(changes) => setFilter((old) => ({ ...old, ...changes }))}
          >
            {(empty) => (
              <>
                {matching.length === 0 && empty}
                <CaseRows
                  rows={matching.slice(0, shown)}
                  link={({ index, name }) => (
                    <a className="row-link" href={`#case=${index + 1}`}>
                      {name}
                    </a>
                  )}
                />
                {matching.length > shown && (
                  <Center py="sm">
                    <Button variant="default" size="xs" onClick={() => setShown(shown * 2)}>
                      {t.showMore}
                    </Button>
                  </Center>
                )}
              </>
            )}
          </Results>
          {trimmed > 0 && <Caption mt="md">{t.trimmedRun(trimmed, run.limitBytes / 1e6)}</Caption>}
        </main>
      )}
    </ReportPage>
  );
}
