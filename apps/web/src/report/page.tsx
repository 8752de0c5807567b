import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { AppearanceSwitches } from "../theme/appearance.tsx";
import { Logo } from "../ui/logo.tsx";

export function ReportPage({ wide, children }: { wide?: boolean; children: ReactNode }) {
  return (
    <div
      className="page"
      data-wide={wide || undefined}
      style={{ paddingBlock: wide ? "12px 0" : "12px 40px" }}
    >
      <Group component="header" gap={4} mb="md">
        <Logo size={22} />
        <Group gap={4} ml="auto" className="no-print">
          <AppearanceSwitches />
        </Group>
      </Group>
      {children}
    </div>
  );
}
