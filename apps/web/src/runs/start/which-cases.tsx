import { Checkbox, MultiSelect, NativeSelect, SimpleGrid } from "@mantine/core";
import { useState } from "react";
import { useCaseGroups, useSuiteChoices, withChosen } from "./choices.ts";
import type { PartProps } from "./form.ts";
import { useStartStrings } from "./strings.ts";

export function WhichCases({ value, set }: PartProps) {
  const t = useStartStrings();
  const suites = useSuiteChoices() ?? [];
  const { modules, tags } = useCaseGroups(value.suiteId);
  const [selection, setSelection] = useState(value.caseIds);
  function chooseSuite(suiteId: string): void {
    setSelection(undefined);
    // The earlier run's variables may be secrets, which were not meant for another suite's app.
    set({
      suiteId,
      caseIds: undefined,
      module: undefined,
      tags: undefined,
      failedIn: undefined,
      variablesFrom: undefined,
    });
  }
  return (
    <>
      <NativeSelect
        label={t.suite}
        required
        withAsterisk={false}
        value={value.suiteId ?? ""}
        data={
          suites.some((suite) => suite.value === value.suiteId)
            ? suites
            : [{ value: "", label: "" }, ...suites]
        }
        onChange={(event) => chooseSuite(event.target.value)}
      />
      {(modules.length > 0 || tags.length > 0 || value.module || value.tags) && (
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
          <NativeSelect
            label={t.module}
            value={value.module ?? ""}
            data={withChosen(
              [{ value: "", label: t.anyModule }, ...modules.map((name) => ({ value: name, label: name }))],
              value.module,
            )}
            onChange={(event) => set({ module: event.target.value || undefined })}
          />
          <MultiSelect
            label={t.tags}
            placeholder={value.tags ? undefined : t.anyTag}
            searchable
            data={tags}
            value={value.tags ?? []}
            onChange={(chosen) => set({ tags: chosen.length > 0 ? chosen : undefined })}
          />
        </SimpleGrid>
      )}
      {selection && (
        <Checkbox
          label={t.selected(selection.length)}
          checked={value.caseIds !== undefined}
          onChange={(event) => set({ caseIds: event.target.checked ? selection : undefined })}
        />
      )}
      <Checkbox
        label={t.lastFailures}
        checked={value.failedIn !== undefined}
        onChange={(event) => set({ failedIn: event.target.checked ? "last" : undefined })}
      />
    </>
  );
}
