import { Input, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { Environment } from "@tapproof/api/environments";
import type { AccountPool } from "@tapproof/api/library";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { cellsOf, rowsOf } from "../../editor/cells.ts";
import { badColumn, Grid } from "../../editor/grid.tsx";
import { blankAccounts } from "../../editor/library/accounts.tsx";
import { useEditorStrings } from "../../editor/strings.ts";
import { useProject } from "../../projects/project.tsx";
import { Form } from "../../ui/form.tsx";
import { useAccountStrings } from "./strings.ts";

/** Stands for a secret that only the server knows. */
const kept = "••••••";

function mapped<From, To>(
  accounts: Record<string, From>[],
  change: (value: From) => To,
): Record<string, To>[] {
  return accounts.map((account) =>
    Object.fromEntries(Object.entries(account).map(([field, value]) => [field, change(value)])),
  );
}

interface Props {
  saved?: AccountPool;
  environments: Environment[];
  onClose(): void;
}

export function PoolEditor({ saved, environments, onClose }: Props) {
  const projectId = useProject().id;
  const t = useAccountStrings();
  const { badName } = useEditorStrings();
  const [cells, setCells] = useState(
    saved?.accounts.length ? cellsOf(mapped(saved.accounts, (value) => value ?? kept)) : blankAccounts,
  );
  const save = useAction(
    async (fields: Pick<AccountPool, "name" | "environmentId">) => {
      const bad = badColumn(cells);
      if (bad !== undefined) throw new Error(badName(bad));
      const accounts = mapped(rowsOf(cells), (value) => {
        if (value !== kept && value.includes("••")) throw new Error(t.halfKept);
        return value === kept ? null : value;
      });
      return saved
        ? api.put("/api/projects/{id}/account-pools/{poolId}", {
            id: projectId,
            poolId: saved.id,
            body: { ...fields, accounts },
          })
        : api.post("/api/projects/{id}/account-pools", { id: projectId, body: { ...fields, accounts } });
    },
    { refresh: ["/api/projects/{id}/account-pools"], inline: true, onSuccess: onClose },
  );
  return (
    <Form action={save} submit={t.save} onCancel={onClose}>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          name="name"
          label={t.pool}
          placeholder="buyer"
          required
          withAsterisk={false}
          data-autofocus
          defaultValue={saved?.name}
        />
        <NativeSelect
          name="environmentId"
          label={t.environment}
          defaultValue={saved?.environmentId ?? ""}
          data={[
            { value: "", label: t.anyEnvironment },
            ...environments.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      </SimpleGrid>
      <Input.Wrapper labelElement="div" label={t.accounts} description={t.hint}>
        <Grid label={t.accounts} cells={cells} onChange={setCells} />
      </Input.Wrapper>
    </Form>
  );
}
