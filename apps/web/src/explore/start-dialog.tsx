import {
  Group,
  NativeSelect,
  NumberInput,
  Stack,
  Switch,
  TagsInput,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import { exploreLimits } from "@tapproof/results";
import { useState } from "react";
import { useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { useLiveStrings } from "../live/strings.ts";
import { type Choice, WhereFields } from "../live/where-fields.tsx";
import { useSuiteChoices } from "../runs/start/choices.ts";
import { FormDialog } from "../suites/form-dialog.tsx";
import { bindChecked, bindValue } from "../ui/fields.tsx";
import { useExploreStrings } from "./strings.ts";

export function StartDialog({ projectId, onClose }: { projectId: string; onClose(): void }) {
  const t = useExploreStrings();
  const { none } = useLiveStrings();
  const navigate = useNavigate();
  const suites = useSuiteChoices() ?? [];
  const [where, setWhere] = useState<Choice>({});
  const [minutes, setMinutes] = useState<number | string>(exploreLimits.defaultSeconds / 60);
  const [texts, setTexts] = useState({ suiteId: "", goal: "", variables: "", setup: "" });
  const [deny, setDeny] = useState<string[]>([]);
  const [allow, setAllow] = useState<string[]>([]);
  const [writes, setWrites] = useState(false);
  const field = (name: keyof typeof texts) =>
    bindValue(texts[name], (text) => setTexts({ ...texts, [name]: text }));

  async function start(): Promise<void> {
    const variables = texts.variables.split("\n").flatMap((line, at) => {
      const [, name, value] = /^\s*([^=＝\s][^=＝]*?)\s*[=＝]\s*(.*?)\s*$/.exec(line) ?? [];
      if (line.trim() && !name) throw new Error(t.form.badVariable(at + 1));
      return name ? [[name, value]] : [];
    });
    const { id } = await api.post("/api/projects/{id}/explorations", {
      id: projectId,
      body: {
        ...{ ...where, deny, allow, writes, goal: texts.goal },
        url: where.url?.trim() || undefined,
        suiteId: texts.suiteId || undefined,
        seconds: Number(minutes) * 60,
        setup: texts.setup.split("\n"),
        variables: Object.fromEntries(variables),
      },
    });
    await navigate(`/p/${projectId}/explore/${id}`);
  }

  const phrases = { splitChars: [",", "，", "、"], maxLength: exploreLimits.longestPhrase };
  return (
    <FormDialog title={t.start} action={t.begin} onSubmit={start} onClose={onClose}>
      {suites.length > 0 && (
        <NativeSelect
          label={t.form.suite}
          description={t.form.suiteHint}
          data={[{ value: "", label: none }, ...suites]}
          {...field("suiteId")}
        />
      )}
      <WhereFields projectId={projectId} choice={where} onChange={setWhere} />
      <Group gap="sm" wrap="nowrap">
        <TextInput
          flex={1}
          label={t.form.goal}
          placeholder={t.form.goalHint}
          maxLength={exploreLimits.longestGoal}
          {...field("goal")}
        />
        <NumberInput
          w={84}
          required
          withAsterisk={false}
          label={t.form.minutes}
          min={0.5}
          max={exploreLimits.mostSeconds / 60}
          value={minutes}
          onChange={setMinutes}
        />
      </Group>
      <Textarea
        label={t.form.variables}
        description={t.form.variablesHint}
        placeholder={"user=demo\npassword=…"}
        rows={2}
        spellCheck={false}
        {...field("variables")}
      />
      <Switch
        label={t.form.writes}
        description={writes ? t.form.warning : t.form.noWrites}
        {...bindChecked(writes, setWrites)}
      />
      <details>
        <Text component="summary" size="sm" fw={500} style={{ cursor: "pointer" }}>
          {t.form.more}
        </Text>
        <Stack gap="sm" mt="sm">
          <Textarea label={t.form.setup} description={t.form.setupHint} rows={3} {...field("setup")} />
          <TagsInput
            label={t.form.deny}
            description={t.form.denyHint}
            value={deny}
            onChange={setDeny}
            {...phrases}
          />
          <TagsInput
            label={t.form.allow}
            description={t.form.allowHint}
            value={allow}
            onChange={setAllow}
            {...phrases}
          />
        </Stack>
      </details>
    </FormDialog>
  );
}
