import { Checkbox, NativeSelect } from "@mantine/core";
import type { RecordingMode } from "@tapproof/results";
import type { PartProps } from "../runs/start/form.ts";
import { useReviewStrings } from "./strings.ts";

export function RecordingFields({ value, set }: PartProps) {
  const t = useReviewStrings();
  return (
    <>
      <NativeSelect
        label={t.record}
        value={value.record ?? "read-write"}
        data={Object.entries(t.modes).map(([value, label]) => ({ value, label }))}
        onChange={({ target }) =>
          set({ record: target.selectedIndex > 0 ? (target.value as RecordingMode) : undefined })
        }
      />
      <Checkbox
        label={t.strict}
        checked={value.strict ?? false}
        onChange={({ target }) => set({ strict: target.checked || undefined })}
      />
    </>
  );
}
