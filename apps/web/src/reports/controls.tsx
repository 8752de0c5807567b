import { Button } from "@mantine/core";
import { ChartColumn } from "lucide-react";
import { Link } from "react-router";
import { useProject } from "../projects/project.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { useReportStrings } from "./strings.ts";

export function NothingToReport(words: { title: string; hint: string }) {
  const t = useReportStrings();
  return (
    <EmptyCard icon={ChartColumn} {...words}>
      <Button component={Link} to={`/p/${useProject().id}/runs`} variant="default">
        {t.toRuns}
      </Button>
    </EmptyCard>
  );
}
