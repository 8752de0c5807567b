import { ActionIcon, type ActionIconProps, Menu, Tooltip } from "@mantine/core";
import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

type Props = { icon: LucideIcon; label: string } & ActionIconProps & Omit<ComponentProps<"button">, "color">;

/** `label` is both its tooltip and its name for a screen reader. */
export function IconButton({ icon: Icon, label, ...props }: Props) {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" aria-label={label} {...props}>
        <Icon size={17} />
      </ActionIcon>
    </Tooltip>
  );
}

/** `children` are the menu's items, and the other props are its button's. */
export function MoreMenu({ children, ...button }: Omit<Props, "icon">) {
  return (
    <Menu>
      <Menu.Target>
        <IconButton icon={Ellipsis} {...button} />
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
