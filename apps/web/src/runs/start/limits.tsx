import { NativeSelect, NumberInput, SimpleGrid, Text, TextInput } from "@mantine/core";
import { runRequestSchema } from "@tapproof/api/runs";
import { resetModeSchema } from "@tapproof/protocol";
import { useState } from "react";
import { useApi } from "../../api/queries.ts";
import type { PartProps } from "./form.ts";
import { useStartStrings } from "./strings.ts";

export function Limits({ value, set }: PartProps) {
  const t = useStartStrings();
  const onDevice = Boolean(value.device ?? value.pool);
  const numbers = (Object.keys(t.numbers) as (keyof typeof t.numbers)[]).filter(
    (key) => key !== (onDevice ? "browsers" : "deviceWaitSeconds"),
  );
  const [open] = useState(
    [value.url, value.app, ...numbers.map((key) => value[key])].some((given) => given !== undefined),
  );
  // An imported suite may name no app. A run needs one, so its field must not stay collapsed.
  const suite = useApi("/api/suites/{id}/settings", { id: value.suiteId }).data?.settings;
  const lacksAddress = suite !== undefined && !suite.url && !suite.app && !value.environmentId;
  return (
    <details open={open || lacksAddress}>
      <Text component="summary" size="sm" c="dimmed" py={4} style={{ cursor: "pointer" }}>
        {t.more}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" mt="xs">
        {(["url", "app"] as const).map((key) => (
          <TextInput
            key={key}
            label={t[key]}
            placeholder={lacksAddress ? t.notInSuite : t.asInSuite}
            value={value[key] ?? ""}
            onChange={(event) => set({ [key]: event.target.value.trim() || undefined })}
          />
        ))}
        {numbers.map((key) => {
          const { minValue, maxValue, isInt } = runRequestSchema.shape[key].unwrap();
          return (
            <NumberInput
              key={key}
              label={t.numbers[key]}
              placeholder={t.byDefault}
              hideControls
              allowNegative={false}
              allowDecimal={!isInt}
              min={isInt ? (minValue ?? 0) : 0.1}
              max={maxValue ?? undefined}
              defaultValue={value[key]}
              onChange={(typed) => set({ [key]: typed === "" ? undefined : Number(typed) })}
            />
          );
        })}
        {onDevice && (
          <NativeSelect
            label={t.reset}
            value={value.reset ?? "relaunch"}
            data={resetModeSchema.options.map((mode) => ({ value: mode, label: t.resets[mode] }))}
            onChange={(event) => set({ reset: resetModeSchema.parse(event.target.value) })}
          />
        )}
      </SimpleGrid>
    </details>
  );
}
