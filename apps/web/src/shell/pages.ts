import type { ComponentType } from "react";

/** A page is the default export of its module, which is fetched when it is first shown. */
export type LoadPage = () => Promise<{ default: ComponentType }>;

/** By path. */
export const pages: Record<string, LoadPage> = {
  // Suites
  "/p/:projectId/suites": () => import("../suites/list.tsx"),
  "/p/:projectId/suites/:suiteId": () => import("../editor/page.tsx"),
  // Runs
  "/p/:projectId": () => import("../home/home.tsx"),
  "/p/:projectId/runs": () => import("../runs/list.tsx"),
  "/p/:projectId/runs/:runId/:tab?": () => import("../runs/run.tsx"),
  "/p/:projectId/runs/:runId/cases/:index": () => import("../runs/case.tsx"),
  "/runs/:runId/*": () => import("../runs/redirect.tsx"),
  // Explore
  "/p/:projectId/explore": () => import("../explore/list.tsx"),
  "/p/:projectId/explore/:id": () => import("../explore/page.tsx"),
  // Review
  "/p/:projectId/review": () => import("../recordings/queue.tsx"),
  "/p/:projectId/review/baselines": () => import("../baselines/page.tsx"),
  "/p/:projectId/memory": () => import("../memory/page.tsx"),
  // Reports
  "/p/:projectId/reports/:tab?": () => import("../reports/page.tsx"),
  // Schedules
  "/p/:projectId/schedules": () => import("../schedules/list.tsx"),
  "/p/:projectId/schedules/:id": () => import("../schedules/history.tsx"),
  // Devices
  "/devices": () => import("../devices/list.tsx"),
  "/devices/:id": () => import("../devices/control.tsx"),
};

/** Shown to anybody, without the navigation: an invitation, for one. */
export const openPages: Record<string, LoadPage> = {
  "/join": () => import("../people/join.tsx"),
  "/recover": () => import("../people/recover.tsx"),
};
