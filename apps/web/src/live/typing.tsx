import { Button, Group, TextInput } from "@mantine/core";
import type { ScreenNode } from "@tapproof/protocol";
import { X } from "lucide-react";
import { useState } from "react";
import { inPage } from "../ui/form.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { nameOf } from "./node-at.ts";
import { useLiveStrings } from "./strings.ts";

interface Props {
  field: ScreenNode;
  onType(text: string): void;
  onClose(): void;
}

/** A field's text is sent whole, as a step would type it. */
export function Typing({ field, onType, onClose }: Props) {
  const t = useLiveStrings();
  const { password } = field.state;
  const [text, setText] = useState(password ? "" : (field.value ?? ""));
  return (
    <Group component="form" gap={6} align="flex-end" wrap="nowrap" onSubmit={inPage(() => onType(text))}>
      <TextInput
        size="xs"
        flex={1}
        autoFocus
        autoComplete="off"
        type={password ? "password" : "text"}
        label={t.typeInto(nameOf(field).slice(0, 40))}
        placeholder={t.typeHint}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onFocus={(event) => event.target.select()}
        onKeyDown={({ key }) => key === "Escape" && onClose()}
      />
      <Button type="submit" size="xs">
        {t.type}
      </Button>
      <IconButton icon={X} label={t.cancel} size={30} onClick={onClose} />
    </Group>
  );
}
