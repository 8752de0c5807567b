import { Button, Checkbox, CloseButton, Group, Indicator, NativeSelect, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { CaseSummary } from "@tapproof/api/suites";
import { Play, Plus, Search } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { useCan } from "../../people/me.ts";
import { NameDialog } from "../../suites/form-dialog.tsx";
import { bindValue } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Loaded, Loading } from "../../ui/problem.tsx";
import { Caption, Hint } from "../../ui/text.tsx";
import { useEditor } from "../context.ts";
import { useUnsaved } from "../drafts/store.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import classes from "../editor.module.css";
import { useEditorStrings } from "../strings.ts";
import { newCase, useEditorUrl } from "../url.ts";
import { ActionsMenu } from "./actions-menu.tsx";
import { caseRoutes, useBulk, useCases, useLints, useVocabulary } from "./cases.ts";
import { buildTree } from "./rows.ts";
import { Tree } from "./tree.tsx";

function fits(one: CaseSummary, show: string, lints?: Map<string, string[]>): boolean {
  if (show === "attention") return lints?.has(one.id) ?? false;
  if (show.startsWith("tag:")) return one.tags.includes(show.slice("tag:".length));
  if (show.startsWith("priority:")) return `priority:${one.priority ?? ""}` === show;
  return show !== "quarantined" || one.quarantined;
}

export function TreePane() {
  const t = useEditorStrings();
  const { fields } = useDraftStrings();
  const mayEdit = useCan("tester");
  const { suite, startRun } = useEditor();
  const [place, go] = useEditorUrl();
  const { search, show } = place;
  const deleted = show === "deleted";
  const query = useCases(suite.id, { ...(search && { search }), ...(deleted && { deleted: "true" }) });
  const lints = useLints();
  const root = useMemo(
    () => buildTree(query.data?.filter((one) => fits(one, show, lints)) ?? []),
    [query.data, show, lints],
  );
  const used = useVocabulary();
  const bulk = useBulk();
  const hasNewDraft = useUnsaved(suite.id).includes(newCase);

  // The search field keeps its own state: a round trip through the URL would break an input method.
  const [typed, setTyped] = useState(search);
  const [settled] = useDebouncedValue(typed, 200);
  const find = useEffectEvent((words: string) => words !== search && go({ search: words }));
  useEffect(() => void find(settled.trim()), [settled]);

  // An action must never reach a case that is not in the list.
  const [everTicked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const ticked = useMemo(() => new Set(root.ids.filter((id) => everTicked.has(id))), [root, everTicked]);
  if (ticked.size < everTicked.size) setTicked(ticked);
  function tick(ids: string[], on: boolean): void {
    const next = new Set(ticked);
    for (const id of ids) next[on ? "add" : "delete"](id);
    setTicked(next);
  }

  const [renamed, setRenamed] = useState<string>();
  const rename = useAction(
    (to: string) =>
      api.post("/api/suites/{id}/modules/rename", { id: suite.id, body: { from: renamed ?? "", to } }),
    {
      refresh: caseRoutes,
      inline: true,
    },
  );
  const group = (group: string | undefined, kind: string, names: string[]) =>
    names.length > 0
      ? [{ group: group ?? "", items: names.map((name) => ({ value: `${kind}:${name}`, label: name })) }]
      : [];
  const filters = [
    { value: "", label: t.allCases },
    { value: "attention", label: t.needAttention },
    { value: "quarantined", label: t.quarantined },
    { value: "deleted", label: t.deleted },
    ...group(fields.priority, "priority", used.priorities),
    ...group(fields.tags, "tag", used.tags),
  ];

  return (
    <>
      <div className={classes.paneHeader}>
        <TextInput
          flex={1}
          size="xs"
          maxLength={200}
          aria-label={t.search}
          placeholder={t.search}
          leftSection={<Search size={14} />}
          {...bindValue(typed, setTyped)}
          rightSection={typed && <CloseButton size="sm" aria-label={t.clear} onClick={() => setTyped("")} />}
        />
        {mayEdit && (
          <Indicator color="yellow" size={8} disabled={!hasNewDraft}>
            <IconButton
              icon={Plus}
              variant="light"
              color="indigo"
              size={30}
              label={t.newCase}
              onClick={() => go({ case: newCase, tab: null })}
            />
          </Indicator>
        )}
      </div>
      <Group gap={6} wrap="nowrap" pl={16} pr={10} h={40} flex="none">
        {mayEdit && (
          <Checkbox
            size="xs"
            radius="sm"
            aria-label={t.selectAll}
            checked={ticked.size > 0}
            indeterminate={ticked.size > 0 && ticked.size < root.ids.length}
            onChange={() => tick(root.ids, ticked.size === 0)}
          />
        )}
        <Caption mr="auto" role="status" className="figure">
          {query.data && (ticked.size > 0 ? t.selected(ticked.size) : t.caseCount(root.ids.length))}
        </Caption>
        {ticked.size === 0 && (
          <NativeSelect
            size="xs"
            maw={140}
            aria-label={t.show}
            data={filters}
            {...bindValue(show, (show) => go({ show }))}
          />
        )}
        {ticked.size > 0 && deleted && (
          <Button
            size="compact-xs"
            onClick={() => bulk.mutate({ caseIds: [...ticked], action: { kind: "restore" } })}
          >
            {t.restore}
          </Button>
        )}
        {ticked.size > 0 && !deleted && (
          <>
            <Button size="compact-xs" leftSection={<Play size={12} />} onClick={() => startRun([...ticked])}>
              {t.runSelected}
            </Button>
            <ActionsMenu ids={[...ticked]} label={t.selectionActions} />
          </>
        )}
      </Group>
      <Loaded query={query}>
        {() =>
          show === "attention" && !lints ? (
            <Loading />
          ) : root.ids.length === 0 ? (
            <Hint ta="center" p="lg">
              {search || show ? t.noMatch : t.noCases}
            </Hint>
          ) : (
            <Tree
              key={search + show}
              root={root}
              ticking={mayEdit ? { ticked, tick } : undefined}
              arranging={mayEdit && !deleted ? { move: bulk.mutate, rename: setRenamed } : undefined}
            />
          )
        }
      </Loaded>
      {renamed !== undefined && (
        <NameDialog
          title={t.renameModule}
          hint={t.hints.rename}
          name={renamed}
          save={rename.mutateAsync}
          onClose={() => setRenamed(undefined)}
        />
      )}
    </>
  );
}
