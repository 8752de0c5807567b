import { createElement, lazy } from "react";
import { createBrowserRouter, Navigate, Outlet, type RouteObject, useParams } from "react-router";
import { SessionGate } from "../people/session-gate.tsx";
import { useCurrentProject } from "../projects/project.tsx";
import { BrokenPage, NoProject, NotFound } from "./error-pages.tsx";
import { Layout, Root } from "./layout.tsx";
import { type LoadPage, openPages, pages } from "./pages.ts";

function routesOf(registry: Record<string, LoadPage>): RouteObject[] {
  return Object.entries(registry).map(([path, load]) => ({ path, element: createElement(lazy(load)) }));
}

function InProject() {
  const { projectId } = useParams();
  if (useCurrentProject()) return <Outlet />;
  return projectId ? <NotFound /> : <NoProject />;
}

function ToProject() {
  return <Navigate to={`/p/${useCurrentProject()?.id}`} replace />;
}

const signedIn: RouteObject[] = [
  { element: <InProject />, children: [{ path: "/", element: <ToProject /> }, ...routesOf(pages)] },
  ...routesOf({ "/settings/:tab?/*": () => import("../settings/layout.tsx") }),
  { path: "*", element: <NotFound /> },
];

export const router = createBrowserRouter([
  {
    element: <Root />,
    errorElement: <BrokenPage />,
    children: [
      ...routesOf(openPages),
      {
        element: (
          <SessionGate>
            <Layout />
          </SessionGate>
        ),
        children: [{ errorElement: <BrokenPage />, children: signedIn }],
      },
    ],
  },
]);
