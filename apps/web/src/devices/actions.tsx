import { Button, Group, Menu } from "@mantine/core";
import type { DeviceInfo } from "@tapproof/api/devices";
import type { LiveSessionInfo } from "@tapproof/api/live";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { MoreMenu } from "../ui/icon-button.tsx";
import { deviceRoutes, type Task } from "./dialog.tsx";
import { useDeviceStrings } from "./strings.ts";

interface Props {
  device: DeviceInfo;
  /** The live sessions on this device that the user may end. */
  sessions: LiveSessionInfo[];
  onTask(task: Task): void;
}

export function DeviceActions({ device, sessions, onTask }: Props) {
  const t = useDeviceStrings();
  const admin = useCan("admin");
  const { id, name, state, builtIn } = device;
  const refresh = deviceRoutes;
  const endSession = useAction((id: string) => api.delete("/api/live/{id}", { id }), { refresh });
  const renew = useAction(() => api.post("/api/devices/{id}/token", { id }), {
    confirm: () =>
      state !== "revoked" && { title: t.newTokenTitle(name), message: t.newTokenMessage, action: t.newToken },
    refresh,
    onSuccess: (issued) => onTask({ kind: "pair", name, issued }),
  });
  const revoke = useAction(() => api.delete("/api/devices/{id}/token", { id }), {
    confirm: { title: t.revokeTitle(name), message: t.revokeMessage, action: t.revoke },
    refresh,
  });
  const remove = useAction(() => api.delete("/api/devices/{id}", { id }), {
    confirm: { title: t.removeTitle(name), message: t.removeMessage },
    refresh,
  });
  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      {state === "ready" && (
        <Button
          component={Link}
          to={`/devices/${id}`}
          state={{ take: true }}
          size="xs"
          variant="default"
          miw="max-content"
        >
          {t.control}
        </Button>
      )}
      <MoreMenu
        label={t.actionsFor(name)}
        style={{ visibility: builtIn && sessions.length === 0 ? "hidden" : undefined }}
      >
        {sessions.map((session) => (
          <Menu.Item key={session.id} onClick={() => endSession.mutate(session.id)}>
            {t.endSession(session.ownerName)}
          </Menu.Item>
        ))}
        {!builtIn && (
          <>
            <Menu.Item onClick={() => onTask({ kind: "edit", device })}>{t.editTitle}</Menu.Item>
            {!device.appium && <Menu.Item onClick={() => renew.mutate()}>{t.newToken}</Menu.Item>}
            {device.appium && admin && (
              <Menu.Item onClick={() => onTask({ kind: "appium", device })}>{t.appium.edit}</Menu.Item>
            )}
            {state !== "revoked" && !device.appium && (
              <Menu.Item color="red" onClick={() => revoke.mutate()}>
                {t.revoke}
              </Menu.Item>
            )}
            {admin && (
              <Menu.Item color="red" onClick={() => remove.mutate()}>
                {t.delete}
              </Menu.Item>
            )}
          </>
        )}
      </MoreMenu>
    </Group>
  );
}
