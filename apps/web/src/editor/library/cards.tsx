import { Card, Group } from "@mantine/core";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useCan } from "../../people/me.ts";
import { AddRowButton } from "../../ui/buttons.tsx";
import { IconButton } from "../../ui/icon-button.tsx";

interface Props<Item> {
  items: Item[];
  onChange(items: Item[]): void;
  blank: Item;
  addLabel: string;
  removeLabel: string;
  /** A card's first line, and the rest of it. */
  children(item: Item, change: (changes: Partial<Item>) => void): { head: ReactNode; body: ReactNode };
}

/** A list that is edited in place, one card for each item. */
export function Cards<Item>({ items, onChange, blank, addLabel, removeLabel, children }: Props<Item>) {
  const mayEdit = useCan("tester");
  return (
    <div>
      {items.map((item, index) => {
        const { head, body } = children(item, (changes) =>
          onChange(items.with(index, { ...item, ...changes })),
        );
        return (
          <Card key={index} mt={6} p="sm" style={{ overflow: "visible" }}>
            <Group align="flex-end" gap="xs" mb="xs">
              {head}
              {mayEdit && (
                <IconButton
                  icon={X}
                  mb={4}
                  label={removeLabel}
                  onClick={() => onChange(items.toSpliced(index, 1))}
                />
              )}
            </Group>
            {body}
          </Card>
        );
      })}
      {mayEdit && (
        <AddRowButton mt={6} onClick={() => onChange([...items, blank])}>
          {addLabel}
        </AddRowButton>
      )}
    </div>
  );
}
