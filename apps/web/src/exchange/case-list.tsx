import { Accordion, Badge, Button, Group, Stack, Text } from "@mantine/core";
import type { CaseChange, PreviewedCase } from "@tapproof/api/imports";
import type { CaseJson } from "@tapproof/cases";
import { useState } from "react";
import { Differences } from "../editor/drafts/difference.tsx";
import type { Fields } from "../editor/drafts/store.ts";
import { useDraftStrings } from "../editor/drafts/strings.ts";
import { Caption } from "../ui/text.tsx";
import { useExchangeStrings } from "./strings.ts";
import { MoreCount } from "./tables.tsx";

export const changeColors: Record<CaseChange, string> = {
  conflict: "red",
  updated: "blue",
  added: "green",
  missing: "orange",
  deleted: "gray",
  unchanged: "gray",
};

const pageSize = 100;

export function CaseList({ cases, total }: { cases: PreviewedCase[]; total: number }) {
  const t = useExchangeStrings();
  const { fields } = useDraftStrings();
  const [shown, setShown] = useState(pageSize);
  const [open, setOpen] = useState<string | null>("0");
  return (
    <>
      <Accordion value={open} onChange={setOpen} chevronPosition="left" transitionDuration={0}>
        {[...cases.slice(0, shown).entries()].map(([key, { change, before, after, kept = [] }]) => {
          const { id, module, name, unsupported } = (after ?? before) as CaseJson;
          return (
            <Accordion.Item key={key} value={String(key)}>
              <Accordion.Control styles={{ label: { paddingBlock: 8 } }}>
                <Group gap="xs">
                  <Text size="sm" fw={500} className="user-text">
                    {name}
                  </Text>
                  <Caption className="user-text" mr="auto">
                    {[id, module].filter(Boolean).join(" · ")}
                  </Caption>
                  {unsupported && <Badge color="yellow">{t.cannotRun}</Badge>}
                  {kept.length > 0 && <Badge color="teal">{t.editsKept}</Badge>}
                  <Badge color={changeColors[change]}>{t.change[change]}</Badge>
                </Group>
              </Accordion.Control>
              <Accordion.Panel>
                {kept.length > 0 && (
                  <Text size="sm" mb="xs">
                    {t.keptFields(kept.map((field) => fields[field] ?? field))}
                  </Text>
                )}
                {open === String(key) && <CaseFields before={before} after={after} />}
              </Accordion.Panel>
            </Accordion.Item>
          );
        })}
      </Accordion>
      {shown < cases.length ? (
        <Button variant="subtle" m="xs" onClick={() => setShown(shown + pageSize)}>
          {t.showMore}
        </Button>
      ) : (
        <MoreCount count={total - cases.length} />
      )}
    </>
  );
}

const inHeading = ["name", "id", "module"];

/** The fields that changed, or for any other case all the fields that its heading does not show. */
function CaseFields({ before, after }: Pick<PreviewedCase, "before" | "after">) {
  const [old, next] = [before ?? after, after ?? before] as [Fields, Fields];
  const keys = Object.keys({ ...old, ...next });
  const changed = keys.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(next[key]));
  const shown = changed.length > 0 ? changed : keys.filter((key) => !inHeading.includes(key));
  return (
    <Stack gap="xs">
      <Differences fields={shown} before={old} after={next} />
    </Stack>
  );
}
