import { Button, Group, Input, SimpleGrid, Textarea, TextInput } from "@mantine/core";
import { randomId, useListState } from "@mantine/hooks";
import type { Environment } from "@tapproof/api/environments";
import { Lock, Plus, X } from "lucide-react";
import { api } from "../../api/client.ts";
import { refresh, useAction } from "../../api/queries.ts";
import { SecretInput, verbatim } from "../../people/form.tsx";
import { useProject } from "../../projects/project.tsx";
import { Form } from "../../ui/form.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { useEnvironmentStrings } from "./strings.ts";

interface Row {
  key: string;
  name: string;
  value: string;
  /** A saved secret has a value that only the server knows. */
  kind: "variable" | "secret" | "saved";
}

function rowsOf({ variables = {}, secrets = [] }: Partial<Environment> = {}): Row[] {
  return [
    ...Object.entries(variables)
      .sort()
      .map(([name, value]): Row => ({ key: name, name, value, kind: "variable" })),
    ...secrets.map((name): Row => ({ key: name, name, value: "", kind: "saved" })),
  ];
}

/** People type a variable's name as steps write it, inside ${…}. */
function nameOf({ name }: Row): string {
  return name.trim().replace(/^\$\{\s*(.*?)\s*\}$/, "$1");
}

function valuesOf(rows: Row[]) {
  const named = rows.filter(nameOf);
  const isVariable = ({ kind }: Row): boolean => kind === "variable";
  return {
    variables: Object.fromEntries(named.filter(isVariable).map((row) => [nameOf(row), row.value])),
    secrets: Object.fromEntries(
      named.filter((row) => !isVariable(row)).map((row) => [nameOf(row), row.value || null]),
    ),
  };
}

interface RowProps {
  row: Row;
  number: number;
  twice: boolean;
  onChange(row: Row): void;
  onRemove(): void;
}

function ValueRow({ row, number, twice, onChange, onRemove }: RowProps) {
  const t = useEnvironmentStrings();
  const value = {
    flex: 3,
    "aria-label": t.valueText(number),
    placeholder: { variable: t.value, secret: t.secret, saved: t.kept }[row.kind],
    value: row.value,
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...row, value: target.value }),
  };
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <TextInput
        {...verbatim}
        flex={2}
        aria-label={t.valueName(number)}
        placeholder={t.name}
        autoComplete="off"
        autoFocus={row.name === ""}
        required={row.value !== ""}
        readOnly={row.kind === "saved"}
        variant={row.kind === "saved" ? "filled" : "default"}
        value={row.name}
        error={twice && t.twice}
        onChange={({ target }) => onChange({ ...row, name: target.value })}
      />
      {row.kind === "variable" ? (
        <Textarea {...value} autosize maxRows={4} spellCheck={false} />
      ) : (
        <SecretInput
          {...value}
          leftSection={<Lock size={14} />}
          autoComplete="new-password"
          required={row.kind === "secret" && row.name !== ""}
        />
      )}
      <IconButton icon={X} label={t.removeValue(number)} mt={4} onClick={onRemove} />
    </Group>
  );
}

export function EnvironmentEditor({ saved, onClose }: { saved?: Environment; onClose(): void }) {
  const t = useEnvironmentStrings();
  const projectId = useProject().id;
  const [rows, list] = useListState(rowsOf(saved));
  const names = rows.map(nameOf);
  const twice = names.map((name, index) => name !== "" && names.indexOf(name) < index);
  const save = useAction(
    async (fields: Pick<Environment, "name" | "url" | "app">) => {
      if (twice.includes(true)) throw new Error(t.twice);
      const body = { ...fields, ...valuesOf(rows) };
      // The list is refreshed after a refusal too, whose cause may be someone else's change.
      await (saved
        ? api.put("/api/projects/{id}/environments/{environmentId}", {
            id: projectId,
            environmentId: saved.id,
            body: { ...body, version: saved.version },
          })
        : api.post("/api/projects/{id}/environments", { id: projectId, body })
      ).finally(() => refresh("/api/projects/{id}/environments"));
    },
    { done: t.saved, inline: true, onSuccess: onClose },
  );
  const adder = (kind: Row["kind"], label: string) => (
    <Button
      variant="default"
      size="xs"
      leftSection={<Plus size={14} />}
      onClick={() => list.append({ key: randomId(), name: "", value: "", kind })}
    >
      {label}
    </Button>
  );
  const optional = { ...verbatim, required: false, autoComplete: "off" };
  return (
    <Form action={save} submit={t.save} onCancel={onClose}>
      <TextInput
        {...verbatim}
        name="name"
        label={t.name}
        placeholder={t.example}
        defaultValue={saved?.name}
        maxLength={200}
        autoComplete="off"
        data-autofocus
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <TextInput
          {...optional}
          name="url"
          label={t.url}
          description={t.urlHint}
          placeholder="https://staging.example.com"
          defaultValue={saved?.url}
        />
        <TextInput
          {...optional}
          name="app"
          label={t.app}
          description={t.appHint}
          placeholder="com.example.shop"
          defaultValue={saved?.app}
        />
      </SimpleGrid>
      <Input.Wrapper label={t.values} labelElement="div" description={t.valuesHint} mt="xs" />
      {rows.map((row, index) => (
        <ValueRow
          key={row.key}
          row={row}
          number={index + 1}
          twice={Boolean(twice[index])}
          onChange={(changed) => list.setItem(index, changed)}
          onRemove={() => list.remove(index)}
        />
      ))}
      <Group gap="xs">
        {adder("variable", t.addVariable)}
        {adder("secret", t.addSecret)}
      </Group>
    </Form>
  );
}
