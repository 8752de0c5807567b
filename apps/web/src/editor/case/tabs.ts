import type { StoredCase } from "@tapproof/api/suites";
import { type ComponentType, lazy } from "react";
import type { Phrase } from "../../language/strings.ts";

interface CaseTab {
  /** The tab's name in the URL: ?tab=PATH. */
  path: string;
  label: Phrase;
  /** `lazy(() => import(…))`. It is given the case as saved, and is left out for a new one. */
  Panel: ComponentType<{ saved: StoredCase }>;
}

/** Further tabs of a saved case, shown after those that edit it. */
export const caseTabs: CaseTab[] = [
  {
    path: "recording",
    label: { en: "Recording", zh: "录制" },
    Panel: lazy(() => import("../../recordings/case-tab.tsx")),
  },
  { path: "history", label: { en: "History", zh: "历史" }, Panel: lazy(() => import("./history.tsx")) },
];
