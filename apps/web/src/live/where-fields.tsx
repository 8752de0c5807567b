import { NativeSelect, TextInput } from "@mantine/core";
import { ownBrowser } from "@tapproof/api/devices";
import type { StartLive } from "@tapproof/api/live";
import { useApi } from "../api/queries.ts";
import { useDeviceStrings } from "../devices/strings.ts";
import { useLiveStrings } from "./strings.ts";

export type Choice = Pick<StartLive, "device" | "environmentId" | "url">;

interface Props extends Pick<StartLive, "url" | "app"> {
  projectId: string;
  choice: Choice;
  onChange(choice: Choice): void;
}

const everything = { limit: 500 };

/** The device, the environment and the address. `url` and `app` are offered as the place to start. */
export function WhereFields({ projectId, url, app, choice, onChange }: Props) {
  const t = useLiveStrings();
  const { states, builtIn } = useDeviceStrings();
  const devices = useApi("/api/devices", { query: everything, refetchInterval: 5_000 }).data?.items ?? [];
  const environments = useApi("/api/projects/{id}/environments", { id: projectId, query: everything }).data
    ?.items;
  const joined = devices.filter((device) => !device.builtIn && device.state !== "revoked");
  const phone = joined.some(({ name, kind }) => name === choice.device && kind !== "browser");
  const environment = environments?.find(({ id }) => id === choice.environmentId);
  const usual = [environment, { url, app }]
    .map((source) => (phone && source?.app) || source?.url)
    .find(Boolean);
  return (
    <>
      <NativeSelect
        label={t.device}
        value={choice.device ?? ownBrowser}
        onChange={({ target }) => onChange({ environmentId: choice.environmentId, device: target.value })}
        data={[
          { value: ownBrowser, label: builtIn },
          ...joined.map(({ name, state }) => ({
            value: name,
            label: state === "ready" ? name : `${name} (${states[state]})`,
            disabled: state !== "ready",
          })),
        ]}
      />
      {(environments?.length || choice.environmentId) && (
        <NativeSelect
          label={t.environment}
          value={choice.environmentId ?? ""}
          onChange={({ target }) => onChange({ ...choice, environmentId: target.value || undefined })}
          data={[
            { value: "", label: t.none },
            ...(environments ?? []).map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      <TextInput
        label={phone ? t.appOrLink : t.address}
        placeholder={usual ?? (phone ? "com.example.shop" : "https://")}
        value={choice.url ?? ""}
        onChange={({ target }) => onChange({ ...choice, url: target.value })}
      />
    </>
  );
}
