import { Card, Group, TextInput } from "@mantine/core";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useCan } from "../../people/me.ts";
import { AddRowButton } from "../../ui/buttons.tsx";
import { bindValue } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/icon-button.tsx";

type Render<Item> = (item: Item, change: (changes: Partial<Item>) => void) => ReactNode;

interface Props<Item, Key> {
  items: Item[];
  onChange(items: Item[]): void;
  blank: Item;
  addLabel: string;
  removeLabel: string;
  /** The text field that begins each card. */
  heading: { key: Key; label: string; placeholder?: string };
  besideHeading?: Render<Item>;
  children: Render<Item>;
}

/** A list that is edited in place, one card for each item. */
export function Cards<Key extends string, Item extends Record<Key, string>>(props: Props<Item, Key>) {
  const { items, onChange, blank, addLabel, removeLabel, besideHeading, children } = props;
  const { key, ...heading } = props.heading;
  const mayEdit = useCan("tester");
  return (
    <div>
      {items.map((item, index) => {
        const change = (changes: object) => onChange(items.with(index, { ...item, ...changes }));
        const remove = () => onChange(items.toSpliced(index, 1));
        return (
          <Card key={index} mt={6} p="sm" style={{ overflow: "visible" }}>
            <Group align="flex-end" gap="xs" mb="xs">
              <TextInput
                flex={1}
                readOnly={!mayEdit}
                {...heading}
                {...bindValue(item[key], (text) => change({ [key]: text }))}
              />
              {besideHeading?.(item, change)}
              {mayEdit && <IconButton icon={X} mb={4} label={removeLabel} onClick={remove} />}
            </Group>
            {children(item, change)}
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
