import { Checkbox, NativeSelect, SimpleGrid, Stack, TextInput, Title } from "@mantine/core";
import type { ModelChoice, ModelPurpose, ModelSettingsView } from "@tapproof/api/models";
import type { ChangeEvent } from "react";
import { SecretInput, verbatim } from "../../people/form.tsx";
import { Hint } from "../../ui/text.tsx";
import { useModelStrings } from "./strings.ts";

const brands: Record<string, string> = {
  openai: "OpenAI",
  anthropic: "Anthropic",
  gemini: "Gemini",
  zhipu: "Zhipu 智谱",
  zai: "Z.ai",
  groq: "Groq",
  ollama: "Ollama",
  qwen: "Qwen 通义千问",
};

function haveSameEndpoint(one: ModelChoice, other: ModelChoice): boolean {
  return one.provider === other.provider && (one.url?.trim() ?? "") === (other.url?.trim() ?? "");
}

interface Props {
  purpose: ModelPurpose;
  view: ModelSettingsView;
  choice: ModelChoice;
  agent: ModelChoice;
  onChange(choice: ModelChoice): void;
}

export function ChoiceFields({ purpose, view, choice, agent, onChange }: Props) {
  const t = useModelStrings();
  const saved = view[purpose];
  const usualUrl = view.providers.find(({ name }) => name === choice.provider)?.url;
  const field = (name: keyof ModelChoice) => ({
    label: t[name],
    value: choice[name] ?? "",
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      onChange({ ...choice, [name]: target.value || undefined }),
    inputWrapperOrder: ["label", "input", "description"] as ("label" | "input" | "description")[],
  });
  let keyState: keyof typeof t.keyHints =
    purpose === "verifier" && haveSameEndpoint(choice, agent) ? "shared" : "none";
  if (saved?.hasKey && choice.key !== null) keyState = haveSameEndpoint(choice, saved) ? "kept" : "moved";
  return (
    <Stack gap="sm" role="group" aria-label={t.purposes[purpose]}>
      <div>
        <Title order={3}>{t.purposes[purpose]}</Title>
        <Hint>{t.duties[purpose]}</Hint>
      </div>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <NativeSelect
          {...field("provider")}
          data={view.providers.map(({ name, url }) => ({
            value: name,
            label: url ? ({ ...brands, "qwen-intl": t.qwenAbroad }[name] ?? name) : t.compatible,
          }))}
        />
        <TextInput {...verbatim} {...field("model")} />
        <TextInput
          {...verbatim}
          {...field("url")}
          required={!usualUrl}
          description={usualUrl ? t.urlHint : t.urlNeeded}
          placeholder={usualUrl ?? "http://localhost:8000/v1"}
          autoComplete="off"
        />
        <Stack gap={6}>
          <SecretInput
            {...field("key")}
            description={t.keyHints[keyState]}
            placeholder={keyState === "kept" ? "••••••••••••" : undefined}
            autoComplete="new-password"
          />
          {saved?.hasKey && (
            <Checkbox
              size="xs"
              label={t.noKey}
              checked={choice.key === null}
              onChange={({ target }) => onChange({ ...choice, key: target.checked ? null : undefined })}
            />
          )}
        </Stack>
        <TextInput {...verbatim} {...field("options")} required={false} description={t.optionsHint} />
      </SimpleGrid>
    </Stack>
  );
}
