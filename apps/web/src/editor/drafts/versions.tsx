import { Badge, Button, Group, Stack, Text, Timeline } from "@mantine/core";
import type { Revision } from "@tapproof/api/suites";
import type { ReactNode } from "react";
import { useCan } from "../../people/me.ts";
import { Paged, usePaged } from "../../ui/paged.tsx";
import { Caption } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { useEditorStrings } from "../strings.ts";
import { Differences } from "./difference.tsx";
import { differingKeys } from "./merge.ts";

export type Version = Pick<Revision, "version" | "body">;

interface Props {
  route: "/api/cases/{id}/history" | "/api/suites/{id}/settings/history";
  id: string;
  current: Version;
  restore: { mutate(to: Version): void; isPending: boolean };
  empty?: ReactNode;
}

/** The history of a case or of a suite's settings. */
export function Versions({ route, id, current, restore, empty = null }: Props) {
  const t = useEditorStrings();
  const mayEdit = useCan("tester");
  return (
    <Paged query={usePaged(route, { id, query: { limit: 20 } })} empty={empty}>
      {(revisions) => (
        <Timeline bulletSize={12} lineWidth={2}>
          {revisions.map(({ version, change, by, at, body, before }) => (
            <Timeline.Item key={version}>
              <Group gap="xs" mb={6} mt={-5} mih={22}>
                <Text size="sm" fw={600} className="user-text">
                  {t.changes[change]} · {by}
                </Text>
                <Caption mr="auto">
                  {t.version(version)} · <Time at={at} />
                </Caption>
                {version === current.version && <Badge>{t.current}</Badge>}
                {mayEdit && differingKeys(body, current.body).length > 0 && (
                  <Button
                    variant="default"
                    size="compact-xs"
                    disabled={restore.isPending}
                    onClick={() => restore.mutate({ version, body })}
                  >
                    {t.restoreVersion(version)}
                  </Button>
                )}
              </Group>
              <Stack gap={6}>
                <Differences fields={differingKeys(before ?? {}, body)} before={before ?? {}} after={body} />
              </Stack>
            </Timeline.Item>
          ))}
        </Timeline>
      )}
    </Paged>
  );
}
