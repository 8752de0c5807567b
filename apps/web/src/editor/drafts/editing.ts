import { useHotkeys } from "@mantine/hooks";
import { useState } from "react";
import { ApiError } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { differingKeys } from "./merge.ts";
import { type Fields, readDraft, useStoredDraft, writeDraft } from "./store.ts";

/** What every saved version on the server has. */
export interface Saved {
  version: number;
  updatedBy: string;
  deleted?: boolean;
}

/** Converts a case, settings or flows between the saved fields and the form, and saves them. */
interface FormAdapter<Copy extends Saved, Form extends Fields> {
  fieldsOf(copy: Copy): Fields;
  toForm(fields: Fields): Form;
  toFields(form: Form): Fields;
  /** What must be put right before a save, if anything. */
  mistakeIn(form: Form): string | undefined;
  send(fields: Fields, version: number): Promise<Copy>;
  /** Puts a newer copy where the page reads it from. */
  received(copy: Copy): void;
}

export interface Conflict {
  base: Fields;
  mine: Fields;
  theirs: Fields;
  by: string;
  deleted?: boolean;
}

export interface Editing<Form> {
  form: Form;
  change(changes: Partial<Form>): void;
  dirty: boolean;
  atRisk: boolean;
  /** Who has saved a newer version since this draft began. */
  newerVersionBy?: string;
  saving: boolean;
  error: unknown;
  save(): Promise<boolean>;
  discard(): void;
  conflict?: Conflict;
  closeConflict(): void;
  /** Makes `fields` the draft, on top of the other's version. */
  resolve(fields: Fields, andSave: boolean): void;
}

export function useEditing<Copy extends Saved, Form extends Fields>(
  key: string,
  copy: Copy,
  adapter: FormAdapter<Copy, Form>,
): Editing<Form> {
  const { fieldsOf, toForm, toFields } = adapter;
  const differ = (a: Form, b: Form): boolean => differingKeys(toFields(a), toFields(b)).length > 0;
  const formOf = (saved: Copy): Form => toForm(fieldsOf(saved));
  const keep = (version: number, base: Form, form: Form): void =>
    writeDraft(key, { version, base, form, dirty: differ(base, form) });

  // A draft with nothing to save gives way to a newer version.
  const current = () => {
    const draft = readDraft<Form>(key);
    const holds = draft && (draft.dirty || draft.version >= copy.version);
    return holds ? draft : { version: copy.version, base: formOf(copy), form: formOf(copy), dirty: false };
  };
  useStoredDraft(key);
  const draft = current();
  const overtaken = draft.version < copy.version && (copy.deleted || differ(draft.base, formOf(copy)));
  const [theirs, setTheirs] = useState<Copy>();

  const saving = useAction(
    async () => {
      const { version, base, form } = current();
      const mistake = adapter.mistakeIn(form);
      if (mistake) throw new Error(mistake);
      const send = (version: number): Promise<Copy | undefined> =>
        adapter.send(toFields(form), version).catch((error: unknown) => {
          if (!(error instanceof ApiError && error.code === "conflict")) throw error;
          const other = error.problem.details as Copy;
          // The other save changed nothing in the form, as a quarantine does, so this one is sent again.
          if (!other.deleted && !differ(base, formOf(other))) return send(other.version);
          adapter.received(other);
          setTheirs(other);
          return undefined;
        });
      const saved = await send(version);
      if (!saved) return false;
      // What was typed while the save was on its way stays, as do the blank line and the caret at the end.
      const now = readDraft<Form>(key)?.form ?? form;
      if (now === form && (version === 0 || differ(form, formOf(saved)))) writeDraft(key, undefined);
      else keep(saved.version, formOf(saved), now);
      adapter.received(saved);
      return true;
    },
    { inline: true },
  );
  const save = (): Promise<boolean> => saving.mutateAsync().catch(() => false);
  useHotkeys([["mod+S", () => draft.dirty && !saving.isPending && save()]], [], true);

  return {
    form: draft.form,
    change(changes) {
      const { version, base, form } = current();
      keep(version, base, { ...form, ...changes });
      if (saving.error) saving.reset();
    },
    dirty: draft.dirty,
    atRisk: "atRisk" in draft,
    newerVersionBy: overtaken ? copy.updatedBy : undefined,
    saving: saving.isPending,
    error: saving.error,
    save,
    discard() {
      writeDraft(key, undefined);
      setTheirs(undefined);
      saving.reset();
    },
    conflict: theirs && {
      base: toFields(draft.base),
      mine: toFields(draft.form),
      theirs: toFields(formOf(theirs)),
      by: theirs.updatedBy,
      deleted: theirs.deleted,
    },
    closeConflict: () => setTheirs(undefined),
    resolve(fields, andSave) {
      if (theirs) keep(theirs.version, formOf(theirs), toForm(fields));
      setTheirs(undefined);
      if (andSave) void save();
    },
  };
}
