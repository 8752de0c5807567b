import { hasEnded, type RunCase, type RunSummary } from "@tapproof/api/runs";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useApi } from "../api/queries.ts";
import { type CaseRow, CaseRows } from "../results/case-rows.tsx";
import { casesPerPage, noFilter, noModule, openingFilter } from "../results/filter.ts";
import { Results } from "../results/results.tsx";
import { Paged, type PagedQuery, usePaged } from "../ui/paged.tsx";
import { Loaded } from "../ui/problem.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { runPath } from "./summary.tsx";

export function PagedCases({
  run,
  ...list
}: {
  run: RunSummary;
  query: PagedQuery<RunCase>;
  empty: ReactNode;
}) {
  const link = ({ index, name }: CaseRow) => (
    <Link className="row-link" to={`${runPath(run)}/cases/${index}`}>
      {name}
    </Link>
  );
  return <Paged {...list}>{(rows) => <CaseRows rows={rows} link={link} />}</Paged>;
}

export function RunCases({ run }: { run: RunSummary }) {
  // Chosen once, so that the list does not change under somebody who watches the run end.
  const [opening] = useState(hasEnded(run.status) ? openingFilter(run.counts) : noFilter);
  const [filter, setFilter] = useUrlState(opening);
  const tally = useApi("/api/runs/{id}/tally", { id: run.id });
  const cases = usePaged("/api/runs/{id}/cases", {
    id: run.id,
    query: {
      ...filter,
      limit: casesPerPage,
      status: filter.status === "all" ? undefined : (filter.status as RunCase["status"]),
      module: filter.module === noModule ? [""] : filter.module,
    },
  });
  return (
    <Loaded query={tally}>
      {(counts) => (
        <Results tally={counts} filter={filter} onFilter={setFilter}>
          {(empty) => <PagedCases run={run} query={cases} empty={empty} />}
        </Results>
      )}
    </Loaded>
  );
}
