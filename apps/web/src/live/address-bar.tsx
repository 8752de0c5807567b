import { Group, Menu, TextInput } from "@mantine/core";
import type { Gesture } from "@tapproof/api/live";
import type { Key, Screen } from "@tapproof/protocol";
import { ArrowLeft, House, Keyboard, Power, RotateCw } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../ui/icon-button.tsx";
import { useLiveStrings } from "./strings.ts";

interface Props {
  phone: boolean;
  screen: Screen | undefined;
  disabled: boolean;
  onGesture(gesture: Gesture): void;
  onRestart(target?: string): void;
}

const keys: Key[] = ["enter", "tab", "escape", "backspace"];
const directions = ["down", "up"] as const;

export function AddressBar({ phone, screen, disabled, onGesture, onRestart }: Props) {
  const t = useLiveStrings();
  const [typed, setTyped] = useState<string>();
  const off = disabled || !screen;
  const press = (key: Key) => () => onGesture({ kind: "key", key });
  return (
    <Group
      component="form"
      gap={2}
      wrap="nowrap"
      onSubmit={(event) => {
        event.preventDefault();
        const target = typed?.trim();
        if (target && screen) onGesture({ kind: "open", target });
        else if (target) onRestart(target);
        setTyped(undefined);
      }}
    >
      <IconButton icon={ArrowLeft} label={t.keys.back} disabled={off} onClick={press("back")} />
      {phone ? (
        <IconButton icon={House} label={t.keys.home} disabled={off} onClick={press("home")} />
      ) : (
        <IconButton
          icon={RotateCw}
          label={t.reload}
          disabled={off}
          onClick={() => onGesture({ kind: "reload" })}
        />
      )}
      <TextInput
        size="xs"
        flex={1}
        mx={4}
        aria-label={phone ? t.appOrLink : t.address}
        placeholder={phone ? "com.example.shop" : "https://"}
        disabled={disabled}
        value={typed ?? (phone ? screen?.app : screen?.activity) ?? ""}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
      <Menu>
        <Menu.Target>
          <IconButton icon={Keyboard} label={t.keysMenu} disabled={off} />
        </Menu.Target>
        <Menu.Dropdown>
          {keys.map((key) => (
            <Menu.Item key={key} onClick={press(key)}>
              {t.keys[key]}
            </Menu.Item>
          ))}
          <Menu.Divider />
          {directions.map((direction) => (
            <Menu.Item key={direction} onClick={() => onGesture({ kind: "scroll", direction })}>
              {t.scroll[direction]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <IconButton icon={Power} label={t.restart} disabled={disabled} onClick={() => onRestart()} />
    </Group>
  );
}
