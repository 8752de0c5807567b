import { Checkbox, NativeSelect } from "@mantine/core";
import type { RecordingMode } from "@tapproof/results";
import type { PartProps } from "../runs/start/form.ts";
import { bindChecked, choicesOf } from "../ui/fields.tsx";
import { useReviewStrings } from "./strings.ts";

export function RecordingFields({ value, set }: PartProps) {
  const t = useReviewStrings();
  return (
    <>
      <NativeSelect
        label={t.record}
        value={value.record ?? "read-write"}
        data={choicesOf(t.modes)}
        onChange={({ target }) =>
          set({ record: target.selectedIndex > 0 ? (target.value as RecordingMode) : undefined })
        }
      />
      <Checkbox
        label={t.strict}
        {...bindChecked(value.strict ?? false, (checked) => set({ strict: checked || undefined }))}
      />
    </>
  );
}
