import type { StoredCase } from "@tapproof/api/suites";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { type Version, Versions } from "../drafts/versions.tsx";
import { useEditorStrings } from "../strings.ts";

export default function History({ saved }: { saved: StoredCase }) {
  const t = useEditorStrings();
  const path = `/api/cases/${saved.id}`;
  const restore = useAction(
    (to: Version) => api.post(`${path}/restore`, { to: to.version, version: saved.version }),
    { refresh: [path, `/api/suites/${saved.suiteId}/cases`], done: t.restored },
  );
  return (
    <Versions
      path={`${path}/history`}
      current={saved}
      restore={restore.mutate}
      restoring={restore.isPending}
    />
  );
}
