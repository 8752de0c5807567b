import { NativeSelect } from "@mantine/core";
import type { StoredExploration } from "@tapproof/api/explorations";
import type { SuiteJson } from "@tapproof/cases";
import type { ProposedCase } from "@tapproof/results";
import { useRef, useState } from "react";
import { useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { refresh } from "../api/queries.ts";
import { useSuiteChoices } from "../runs/start/choices.ts";
import { FormDialog } from "../suites/form-dialog.tsx";
import { bindValue, NameInput } from "../ui/fields.tsx";
import { useExploreStrings } from "./strings.ts";

interface Props {
  exploration: StoredExploration;
  cases: ProposedCase[];
  onClose(): void;
}

export function SaveDialog({ exploration: { projectId, suiteId: source, result }, cases, onClose }: Props) {
  const t = useExploreStrings();
  const navigate = useNavigate();
  const suites = useSuiteChoices(projectId) ?? [];
  const [picked, pick] = useState(source ?? "");
  const suiteId = suites.some(({ value }) => value === picked) ? picked : "";
  const [name, setName] = useState(t.newSuiteName);
  /** So that saving again after a refusal adds no case twice. */
  const added = useRef(new Set<string>());

  async function save(): Promise<void> {
    let id = suiteId;
    if (!id)
      ({ id } = await api.post("/api/suites", {
        body: { ...result.suite, suite: name, cases },
        query: { projectId },
      }));
    // Another suite starts elsewhere, or lacks the set-up that these steps followed.
    const { url, app, setup = [] } = result.suite as Pick<SuiteJson, "url" | "app" | "setup">;
    const start = url ?? app;
    const lead = suiteId === source ? [] : [...(start ? [`Open "${start}"`] : []), ...setup];
    for (const one of suiteId ? cases : []) {
      const body = { ...one, setup: [...lead, ...(one.setup ?? [])] };
      if (!added.current.has(id + body.name))
        await api.post("/api/suites/{id}/cases", { id, body: { body } });
      added.current.add(id + body.name);
    }
    await refresh("/api/projects/{id}/suites", "/api/suites/{id}");
    await navigate(`/p/${projectId}/suites/${id}`);
  }

  return (
    <FormDialog title={t.saveCases(cases.length)} onSubmit={save} onClose={onClose}>
      <NativeSelect
        label={t.saveTo}
        description={t.saveHint}
        value={suiteId}
        data={[{ value: "", label: t.newSuite }, ...suites]}
        onChange={({ target }) => pick(target.value)}
      />
      {!suiteId && <NameInput {...bindValue(name, setName)} />}
    </FormDialog>
  );
}
