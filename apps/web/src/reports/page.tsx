import { lazy, Suspense } from "react";
import { useNavigate, useParams } from "react-router";
import { useProject } from "../projects/project.tsx";
import { NotFound } from "../shell/error-pages.tsx";
import { PageHeader } from "../ui/page.tsx";
import { Loading } from "../ui/problem.tsx";
import { PageTabs } from "../ui/tabs.tsx";
import { FlakyCases } from "./flaky.tsx";
import { ReleaseSummary } from "./release.tsx";
import { useReportStrings } from "./strings.ts";

const tabs = [
  // The chart library is large, and only this tab needs it.
  { name: "trends", Panel: lazy(() => import("./trends.tsx")) },
  { name: "flaky", Panel: FlakyCases },
  { name: "release", Panel: ReleaseSummary },
] as const;

export default function Reports() {
  const t = useReportStrings();
  const project = useProject();
  const navigate = useNavigate();
  const { tab = "trends" } = useParams();
  const current = tabs.find(({ name }) => name === tab);
  if (!current) return <NotFound />;
  return (
    <div className="page">
      <div className="no-print">
        <PageHeader title={t.reports} />
      </div>
      <PageTabs
        className="no-print"
        tabs={tabs.map(({ name }) => ({ value: name, children: t.tabs[name] }))}
        value={tab}
        onChange={(name) => navigate(`/p/${project.id}/reports/${name}`)}
      >
        <Suspense fallback={<Loading />}>
          <current.Panel />
        </Suspense>
      </PageTabs>
    </div>
  );
}
