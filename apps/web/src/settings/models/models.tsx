import { Alert, Button, Card, Divider, Group, Switch } from "@mantine/core";
import type {
  ModelChoice,
  ModelChoices,
  ModelSettingsView,
  ModelStatus,
  ModelTrial,
  SavedChoice,
} from "@tapproof/api/models";
import { say } from "@tapproof/messages";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { useLanguage } from "../../language/language.tsx";
import { useWording } from "../../language/wording.ts";
import { ActionButton } from "../../ui/buttons.tsx";
import { Form } from "../../ui/form.tsx";
import { Loaded, Problem } from "../../ui/problem.tsx";
import { useFormat } from "../../ui/time.tsx";
import { Section } from "../section.tsx";
import { ChoiceFields } from "./choice-fields.tsx";
import { PriceSection } from "./price.tsx";
import { useModelStrings } from "./strings.ts";

const trialColors = { ok: "green", note: "yellow", fault: "red" };

function formOf({ agent, verifier }: ModelSettingsView): ModelChoices {
  const choice = ({ hasKey, ...rest }: SavedChoice): ModelChoice => rest;
  return {
    agent: agent ? choice(agent) : { provider: "openai", model: "" },
    verifier: verifier && choice(verifier),
  };
}

function ActiveModels({ source, model = "", verifier = model, problem, problemMessage }: ModelStatus) {
  const word = useWording();
  const t = useModelStrings();
  const broken = source !== "none" && problem;
  return (
    <Alert
      role="status"
      mb="sm"
      color={broken ? "red" : source === "none" ? "yellow" : "blue"}
      title={broken && t.broken[source]}
    >
      <div className="user-text">
        {source === "none" ? t.none : word(problem, problemMessage) || t.inForce[source](model)}
        {verifier !== model && ` ${t.judgedBy(verifier)}`}
      </div>
    </Alert>
  );
}

function Trial({ purpose, model, status, withImage = false, ms, causes }: ModelTrial) {
  const { language } = useLanguage();
  const messages = causes.map((cause) => say(cause, language));
  const t = useModelStrings();
  const format = useFormat();
  const lines = ms === undefined ? messages : [t.answered(withImage, format.duration(ms)), ...messages];
  return (
    <Alert color={trialColors[status]} title={`${t.purposes[purpose]} · ${model}`}>
      <div className="user-text">{lines.join("\n")}</div>
    </Alert>
  );
}

function ModelsForm({ view }: { view: ModelSettingsView }) {
  const t = useModelStrings();
  const [form, setForm] = useState(() => formOf(view));
  const { agent, verifier } = form;
  // With nothing typed, what is tested is the model from the server's environment.
  const test = useAction(
    () => api.post("/api/settings/models/test", { body: agent.model ? { models: form } : {} }),
    { inline: true },
  );
  const afterwards = {
    refresh: ["/api/settings/models" as const],
    onSuccess: (saved: ModelSettingsView) => setForm(formOf(saved)),
  };
  const save = useAction((_: unknown) => api.put("/api/settings/models", { body: form }), {
    ...afterwards,
    done: t.saved,
    inline: true,
  });
  const forget = useAction(() => api.delete("/api/settings/models"), {
    ...afterwards,
    confirm: { title: t.forgetAsk, message: t.forgetMeans },
  });
  function change(changes: Partial<ModelChoices>): void {
    setForm({ ...form, ...changes });
    test.reset();
    save.reset();
  }
  const footer = (
    <>
      <Group gap="xs">
        <Button type="submit" loading={save.isPending}>
          {t.save}
        </Button>
        <ActionButton
          action={test}
          variant="default"
          disabled={!agent.model && view.status.source === "none"}
        >
          {t.test}
        </ActionButton>
        {view.agent && (
          <Button variant="subtle" color="red" ml={{ xs: "auto" }} onClick={() => forget.mutate()}>
            {t.forget}
          </Button>
        )}
      </Group>
      {!save.error && <Problem error={test.error} />}
      {test.data?.trials.map((trial) => (
        <Trial key={trial.purpose} {...trial} />
      ))}
    </>
  );
  return (
    <Card>
      <Form action={save} footer={footer}>
        <ChoiceFields
          purpose="agent"
          view={view}
          agent={agent}
          choice={agent}
          onChange={(agent) => change({ agent })}
        />
        <Divider my={4} />
        <Switch
          label={t.ownVerifier}
          checked={verifier !== undefined}
          onChange={({ target }) =>
            change({
              verifier: target.checked ? { provider: agent.provider, url: agent.url, model: "" } : undefined,
            })
          }
        />
        {verifier && (
          <ChoiceFields
            purpose="verifier"
            view={view}
            agent={agent}
            choice={verifier}
            onChange={(verifier) => change({ verifier })}
          />
        )}
        <Divider my={4} />
      </Form>
    </Card>
  );
}

export default function Models() {
  const t = useModelStrings();
  return (
    <Loaded query={useApi("/api/settings/models")}>
      {(view) => (
        <>
          <Section title={t.title} description={t.about}>
            <ActiveModels {...view.status} />
            <ModelsForm view={view} />
          </Section>
          <PriceSection />
        </>
      )}
    </Loaded>
  );
}
