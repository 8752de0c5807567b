import { Card, Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { AppearanceSwitches } from "../theme/appearance.tsx";
import { Logo } from "../ui/logo.tsx";
import { Hint } from "../ui/text.tsx";

/** The frame of each page for somebody who is not signed in. */
export function SignedOutPage({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ReactNode;
}) {
  useDocumentTitle(`${title} · Tapproof`);
  return (
    <Stack component="main" maw={440} mx="auto" px="md" pt="12vh" pb="xl">
      <Group justify="space-between">
        <Logo size={32} />
        <Group gap={4}>
          <AppearanceSwitches />
        </Group>
      </Group>
      <Card padding="xl" shadow="xs">
        <Stack gap={4} mb="md">
          <Title order={1}>{title}</Title>
          {hint && <Hint>{hint}</Hint>}
        </Stack>
        {children}
      </Card>
    </Stack>
  );
}
