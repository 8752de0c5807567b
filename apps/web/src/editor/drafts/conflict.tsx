import { Button, Group, Radio, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Differences } from "./difference.tsx";
import type { Conflict, Editing } from "./editing.ts";
import { interleave, merge } from "./merge.ts";
import { useDraftStrings } from "./strings.ts";

interface Props extends Pick<Editing<unknown>, "resolve" | "closeConflict"> {
  conflict: Conflict;
  /** A further button that resolves the conflict, beside the merge. */
  children?: ReactNode;
}

/** Nothing is chosen beforehand, so that no side is dropped by a hasty click. */
export function ConflictForm({ conflict, resolve, closeConflict, children }: Props) {
  const t = useDraftStrings();
  const { base, mine, theirs, by, deleted } = conflict;
  const { merged, taken, clashes } = merge(base, mine, theirs);
  const [choices, setChoices] = useState<Record<string, string>>({});
  const needsReview = Object.values(choices).includes("both");

  function chosen(key: string): unknown {
    const [their, my] = [theirs[key], mine[key]];
    if (choices[key] === "both" && Array.isArray(their) && Array.isArray(my)) return interleave(their, my);
    return choices[key] === "theirs" ? their : my;
  }

  return (
    <Stack>
      <Text size="sm" className="user-text">
        {deleted ? t.theyDeleted(by) : t.theyChanged(by)}
      </Text>
      {taken.length > 0 && (
        <Text fw={600} size="sm">
          {t.taken}
        </Text>
      )}
      <Differences fields={taken} before={base} after={theirs} />
      {clashes.length > 0 && (
        <Text fw={600} size="sm">
          {t.clashes}
        </Text>
      )}
      {clashes.map((key) => (
        <div key={key}>
          <Differences fields={[key]} before={theirs} after={mine} />
          <Radio.Group
            aria-label={t.fields[key] ?? key}
            value={choices[key] ?? null}
            onChange={(choice) => setChoices({ ...choices, [key]: choice })}
          >
            <Group mt="xs">
              <Radio value="theirs" label={t.keepTheirs} />
              <Radio value="mine" label={t.keepMine} />
              {Array.isArray(theirs[key]) && Array.isArray(mine[key]) && (
                <Radio value="both" label={t.keepBoth} />
              )}
            </Group>
          </Radio.Group>
        </div>
      ))}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={closeConflict}>
          {t.cancel}
        </Button>
        {children}
        <Button
          disabled={clashes.some((key) => !choices[key])}
          onClick={() =>
            resolve(
              { ...merged, ...Object.fromEntries(clashes.map((key) => [key, chosen(key)])) },
              !needsReview,
            )
          }
        >
          {needsReview ? t.mergeAndReview : t.mergeAndSave}
        </Button>
      </Group>
    </Stack>
  );
}
