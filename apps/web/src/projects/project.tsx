import type { UseQueryResult } from "@tanstack/react-query";
import type { Page } from "@tapproof/api/basics";
import type { Project } from "@tapproof/api/projects";
import { useEffect } from "react";
import { useParams } from "react-router";
import { useApi } from "../api/queries.ts";

const lastProjectKey = "tapproof-project";

export function useProjects(): UseQueryResult<Page<Project>> {
  return useApi("/api/projects", { query: { limit: 500 }, staleTime: 60_000 });
}

/** The project in the URL. On a page that belongs to none, the one last visited. */
export function useCurrentProject(): Project | undefined {
  const { projectId } = useParams();
  const projects = useProjects().data?.items ?? [];
  useEffect(() => {
    if (projectId) localStorage.setItem(lastProjectKey, projectId);
  }, [projectId]);
  const last = localStorage.getItem(lastProjectKey);
  const project = projects.find(({ id }) => id === (projectId ?? last));
  return projectId ? project : (project ?? projects[0]);
}

/** For pages, which the shell shows only once there is a project. */
export function useProject(): Project {
  const project = useCurrentProject();
  if (!project) throw new Error("There is no such project.");
  return project;
}
