import { Button, Group, Menu } from "@mantine/core";
import type { DeviceInfo } from "@tapproof/api/devices";
import type { LiveSessionInfo } from "@tapproof/api/live";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useConfirm } from "../ui/confirm.tsx";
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
  const confirm = useConfirm();
  const admin = useCan("admin");
  const { id, name, state, builtIn } = device;
  const remove = useAction((request: () => Promise<unknown>) => request(), { refresh: deviceRoutes });
  const renew = useAction(() => api.post("/api/devices/{id}/token", { id }), {
    refresh: deviceRoutes,
    onSuccess: (issued) => onTask({ kind: "pair", name, issued }),
  });

  async function pairAgain(): Promise<void> {
    const question = { title: t.newTokenTitle(name), message: t.newTokenMessage, action: t.newToken };
    if (state === "revoked" || (await confirm(question))) renew.mutate();
  }
  async function revoke(): Promise<void> {
    if (await confirm({ title: t.revokeTitle(name), message: t.revokeMessage, action: t.revoke }))
      remove.mutate(() => api.delete("/api/devices/{id}/token", { id }));
  }
  async function drop(): Promise<void> {
    if (await confirm({ title: t.removeTitle(name), message: t.removeMessage }))
      remove.mutate(() => api.delete("/api/devices/{id}", { id }));
  }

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
          <Menu.Item
            key={session.id}
            onClick={() => remove.mutate(() => api.delete("/api/live/{id}", { id: session.id }))}
          >
            {t.endSession(session.ownerName)}
          </Menu.Item>
        ))}
        {!builtIn && (
          <>
            <Menu.Item onClick={() => onTask({ kind: "edit", device })}>{t.editTitle}</Menu.Item>
            {!device.appium && <Menu.Item onClick={pairAgain}>{t.newToken}</Menu.Item>}
            {device.appium && admin && (
              <Menu.Item onClick={() => onTask({ kind: "appium", device })}>{t.appium.edit}</Menu.Item>
            )}
            {state !== "revoked" && !device.appium && (
              <Menu.Item color="red" onClick={revoke}>
                {t.revoke}
              </Menu.Item>
            )}
            {admin && (
              <Menu.Item color="red" onClick={drop}>
                {t.delete}
              </Menu.Item>
            )}
          </>
        )}
      </MoreMenu>
    </Group>
  );
}
