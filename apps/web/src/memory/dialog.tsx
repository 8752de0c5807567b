import { Checkbox, Textarea, TextInput } from "@mantine/core";
import type { StoredMemory } from "@tapproof/api/memory";
import { longestMemory } from "@tapproof/results";
import { useRef, useState } from "react";
import { ApiError, api } from "../api/client.ts";
import { refresh } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import { FormDialog } from "../suites/form-dialog.tsx";
import { useMemoryStrings } from "./strings.ts";

interface Props {
  /** A new one has no id. */
  entry: Partial<StoredMemory>;
  onClose(): void;
}

export function MemoryDialog({ entry, onClose }: Props) {
  const projectId = useProject().id;
  const t = useMemoryStrings();
  const { id, kind = "note", text = "", app = "", activity = "" } = entry;
  const [form, setForm] = useState({ kind, text, app, activity });
  const version = useRef(entry.version ?? 0);
  const set = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });

  const field = (key: "text" | "app" | "activity") => ({
    label: t[key],
    description: t[`${key}Hint`],
    value: form[key],
    onChange: ({ target }: { target: { value: string } }) => set({ [key]: target.value }),
  });

  async function save(): Promise<void> {
    const body = { ...form, app: form.app.trim() || undefined, activity: form.activity.trim() || undefined };
    try {
      await (id
        ? api.put("/api/projects/{id}/memory/{entryId}", {
            id: projectId,
            entryId: id,
            body: { ...body, version: version.current },
          })
        : api.post("/api/projects/{id}/memory", { id: projectId, body }));
    } catch (error) {
      // The refusal quotes the other's text, so saving once more is a choice to replace it.
      if (error instanceof ApiError && error.code === "conflict")
        version.current = (error.problem.details as StoredMemory).version;
      throw error;
    } finally {
      await refresh("/api/projects/{id}/memory");
    }
    onClose();
  }

  return (
    <FormDialog title={id ? t.edit[kind] : t.add} onSubmit={save} onClose={onClose}>
      <Textarea
        data-autofocus
        required
        withAsterisk={false}
        rows={4}
        {...field("text")}
        error={form.text.length > longestMemory && `${form.text.length} / ${longestMemory}`}
      />
      <TextInput {...field("app")} placeholder={t.everyApp} />
      <TextInput {...field("activity")} placeholder={t.everywhere} />
      {kind === "lesson" && (
        <Checkbox
          label={t.asNote}
          checked={form.kind === "note"}
          onChange={({ target }) => set({ kind: target.checked ? "note" : "lesson" })}
        />
      )}
    </FormDialog>
  );
}
