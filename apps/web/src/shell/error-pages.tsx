import { Button } from "@mantine/core";
import { Bug, FolderLock, SearchX } from "lucide-react";
import { Link, useRouteError } from "react-router";
import { EmptyState } from "../ui/empty-state.tsx";
import { useErrorMessage } from "../ui/problem.tsx";
import { useShellStrings } from "./strings.ts";

export function NotFound() {
  const t = useShellStrings();
  return (
    <EmptyState icon={SearchX} title={t.notFound} hint={t.notFoundHint}>
      <Button component={Link} to="/">
        {t.goHome}
      </Button>
    </EmptyState>
  );
}

export function NoProject() {
  const t = useShellStrings();
  return <EmptyState icon={FolderLock} title={t.noProject} hint={t.noProjectHint} />;
}

/** Shown when a page throws: most often a tab that stayed open through an upgrade, and asks for an old file. */
export function BrokenPage() {
  const t = useShellStrings();
  return (
    <EmptyState icon={Bug} title={t.broken} hint={useErrorMessage()(useRouteError())}>
      <Button onClick={() => location.reload()}>{t.reload}</Button>
    </EmptyState>
  );
}
