import { Autocomplete, Checkbox, SimpleGrid, Stack, TagsInput, Textarea, TextInput } from "@mantine/core";
import { useCan } from "../../people/me.ts";
import type { Editing } from "../drafts/editing.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import { nameSeparators } from "../library/flows.tsx";
import { useLibraryStrings } from "../library/strings.ts";
import { useEditorStrings } from "../strings.ts";
import { priorities, tagSeparators, useVocabulary } from "../tree/cases.ts";
import type { CaseForm } from "./form.ts";

export function Details({ editing: { form, change } }: { editing: Editing<CaseForm> }) {
  const t = useEditorStrings();
  const { fields } = useDraftStrings();
  const library = useLibraryStrings();
  const used = useVocabulary();
  const readOnly = !useCan("tester");
  const field = (
    key: "id" | "module" | "priority" | "precondition" | "notes" | "unsupported" | "skip" | "manual",
  ) => ({
    label: fields[key],
    value: form[key] ?? "",
    readOnly,
  });
  const text = (key: Parameters<typeof field>[0]) => ({
    ...field(key),
    onChange: ({ target }: { target: { value: string } }) => change({ [key]: target.value }),
  });
  const longText = (key: "precondition" | "notes" | "unsupported") => (
    <Textarea {...text(key)} description={t.hints[key]} autosize minRows={2} />
  );
  return (
    <Stack>
      <Autocomplete
        {...field("module")}
        description={t.hints.module}
        data={used.modules}
        limit={50}
        onChange={(module) => change({ module })}
      />
      <SimpleGrid cols={2}>
        <TextInput {...text("id")} />
        <Autocomplete
          {...field("priority")}
          data={[...new Set([...priorities, ...used.priorities])]}
          onChange={(priority) => change({ priority })}
        />
      </SimpleGrid>
      <TagsInput
        label={fields.tags}
        value={form.tags ?? []}
        data={used.tags}
        limit={50}
        splitChars={tagSeparators}
        readOnly={readOnly}
        onChange={(tags) => change({ tags })}
      />
      {longText("precondition")}
      {longText("notes")}
      {form.unsupported !== undefined && longText("unsupported")}
      <TagsInput
        label={fields.devices}
        description={library.devicesHint}
        value={form.devices ?? []}
        splitChars={nameSeparators}
        readOnly={readOnly}
        onChange={(devices) => change({ devices })}
      />
      <TextInput {...text("manual")} description={library.manualHint} />
      <TextInput {...text("skip")} description={library.skipHint} />
      <Checkbox
        label={t.neverRetry}
        description={t.hints.retry}
        disabled={readOnly}
        checked={form.retry === "never"}
        onChange={(event) => change({ retry: event.target.checked ? "never" : undefined })}
      />
    </Stack>
  );
}
