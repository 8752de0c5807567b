import { Checkbox, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { type Channel, type ChannelSettings, signedKinds } from "@tapproof/api/notifications";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useLanguage } from "../language/language.tsx";
import { useProject } from "../projects/project.tsx";
import { bindChecked, bindValue, choicesOf } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { useNotificationStrings } from "./strings.ts";

interface Props {
  /** The channel to edit. Without it, the form adds one. */
  channel?: Channel;
  onClose(): void;
}

export function ChannelForm({ channel, onClose }: Props) {
  const projectId = useProject().id;
  const t = useNotificationStrings();
  const shown = useLanguage().language;
  const [settings, setSettings] = useState<ChannelSettings>(() => {
    const {
      name = "",
      kind = shown === "zh" ? "feishu" : "slack",
      when = "failure",
      language = shown,
    } = channel ?? {};
    return {
      name,
      kind,
      when,
      language,
      scheduledOnly: channel?.scheduledOnly ?? false,
      enabled: channel?.enabled ?? true,
    };
  });
  const [url, setUrl] = useState("");
  const [secret, setSecret] = useState("");
  const [unsigned, setUnsigned] = useState(false);
  const { kind } = settings;
  const signs = signedKinds.includes(kind);
  const body = { ...settings, url: url || undefined, secret: unsigned ? "" : (signs && secret) || undefined };
  const save = useAction(
    () =>
      channel
        ? api.put("/api/channels/{id}", { id: channel.id, body })
        : api.post("/api/projects/{id}/channels", { id: projectId, body }),
    { refresh: ["/api/projects/{id}/channels"], inline: true, onSuccess: onClose },
  );
  const bind = (part: "name" | "kind" | "when" | "language") => ({
    label: part === "name" ? t.name : t[part],
    ...bindValue(settings[part], (value) => setSettings({ ...settings, [part]: value })),
  });
  const hidden = { autoComplete: "off", spellCheck: false };
  return (
    <Form action={save} submit={t.save} onCancel={onClose}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput required maxLength={200} data-autofocus {...bind("name")} />
        <NativeSelect data={choicesOf(t.kinds)} disabled={channel !== undefined} {...bind("kind")} />
      </SimpleGrid>
      <TextInput
        label={t.url}
        description={t.urlHints[kind]}
        placeholder={channel ? t.kept : "https://"}
        required={!channel}
        {...bindValue(url, setUrl)}
        {...hidden}
      />
      {signs && (
        <TextInput
          label={t.secret}
          description={kind === "webhook" ? t.ownSecretHint : t.secretHint}
          placeholder={channel?.signed ? t.kept : undefined}
          required={kind === "webhook" && !channel}
          disabled={unsigned}
          {...bindValue(secret, setSecret)}
          {...hidden}
        />
      )}
      {channel?.signed && kind !== "webhook" && (
        <Checkbox label={t.unsign} {...bindChecked(unsigned, setUnsigned)} />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <NativeSelect data={choicesOf(t.whens)} {...bind("when")} />
        <NativeSelect data={choicesOf({ en: "English", zh: "中文" })} {...bind("language")} />
      </SimpleGrid>
      {(["scheduledOnly", "enabled"] as const).map((part) => (
        <Checkbox
          key={part}
          label={t[part]}
          {...bindChecked(settings[part], (checked) => setSettings({ ...settings, [part]: checked }))}
        />
      ))}
    </Form>
  );
}
