import { Badge, Box, Card, Group, SegmentedControl, Stack, Text, Title } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import type { StoredMemory } from "@tapproof/api/memory";
import { NotebookPen, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { useReviewStrings } from "../recordings/strings.ts";
import { Section } from "../settings/section.tsx";
import { AddButton } from "../ui/buttons.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { choicesOf } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Page } from "../ui/page.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { Time } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { MemoryDialog } from "./dialog.tsx";
import { useMemoryStrings } from "./strings.ts";

function groupedBy(key: "app" | "activity", entries: StoredMemory[]): [string, StoredMemory[]][] {
  const groups = new Map<string, StoredMemory[]>();
  for (const entry of entries) groups.set(entry[key] ?? "", [...(groups.get(entry[key] ?? "") ?? []), entry]);
  return [...groups];
}

export default function MemoryPage() {
  const t = useMemoryStrings();
  const project = useProject();
  const [{ kind, search }, go] = useUrlState({ kind: "all" as StoredMemory["kind"] | "all", search: "" });
  const find = useDebouncedCallback((search: string) => go({ search }), 200);
  const query = usePaged("/api/projects/{id}/memory", {
    id: project.id,
    query: { kind: kind === "all" ? "" : kind, search, limit: 200 },
  });
  const [editing, setEditing] = useState<Partial<StoredMemory>>();
  const filtered = kind !== "all" || search !== "";
  const empty = (
    <EmptyCard
      icon={NotebookPen}
      title={filtered ? t.noMatch : t.none}
      hint={filtered ? t.noMatchHint : t.noneHint}
    />
  );
  return (
    <Page
      title={t.title}
      description={t.about}
      crumbs={[{ label: useReviewStrings().review, to: `/p/${project.id}/review` }]}
      actions={useCan("tester") && <AddButton onClick={() => setEditing({})}>{t.add}</AddButton>}
    >
      <Group gap="sm" mb="lg">
        <SearchInput label={t.search} defaultValue={search} onChange={({ target }) => find(target.value)} />
        <SegmentedControl
          aria-label={t.show}
          value={kind}
          data={choicesOf(t.kinds)}
          onChange={(kind) => go({ kind })}
        />
      </Group>
      <Paged query={query} empty={empty}>
        {(entries) =>
          groupedBy("app", entries).map(([app, ofApp]) => (
            <Section key={app} title={app || t.everyApp}>
              <Stack gap="xs">
                {groupedBy("activity", ofApp).map(([activity, here]) => (
                  <Card key={activity}>
                    <Title order={3} fz="xs" c="dimmed" className="user-text">
                      {activity || t.everywhere}
                    </Title>
                    {here.map((entry) => (
                      <Entry key={entry.id} entry={entry} onEdit={() => setEditing(entry)} />
                    ))}
                  </Card>
                ))}
              </Stack>
            </Section>
          ))
        }
      </Paged>
      {editing && <MemoryDialog entry={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}

function Entry({ entry, onEdit }: { entry: StoredMemory; onEdit(): void }) {
  const project = useProject();
  const t = useMemoryStrings();
  const common = useCommonStrings();
  const remove = useAction(
    () => api.delete("/api/projects/{id}/memory/{entryId}", { id: project.id, entryId: entry.id }),
    {
      confirm: { title: t.remove[entry.kind], message: entry.text },
      refresh: ["/api/projects/{id}/memory"],
    },
  );
  const { kind, text } = entry;
  return (
    <Group component="article" aria-label={text} gap={4} mt="sm" wrap="nowrap" align="flex-start">
      <Box flex={1} miw={0} className="user-text">
        <Text size="sm">{text}</Text>
        <Text component="div" size="xs" c="dimmed" mt={4}>
          <Badge size="sm" color={kind === "note" ? "blue" : "violet"} mr={8}>
            {t.kind[kind]}
          </Badge>
          {entry.updatedBy || t.learned} · <Time at={entry.updatedAt} />
        </Text>
      </Box>
      {useCan("tester") && (
        <>
          <IconButton icon={Pencil} label={common.edit} onClick={onEdit} />
          <IconButton icon={Trash2} label={common.delete} onClick={() => remove.mutate()} />
        </>
      )}
    </Group>
  );
}
