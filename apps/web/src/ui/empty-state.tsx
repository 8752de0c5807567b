import { Card, Group, Stack, Text, ThemeIcon } from "@mantine/core";
import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Hint } from "./text.tsx";

interface Props {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  hint?: ReactNode;
  /** The buttons that do it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon = Inbox, title, hint, children }: Props) {
  return (
    <Stack align="center" ta="center" gap={6} py={56} px="md">
      <ThemeIcon variant="light" size={52} radius="xl" mb={6}>
        <Icon size={24} />
      </ThemeIcon>
      <Text fw={600} size="lg">
        {title}
      </Text>
      {hint && <Hint maw={460}>{hint}</Hint>}
      {children && (
        <Group mt="sm" justify="center" gap="sm">
          {children}
        </Group>
      )}
    </Stack>
  );
}

/** For an empty list that has no card of its own. */
export function EmptyCard({ p, ...props }: Props & { p?: 0 }) {
  return (
    <Card p={p}>
      <EmptyState {...props} />
    </Card>
  );
}
