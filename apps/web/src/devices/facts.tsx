import { Badge, Group } from "@mantine/core";
import type { DeviceInfo, DeviceState } from "@tapproof/api/devices";
import { BatteryCharging, BatteryFull, BatteryLow, BatteryMedium } from "lucide-react";
import { useDeviceStrings } from "./strings.ts";

const colors: Record<DeviceState, string> = {
  ready: "green",
  busy: "blue",
  checking: "blue",
  unhealthy: "yellow",
  offline: "gray",
  revoked: "red",
};
const lowPercent = 20;

export function StateBadge({ state }: { state: DeviceState }) {
  return (
    <Badge color={colors[state]} miw="max-content">
      {useDeviceStrings().states[state]}
    </Badge>
  );
}

export function Battery({ device: { battery, charging } }: { device: DeviceInfo }) {
  const t = useDeviceStrings();
  if (battery === null) return "–";
  const low = battery <= lowPercent && !charging;
  const Icon = charging ? BatteryCharging : low ? BatteryLow : battery < 80 ? BatteryMedium : BatteryFull;
  return (
    <Group gap={6} wrap="nowrap" c={low ? "red" : undefined} className="figure">
      <Icon size={18} role="img" aria-label={charging ? t.charging : t.notCharging} />
      {battery}%
    </Group>
  );
}

/** A device's display name, and the description that it reports. */
export function useDescription(): (device: DeviceInfo) => { title: string; make: string } {
  const t = useDeviceStrings();
  return ({ builtIn, appium, name, model, os, portalVersion }) => ({
    title: builtIn ? t.builtIn : name,
    make:
      [model, os, appium && "Appium", portalVersion && t.portal(portalVersion)].filter(Boolean).join(" · ") ||
      t.neverConnected,
  });
}
