import { Alert, Group, Text } from "@mantine/core";
import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { useAllowListStrings } from "./strings.ts";

export function OpenHostButton({ host }: { host: string }) {
  const t = useAllowListStrings();
  const open = useAction(() => api.post("/api/allow-list/private-hosts", { body: { host } }), {
    refresh: ["/api/allow-list/private-hosts"],
    done: t.opened(host),
  });
  return (
    <ActionButton action={open} size="xs" variant="default" aria-label={t.openNamed(host)}>
      {t.openHost}
    </ActionButton>
  );
}

/** Lets an admin open a host that `reason` speaks of. Only one that the server did refuse is offered, whatever an app has put in the text. */
export function RefusedHosts({ reason = "" }: { reason?: string }) {
  const t = useAllowListStrings();
  const asks = useCan("admin") && /:\d/.test(reason);
  const { data } = useApi("/api/allow-list/private-hosts", { enabled: asks });
  const words = asks ? reason.split(/[\s(]/) : [];
  return data?.refused
    .filter(({ host }) => words.includes(host))
    .map(({ host }) => (
      <Alert key={host} color="yellow" py="xs" mb="sm" className="no-print">
        <Group justify="space-between" gap="xs">
          <Text size="sm" flex="1 1 240px" className="user-text">
            {t.wasRefused(host)}
          </Text>
          <OpenHostButton host={host} />
        </Group>
      </Alert>
    ));
}
