import { List, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Caption } from "../../ui/text.tsx";

/** A titled part of a step's details. With nothing to say, it is left out. A list is numbered. */
export function Fact({ title, children }: { title: string; children: ReactNode | string[] }) {
  if (!children || (Array.isArray(children) && children.length === 0)) return null;
  return (
    <div>
      <Caption fw={600} mb={4}>
        {title}
      </Caption>
      <Text component="div" fz={13} className="user-text">
        {Array.isArray(children) ? (
          <List type="ordered" fz="inherit" spacing={3} ps={20} listStyleType="decimal">
            {children.map((line, at) => (
              <List.Item key={at}>{line}</List.Item>
            ))}
          </List>
        ) : (
          children
        )}
      </Text>
    </div>
  );
}
