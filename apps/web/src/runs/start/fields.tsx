import { Stack } from "@mantine/core";
import { RecordingFields } from "../../recordings/run-fields.tsx";
import type { RunForm } from "./form.ts";
import { Limits } from "./limits.tsx";
import { Where } from "./where.tsx";
import { WhichCases } from "./which-cases.tsx";

interface Props {
  value: RunForm;
  /** Its `suiteId` is missing until a suite is chosen. */
  onChange(value: RunForm): void;
}

/** What to run, where and how: for one run, or for a schedule. */
export function RunFields({ value, onChange }: Props) {
  const part = { value, set: (changes: RunForm) => onChange({ ...value, ...changes }) };
  return (
    <Stack gap="sm">
      <WhichCases {...part} />
      <Where {...part} />
      <RecordingFields {...part} />
      <Limits {...part} />
    </Stack>
  );
}
