import { Tabs, type TabsTabProps } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  tabs: TabsTabProps[];
  value: string;
  onChange(value: string | null): void;
  /** The class of the row of tabs. */
  className?: string;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function PageTabs({ tabs, value, onChange, className, children }: Props) {
  return (
    <Tabs value={value} onChange={onChange}>
      <Tabs.List mb="md" className={className}>
        {tabs.map((tab) => (
          <Tabs.Tab key={tab.value} {...tab} />
        ))}
      </Tabs.List>
      <Tabs.Panel value={value}>{children}</Tabs.Panel>
    </Tabs>
  );
}
