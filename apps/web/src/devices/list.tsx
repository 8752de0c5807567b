import { Alert, Badge, Group, NativeSelect, Table, Text, ThemeIcon } from "@mantine/core";
import type { DeviceInfo } from "@tapproof/api/devices";
import { Globe, Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { useCan } from "../people/me.ts";
import { AddButton } from "../ui/buttons.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { bindValue } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { type Column, DataTable } from "../ui/table.tsx";
import { Caption } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { DeviceActions } from "./actions.tsx";
import { DeviceDialog, type Task } from "./dialog.tsx";
import { Battery, StateBadge, useDescription } from "./facts.tsx";
import { useDeviceStrings } from "./strings.ts";

const refetchInterval = 3_000;

export default function DeviceList() {
  const t = useDeviceStrings();
  const tester = useCan("tester");
  const [{ pool }, setView] = useUrlState({ pool: "" });
  const [task, setTask] = useState<Task>();
  const devices = usePaged("/api/devices", { query: { pool }, refetchInterval });
  const pools = useApi("/api/pools").data?.items.map(({ name }) => name) ?? [];
  const sessions =
    useApi("/api/live", { enabled: tester, query: { limit: 500 }, refetchInterval }).data?.items ?? [];
  const actions = (
    <>
      {(pools.length > 0 || pool) && (
        <NativeSelect
          aria-label={t.pool}
          maw={220}
          {...bindValue(pool, (pool) => setView({ pool }))}
          data={[{ value: "", label: t.allPools }, ...new Set([...pools, pool].filter(Boolean))]}
        />
      )}
      {tester && <AddButton onClick={() => setTask({ kind: "edit" })}>{t.add}</AddButton>}
    </>
  );
  const { device, state, battery, pools: inPools, lastSeen } = t.columns;
  const wide = [battery, inPools, lastSeen].map((title): Column => ({ title, visibleFrom: "sm" }));
  const columns = [device, state, ...wide, { title: t.columns.actions, unseen: true }];
  const lack = useApi("/api/browser-sandbox").data?.lack;
  return (
    <Page title={t.devices} description={t.about} actions={actions}>
      {lack && (
        <Alert color="yellow" mb="md" title={t.noSandbox}>
          {t.sandboxRemedy[lack]}
        </Alert>
      )}
      <PagedCard query={devices} empty={<EmptyState icon={Smartphone} title={t.noneInPool} />}>
        {(items) => (
          <>
            <DataTable columns={columns}>
              {items.map((device) => (
                <Row key={device.id} device={device}>
                  {tester && (
                    <DeviceActions
                      device={device}
                      sessions={sessions.filter(({ deviceId }) => deviceId === device.id)}
                      onTask={setTask}
                    />
                  )}
                </Row>
              ))}
            </DataTable>
            {items.every(({ builtIn }) => builtIn) && (
              <EmptyState icon={Smartphone} title={t.onlyBuiltIn} hint={t.onlyBuiltInHint} />
            )}
          </>
        )}
      </PagedCard>
      {task && <DeviceDialog task={task} pools={pools} onNext={setTask} />}
    </Page>
  );
}

function Row({ device, children }: { device: DeviceInfo; children: ReactNode }) {
  const word = useWording();
  const t = useDeviceStrings();
  const { title, make } = useDescription()(device);
  const { state, kind, pools, trouble, holder } = device;
  const Icon = kind === "browser" ? Globe : Smartphone;
  const online = state !== "offline" && state !== "revoked";
  return (
    <Table.Tr>
      <Table.Td>
        <Group gap="sm" wrap="nowrap">
          <ThemeIcon variant="light" color={online ? undefined : "gray"} size={34} visibleFrom="sm">
            <Icon size={18} />
          </ThemeIcon>
          <div className="user-text">
            <Text size="sm" fw={600}>
              {title}
            </Text>
            <Caption>{make}</Caption>
          </div>
        </Group>
      </Table.Td>
      <Table.Td maw={300}>
        <StateBadge state={state} />
        <Caption className="user-text">
          {state === "unhealthy" ? word(trouble, device.troubleMessage) : word(holder, device.holderMessage)}
        </Caption>
      </Table.Td>
      <Table.Td visibleFrom="sm">
        <Battery device={device} />
      </Table.Td>
      <Table.Td visibleFrom="sm" maw={240}>
        <Group gap={4}>
          {pools.length === 0 && "–"}
          {pools.map((name) => (
            <Badge key={name} color="gray">
              {name}
            </Badge>
          ))}
        </Group>
      </Table.Td>
      <Table.Td visibleFrom="sm">{online ? t.now : <Time at={device.lastSeenAt} />}</Table.Td>
      <Table.Td>{children}</Table.Td>
    </Table.Tr>
  );
}
