import { useUrlState } from "../ui/url-state.ts";

/** These take the place of a case's id in the URL and in a draft's key. */
export const newCase = "new";
export const suiteSettings = "settings";

const defaults = { case: "", tab: "steps", module: "", search: "", show: "" };

/** What the editor has open, kept in the URL. `module` is that of a new case, and `show` narrows the tree. */
export function useEditorUrl(): ReturnType<typeof useUrlState<typeof defaults>> {
  return useUrlState(defaults);
}
