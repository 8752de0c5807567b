import { useUrlState } from "../ui/url-state.ts";

/** Stand in the URL, and among the drafts, where a case's id would. */
export const newCase = "new";
export const suiteSettings = "settings";

const defaults = { case: "", tab: "steps", module: "", search: "", show: "" };

/** What is open. `module` is that of a new case, and `show` narrows the tree. */
export function usePlace(): ReturnType<typeof useUrlState<typeof defaults>> {
  return useUrlState(defaults);
}
