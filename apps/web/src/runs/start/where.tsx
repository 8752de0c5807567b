import { Checkbox, MultiSelect, NativeSelect, SimpleGrid } from "@mantine/core";
import { useApi } from "../../api/queries.ts";
import { useEnvironmentChoices, withChosen } from "./choices.ts";
import type { PartProps } from "./form.ts";
import { useStartStrings } from "./strings.ts";

export function Where({ value, set }: PartProps) {
  const t = useStartStrings();
  const devices = useApi("/api/devices", { query: { limit: 500 } }).data?.items ?? [];
  const pools = useApi("/api/pools").data?.items ?? [];
  const environments = useEnvironmentChoices() ?? [];
  const deviceChoices = devices
    .filter(({ builtIn, state }) => !builtIn && state !== "revoked")
    .map(({ name, state }) => ({
      value: `device:${name}`,
      label: state === "offline" || state === "unhealthy" ? `${name} (${t.down})` : name,
    }));
  const poolChoices = pools.map(({ name, devices }) => ({
    value: `pool:${name}`,
    label: `${name} (${t.poolSize(devices)})`,
  }));
  const [device, pool] = [value.device && `device:${value.device}`, value.pool && `pool:${value.pool}`];
  const groups = [
    { group: t.devices, items: withChosen(deviceChoices, device, value.device) },
    { group: t.pools, items: withChosen(poolChoices, pool, value.pool) },
  ];
  const others = devices.flatMap(({ name, builtIn, state }) =>
    builtIn || state === "revoked" || name === value.device ? [] : name,
  );
  function choose(choice: string): void {
    const [, kind, name] = /^(device|pool):(.*)$/s.exec(choice) ?? [];
    set({
      device: undefined,
      otherDevices: undefined,
      pool: undefined,
      eachDevice: undefined,
      browsers: undefined,
      ...(kind && { [kind]: name }),
    });
  }
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: environments.length > 0 ? 2 : 1 }} spacing="sm">
        <NativeSelect
          label={t.where}
          value={pool ?? device ?? ""}
          data={[{ value: "", label: t.ownBrowser }, ...groups.filter(({ items }) => items.length > 0)]}
          onChange={(event) => choose(event.target.value)}
        />
        {(environments.length > 0 || value.environmentId) && (
          <NativeSelect
            label={t.environment}
            value={value.environmentId ?? ""}
            data={withChosen([{ value: "", label: t.noEnvironment }, ...environments], value.environmentId)}
            onChange={(event) => set({ environmentId: event.target.value || undefined })}
          />
        )}
      </SimpleGrid>
      {value.device && others.length > 0 && (
        <MultiSelect
          label={t.otherDevices}
          maxValues={5}
          data={others}
          value={value.otherDevices ?? []}
          onChange={(names) => set({ otherDevices: names.length > 0 ? names : undefined })}
        />
      )}
      {value.pool && (
        <Checkbox
          label={t.eachDevice}
          checked={value.eachDevice ?? false}
          onChange={(event) => set({ eachDevice: event.target.checked || undefined })}
        />
      )}
    </>
  );
}
