import { Checkbox, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { type Channel, type ChannelSettings, signedKinds } from "@tapproof/api/notifications";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useLanguage } from "../language/language.tsx";
import { useProject } from "../projects/project.tsx";
import { Form } from "../ui/form.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { useNotificationStrings } from "./strings.ts";

interface Props {
  /** The channel to edit. Without it, the form adds one. */
  channel?: Channel;
  onClose(): void;
}

export function ChannelForm({ channel, onClose }: Props) {
  const projectId = useProject().id;
  const t = useNotificationStrings();
  const common = useCommonStrings();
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
    label: part === "name" ? common.name : t[part],
    value: settings[part],
    onChange: (event: { target: { value: string } }) =>
      setSettings({ ...settings, [part]: event.target.value }),
  });
  const choices = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const hidden = { autoComplete: "off", spellCheck: false };
  return (
    <Form action={save} submit={common.save} onCancel={onClose}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput required maxLength={200} data-autofocus {...bind("name")} />
        <NativeSelect data={choices(t.kinds)} disabled={channel !== undefined} {...bind("kind")} />
      </SimpleGrid>
      <TextInput
        label={t.url}
        description={t.urlHints[kind]}
        placeholder={channel ? t.kept : "https://"}
        required={!channel}
        value={url}
        onChange={(event) => setUrl(event.target.value)}
        {...hidden}
      />
      {signs && (
        <TextInput
          label={t.secret}
          description={kind === "webhook" ? t.ownSecretHint : t.secretHint}
          placeholder={channel?.signed ? t.kept : undefined}
          required={kind === "webhook" && !channel}
          disabled={unsigned}
          value={secret}
          onChange={(event) => setSecret(event.target.value)}
          {...hidden}
        />
      )}
      {channel?.signed && kind !== "webhook" && (
        <Checkbox
          label={t.unsign}
          checked={unsigned}
          onChange={(event) => setUnsigned(event.target.checked)}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <NativeSelect data={choices(t.whens)} {...bind("when")} />
        <NativeSelect data={choices({ en: "English", zh: "中文" })} {...bind("language")} />
      </SimpleGrid>
      {(["scheduledOnly", "enabled"] as const).map((part) => (
        <Checkbox
          key={part}
          label={t[part]}
          checked={settings[part]}
          onChange={(event) => setSettings({ ...settings, [part]: event.target.checked })}
        />
      ))}
    </Form>
  );
}
