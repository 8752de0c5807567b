import { TextInput, type TextInputProps } from "@mantine/core";
import { Search } from "lucide-react";

/** `label` is both its placeholder and its name for a screen reader. */
export function SearchInput({ label, ...props }: TextInputProps & { label: string }) {
  const named = { "aria-label": label, placeholder: label };
  return <TextInput type="search" maxLength={200} leftSection={<Search size={15} />} {...named} {...props} />;
}
