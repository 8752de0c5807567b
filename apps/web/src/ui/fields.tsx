import { TextInput, type TextInputProps } from "@mantine/core";
import { useCommonStrings } from "./strings.ts";

/** The props that tie a text field or a native select to a value. */
export function bindValue(value: string, set: (value: string) => void) {
  return { value, onChange: ({ target }: { target: { value: string } }) => set(target.value) };
}

/** The props that tie a checkbox or a switch to a value. */
export function bindChecked(checked: boolean, set: (checked: boolean) => void) {
  return { checked, onChange: ({ target }: { target: { checked: boolean } }) => set(target.checked) };
}

export function choicesOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function NameInput(props: TextInputProps) {
  return <TextInput label={useCommonStrings().name} required withAsterisk={false} {...props} />;
}
