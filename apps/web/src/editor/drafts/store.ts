import { useSyncExternalStore } from "react";
import { useMe } from "../../people/me.ts";

/* Unsaved work is kept in the browser on each key press. The tabs of one browser share it. */

export type Fields = Record<string, unknown>;

interface Draft<Form = Fields> {
  /** The saved version that the draft began from, and that version's form. */
  version: number;
  base: Form;
  form: Form;
  /** The form differs from `base` by more than blank lines and the like. */
  dirty: boolean;
  /** The browser's storage had no room for the draft, so it lasts only as long as the page. */
  atRisk?: boolean;
}

const prefix = "tapproof-draft-1/";
const drafts = new Map<string, Draft>();
const listeners = new Set<() => void>();

function load(key: string): void {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? "null");
    if (draft?.form && draft.base) drafts.set(key, draft);
    else drafts.delete(key);
  } catch {
    drafts.delete(key);
  }
}

for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) load(key);

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(prefix)) return;
  load(key);
  for (const listener of listeners) listener();
});

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some(({ dirty, atRisk }) => dirty && atRisk)) event.preventDefault();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readDraft<Form>(key: string): Draft<Form> | undefined {
  return drafts.get(key) as Draft<Form> | undefined;
}

export function writeDraft(key: string, draft: Draft | undefined): void {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  try {
    if (draft?.dirty) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
  } catch {
    if (draft) drafts.set(key, { ...draft, atRisk: true });
  }
  for (const listener of listeners) listener();
}

/** Drafts are kept for each user, since people share a lab's computer. */
export function useDraftKey(suiteId: string, name: string): string {
  return `${prefix}${useMe().id ?? ""}/${suiteId}/${name}`;
}

export function useStoredDraft<Form>(key: string): Draft<Form> | undefined {
  return useSyncExternalStore(subscribe, () => readDraft<Form>(key));
}

/** The names of the drafts whose keys begin with `start`, and that have something to save. */
export function unsavedUnder(start: string): string[] {
  return [...drafts].flatMap(([key, { dirty }]) =>
    dirty && key.startsWith(start) ? key.slice(start.length) : [],
  );
}

export function useUnsaved(suiteId: string): string[] {
  const start = useDraftKey(suiteId, "");
  return useSyncExternalStore(subscribe, () => unsavedUnder(start).join()).split(",");
}
