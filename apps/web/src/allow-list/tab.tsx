import { Alert, Card, Code, Group, Stack, Text, Textarea } from "@mantine/core";
import type { SavedAllowList } from "@tapproof/api/allow-list";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { FieldCard } from "../settings/field-card.tsx";
import { Section } from "../settings/section.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { bindValue } from "../ui/fields.tsx";
import { Loaded, Problem } from "../ui/problem.tsx";
import { PrivateHostsSection } from "./private-hosts.tsx";
import { useAllowListStrings } from "./strings.ts";

export default function AllowListTab() {
  const t = useAllowListStrings();
  return (
    <Loaded query={useApi("/api/allow-list")}>
      {(saved) => (
        <>
          {saved.entries.length === 0 && <PrivateHostsSection />}
          <Section title={t.title} description={t.about}>
            <Stack>
              <Hosts saved={saved} />
              <Trial key={saved.text} />
            </Stack>
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Hosts({ saved }: { saved: SavedAllowList }) {
  const t = useAllowListStrings();
  const [text = saved.text, setText] = useState<string>();
  const save = useAction(() => api.put("/api/allow-list", { body: { text } }), {
    refresh: ["/api/allow-list"],
    done: t.saved,
    inline: true,
  });
  return (
    <Card>
      <Stack gap="sm" align="stretch">
        <Textarea
          label={t.hosts}
          description={t.forms}
          placeholder={"*.staging.example.com\n10.20.0.0/16\nlocalhost:3000-3999"}
          rows={9}
          resize="vertical"
          spellCheck={false}
          styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
          {...bindValue(text, setText)}
        />
        <Problem error={save.error} />
        <Text size="sm">{saved.entries.length > 0 ? t.closed : t.open}</Text>
        {saved.entries.length > 0 && (
          <Group gap={6}>
            {[...new Set(saved.entries)].map((entry) => (
              <Code key={entry}>{entry}</Code>
            ))}
          </Group>
        )}
        <Group>
          <ActionButton action={save} disabled={text === saved.text}>
            {t.save}
          </ActionButton>
        </Group>
      </Stack>
    </Card>
  );
}

function Trial() {
  const word = useWording();
  const t = useAllowListStrings();
  const [url, setUrl] = useState("");
  const ask = useAction(() => api.post("/api/allow-list/check", { body: { url } }));
  return (
    <FieldCard
      field={{
        label: t.tryLabel,
        description: t.tryHint,
        required: true,
        withAsterisk: false,
        value: url,
        onChange(event) {
          setUrl(event.target.value);
          ask.reset();
        },
      }}
      submit={t.check}
      action={ask}
    >
      {ask.data && (
        <Alert
          mt="sm"
          color={ask.data.allowed ? "green" : "red"}
          title={ask.data.allowed ? t.allowed : t.blocked}
        >
          {word(ask.data.reason, ask.data.cause)}
        </Alert>
      )}
    </FieldCard>
  );
}
