import { Button, Group, NumberInput, SimpleGrid } from "@mantine/core";
import { maxRetentionDays, type RetentionRule, retentionSchema } from "@tapproof/api/operations";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { ActionButton } from "../../ui/buttons.tsx";
import { inPage } from "../../ui/form.tsx";
import { useFormat } from "../../ui/time.tsx";
import { useStorageStrings } from "./strings.ts";

const keys = retentionSchema.keyof().options;

export function RetentionForm({ saved }: { saved: RetentionRule }) {
  const t = useStorageStrings();
  const format = useFormat();
  const [rule, setRule] = useState(saved);
  const shorter = keys.some((key) => (rule[key] ?? Infinity) < (saved[key] ?? Infinity));
  const save = useAction(() => api.put("/api/settings/retention", { body: rule }), {
    confirm: () => shorter && { title: t.shorten, message: t.shortenHelp, action: t.save },
    refresh: ["/api/settings/retention"],
    done: t.saved,
  });
  const cleanUp = useAction(() => api.post("/api/storage/clean-up"), {
    refresh: ["/api/storage"],
    done: t.cleanUpStarted,
  });
  const wrong = keys.filter((key) => !retentionSchema.shape[key].safeParse(rule[key]).success);
  const changed = keys.some((key) => rule[key] !== saved[key]);

  return (
    <form onSubmit={inPage(save.mutate)}>
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        {keys.map((key) => (
          <NumberInput
            key={key}
            label={t.fields[key]}
            placeholder={t.forEver}
            value={rule[key] ?? ""}
            onChange={(value) => setRule({ ...rule, [key]: value === "" ? null : Number(value) })}
            error={wrong.includes(key) && t.outOfRange(format.number(maxRetentionDays))}
            allowDecimal={false}
            allowNegative={false}
            hideControls
          />
        ))}
      </SimpleGrid>
      <Group mt="md" gap="xs">
        <Button type="submit" disabled={!changed || wrong.length > 0} loading={save.isPending}>
          {t.save}
        </Button>
        <ActionButton action={cleanUp} variant="default" disabled={changed}>
          {t.cleanUp}
        </ActionButton>
      </Group>
    </form>
  );
}
