import type { StoredCase } from "@tapproof/api/suites";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { type Version, Versions } from "../drafts/versions.tsx";
import { useEditorStrings } from "../strings.ts";

export function History({ saved }: { saved: StoredCase }) {
  const t = useEditorStrings();
  const restore = useAction(
    (to: Version) =>
      api.post("/api/cases/{id}/restore", { id: saved.id, body: { to: to.version, version: saved.version } }),
    { refresh: ["/api/cases/{id}", "/api/suites/{id}/cases"], done: t.restored },
  );
  return <Versions route="/api/cases/{id}/history" id={saved.id} current={saved} restore={restore} />;
}
