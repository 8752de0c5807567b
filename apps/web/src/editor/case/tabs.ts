import type { StoredCase } from "@tapproof/api/suites";
import { type ComponentType, lazy } from "react";
import type { Phrase } from "../../language/strings.ts";

export interface CaseTab {
  /** It is at ?tab=PATH. */
  path: string;
  label: Phrase;
  /** `lazy(() => import(…))`. It is given the case as saved, and is left out for a new one. */
  Panel: ComponentType<{ saved: StoredCase }>;
}

/** They follow the tabs that edit the case. */
export const caseTabs: CaseTab[] = [
  {
    path: "recording",
    label: { en: "Recording", zh: "录制" },
    Panel: lazy(() => import("../../recordings/case-tab.tsx")),
  },
  { path: "history", label: { en: "History", zh: "历史" }, Panel: lazy(() => import("./history.tsx")) },
];
