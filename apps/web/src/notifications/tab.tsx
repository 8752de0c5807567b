import { Badge, Card, Group, Modal, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { Channel, PublicUrl } from "@tapproof/api/notifications";
import { Bell, Pencil, Send, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { useProject } from "../projects/project.tsx";
import { FieldCard } from "../settings/field-card.tsx";
import { Section } from "../settings/section.tsx";
import { ActionButton, AddButton } from "../ui/buttons.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { bindValue } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { Hint } from "../ui/text.tsx";
import { ChannelForm } from "./form.tsx";
import { channelRoutes, DeliveryLog, useSending } from "./log.tsx";
import { useNotificationStrings } from "./strings.ts";

export default function NotificationsTab() {
  const t = useNotificationStrings();
  const project = useProject();
  const channels = usePaged("/api/projects/{id}/channels", { id: project.id });
  const address = useApi("/api/settings/public-url").data;
  const [adding, { open, close }] = useDisclosure();
  return (
    <>
      <Section
        title={t.title}
        description={t.about(project.name)}
        actions={<AddButton onClick={open}>{t.add}</AddButton>}
      >
        <Paged query={channels} empty={<EmptyCard icon={Bell} title={t.none} hint={t.noneHint} />}>
          {(items) => (
            <Stack gap="xs">
              {items.map((channel) => (
                <ChannelCard key={channel.id} channel={channel} />
              ))}
            </Stack>
          )}
        </Paged>
        {address && <Address saved={address} />}
      </Section>
      <Section title={t.log}>
        <DeliveryLog />
      </Section>
      <Modal opened={adding} onClose={close} title={t.add} size="lg" closeOnClickOutside={false}>
        <ChannelForm onClose={close} />
      </Modal>
    </>
  );
}

function ChannelCard({ channel }: { channel: Channel }) {
  const word = useWording();
  const t = useNotificationStrings();
  const [editing, { open, close }] = useDisclosure();
  const { id, name, kind, host, when, scheduledOnly, enabled, last } = channel;
  const test = useSending(() => api.post("/api/channels/{id}/test", { id }));
  const remove = useAction(() => api.delete("/api/channels/{id}", { id }), {
    confirm: { title: t.deleteTitle(name), message: t.deleteHint },
    refresh: channelRoutes,
  });
  return (
    <Card>
      <Group gap="xs">
        <Stack gap={2} flex="1 1 240px" miw={0}>
          <Group gap="xs">
            <Text fw={600} className="user-text">
              {name}
            </Text>
            <Badge color="indigo">{t.kinds[kind]}</Badge>
            {!enabled && <Badge color="orange">{t.off}</Badge>}
          </Group>
          <Hint className="user-text">
            {[t.whens[when], scheduledOnly && t.scheduledOnly, host].filter(Boolean).join(" · ")}
          </Hint>
          {last?.problem && (
            <Text size="sm" c="red" className="user-text">
              {word(last.problem, last.problemMessage)}
            </Text>
          )}
        </Stack>
        <ActionButton action={test} variant="default" size="xs" leftSection={<Send size={13} />}>
          {t.test}
        </ActionButton>
        <IconButton icon={Pencil} label={t.edit} onClick={open} />
        <IconButton icon={Trash2} label={t.delete} onClick={() => remove.mutate()} />
      </Group>
      <Modal opened={editing} onClose={close} title={t.change} size="lg" closeOnClickOutside={false}>
        <ChannelForm channel={channel} onClose={close} />
      </Modal>
    </Card>
  );
}

function Address({ saved }: { saved: PublicUrl }) {
  const t = useNotificationStrings();
  const [url = saved.url, setUrl] = useState<string>();
  // An empty field saves the address that this page was opened at, which is what most people would type.
  const save = useAction(
    () => api.put("/api/settings/public-url", { body: { url: url || (saved.url ? "" : location.origin) } }),
    {
      refresh: ["/api/settings/public-url"],
      done: t.saved,
      onSuccess: () => setUrl(undefined),
    },
  );
  return (
    <FieldCard
      mt="md"
      field={{
        label: t.publicUrl,
        description: saved.fixed ? t.publicUrlFixed : t.publicUrlHint,
        placeholder: location.origin,
        readOnly: saved.fixed,
        ...bindValue(url, setUrl),
      }}
      submit={saved.fixed ? undefined : url || saved.url ? t.save : t.useThis}
      action={save}
    />
  );
}
