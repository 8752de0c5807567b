import type { RunSummary } from "@tapproof/api/runs";
import { type ComponentType, lazy } from "react";
import type { Phrase } from "../language/strings.ts";
import { RunCases } from "./cases.tsx";

interface RunTab {
  /** The tab is at /p/:projectId/runs/:runId/PATH. */
  path: string;
  label: Phrase;
  /** `lazy(() => import(…))`. Its headings begin at h2. */
  Panel: ComponentType<{ run: RunSummary }>;
}

export const runTabs: RunTab[] = [
  // The first is the one that a run opens at.
  { path: "", label: { en: "Cases", zh: "用例" }, Panel: RunCases },
  { path: "triage", label: { en: "Triage", zh: "失败分析" }, Panel: lazy(() => import("../triage/tab.tsx")) },
  {
    path: "compare",
    label: { en: "Compare", zh: "对比" },
    Panel: lazy(() => import("../reports/compare.tsx")),
  },
];
