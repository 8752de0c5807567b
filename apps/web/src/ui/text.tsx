import { Text, type TextProps } from "@mantine/core";
import type { AriaRole, ReactNode } from "react";

type Props = TextProps & { role?: AriaRole; children: ReactNode };

/** Secondary text at the body's size. */
export function Hint(props: Props) {
  return <Text size="sm" c="dimmed" {...props} />;
}

/** Secondary text in small type. */
export function Caption(props: Props) {
  return <Text size="xs" c="dimmed" {...props} />;
}
