import { Autocomplete, Menu, TagsInput } from "@mantine/core";
import type { BulkAction } from "@tapproof/api/suites";
import { Copy, Flag, FolderInput, type LucideIcon, ShieldCheck, ShieldOff, Tag, Trash2 } from "lucide-react";
import { useState } from "react";
import { FormDialog } from "../../suites/form-dialog.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { MoreMenu } from "../../ui/icon-button.tsx";
import { useEditor } from "../context.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import { useEditorStrings } from "../strings.ts";
import { useEditorUrl } from "../url.ts";
import { priorities, tagSeparators, useBulk, useCases, useVocabulary } from "./cases.ts";

type Question = "move" | "tag" | "priority";

/** What can be done to one case or to many. */
export function ActionsMenu({ ids, label }: { ids: string[]; label: string }) {
  const t = useEditorStrings();
  const confirm = useConfirm();
  const [place, go] = useEditorUrl();
  const bulk = useBulk();
  const [asked, setAsked] = useState<Question>();
  const wanted = new Set(ids);
  const cases = useCases(useEditor().suite.id).data?.filter(({ id }) => wanted.has(id)) ?? [];
  const act = (action: BulkAction) => bulk.mutateAsync({ caseIds: ids, action }).catch(() => undefined);

  async function duplicate(): Promise<void> {
    const [copy] = (await act({ kind: "duplicate" }))?.caseIds ?? [];
    if (copy && ids.length === 1) go({ case: copy });
  }

  async function remove(): Promise<void> {
    if (!(await confirm({ title: t.deleteCases(ids.length), message: t.deleteHint }))) return;
    if ((await act({ kind: "delete" })) && wanted.has(place.case)) go({ case: null });
  }

  const item = (
    Icon: LucideIcon,
    name: string,
    onClick: () => unknown,
    look?: { title?: string; color?: string },
  ) => (
    <Menu.Item leftSection={<Icon size={15} />} onClick={onClick} {...look}>
      {name}
    </Menu.Item>
  );
  const quarantine = (quarantined: boolean) => () => act({ kind: "quarantine", quarantined });

  return (
    <>
      <MoreMenu label={label} loading={bulk.isPending}>
        {item(FolderInput, t.ask.move, () => setAsked("move"))}
        {item(Tag, t.ask.tag, () => setAsked("tag"))}
        {item(Flag, t.ask.priority, () => setAsked("priority"))}
        {cases.some((one) => !one.quarantined) &&
          item(ShieldOff, t.quarantine, quarantine(true), { title: t.quarantineHint })}
        {cases.some((one) => one.quarantined) && item(ShieldCheck, t.release, quarantine(false))}
        {item(Copy, t.duplicate, duplicate)}
        <Menu.Divider />
        {item(Trash2, t.delete, remove, { color: "red" })}
      </MoreMenu>
      {asked && (
        <ValueDialog
          question={asked}
          held={[...new Set(cases.flatMap(({ tags }) => tags))]}
          act={act}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

interface ValueDialogProps {
  question: Question;
  /** The tags that some of the cases have. */
  held: string[];
  act(action: BulkAction): Promise<unknown>;
  onClose(): void;
}

function ValueDialog({ question, held, act, onClose }: ValueDialogProps) {
  const t = useEditorStrings();
  const { fields } = useDraftStrings();
  const used = useVocabulary();
  const [text, setText] = useState("");
  const [add, setAdd] = useState<string[]>([]);
  const [remove, setRemove] = useState<string[]>([]);
  const actions: Record<Question, BulkAction> = {
    move: { kind: "move", module: text },
    tag: { kind: "tag", add, remove },
    priority: { kind: "priority", priority: text.trim() || null },
  };
  const choices = question === "move" ? used.modules : [...new Set([...priorities, ...used.priorities])];
  return (
    <FormDialog
      title={t.ask[question]}
      action={t.apply}
      onClose={onClose}
      onSubmit={async () => (await act(actions[question])) && onClose()}
    >
      {question === "tag" ? (
        <>
          <TagsInput
            data-autofocus
            label={t.addTags}
            value={add}
            onChange={setAdd}
            data={used.tags}
            limit={50}
            splitChars={tagSeparators}
          />
          <TagsInput
            label={t.removeTags}
            value={remove}
            onChange={setRemove}
            data={held}
            limit={50}
            splitChars={tagSeparators}
          />
        </>
      ) : (
        <Autocomplete
          data-autofocus
          label={question === "move" ? fields.module : fields.priority}
          description={question === "move" ? t.hints.module : t.hints.priority}
          value={text}
          onChange={setText}
          data={choices}
          limit={50}
        />
      )}
    </FormDialog>
  );
}
