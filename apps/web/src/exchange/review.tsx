import { Alert, Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ColumnMapping } from "@tapproof/api/import-formats";
import { useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { ApiError, api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import { useSuiteChoices } from "../runs/start/choices.ts";
import { bindChecked, bindValue } from "../ui/fields.tsx";
import { Loading, Problem } from "../ui/problem.tsx";
import { Hint } from "../ui/text.tsx";
import { type Decisions, undecidedIn } from "./conflicts.tsx";
import { casesIn, Preview } from "./preview.tsx";
import { useExchangeStrings } from "./strings.ts";

interface Props {
  files: File[];
  /** When the files were chosen, which tells them from earlier files of the same names. */
  at: number;
  suiteId?: string;
  onBack(): void;
  onClose(): void;
}

function formOf(files: File[], fields: Record<string, string | undefined>): FormData {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  for (const [key, value] of Object.entries(fields)) if (value) form.append(key, value);
  return form;
}

/** The choices of an import, and what it would do with them. */
export default function Review({ files, at, suiteId: openSuite, onBack, onClose }: Props) {
  const t = useExchangeStrings();
  const project = useProject();
  const navigate = useNavigate();
  /** Empty for a new suite, and undefined until there has been a choice. */
  const [suiteId, setSuiteId] = useState(openSuite);
  const [name, setName] = useState<string>();
  const [encoding, setEncoding] = useState("utf-8");
  const [columns, setColumns] = useState<ColumnMapping>({});
  const [deletes, setDeletes] = useState(false);
  const [decisions, setDecisions] = useState<Decisions>({ choices: {} });

  const fields = { suiteId, encoding, columns: JSON.stringify(columns), mode: deletes ? "replace" : "merge" };
  const suites = useSuiteChoices() ?? [];
  const preview = useQuery({
    queryKey: ["import", at, fields],
    queryFn: ({ signal }) =>
      api.post("/api/projects/{id}/imports/preview", { id: project.id, body: formOf(files, fields), signal }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const { data } = preview;
  const missing = data?.counts.missing ?? 0;

  // A file that comes again is nearly always an update of the suite that it made.
  const namesake = suites.find(({ label }) => label === data?.name)?.value;
  useEffect(() => setSuiteId((chosen) => chosen ?? namesake), [namesake]);

  const undecided = data ? undecidedIn(data.conflicts, decisions) : 0;
  const sent = {
    ...fields,
    name: name?.trim(),
    prefer: decisions.prefer,
    choices: JSON.stringify(decisions.choices),
  };
  const apply = useAction(
    () => api.post("/api/projects/{id}/imports", { id: project.id, body: formOf(files, sent) }),
    {
      inline: true,
      refresh: ["/api/projects/{id}", "/api/suites", "/api/cases"],
      onSuccess({ id, added, updated, removed }) {
        notifications.show({ message: t.done(added, updated, removed), color: "green" });
        onClose();
        if (id !== openSuite) void navigate(`/p/${project.id}/suites/${id}`);
      },
    },
  );

  // Somebody has edited the suite since the preview.
  const isOutdated = apply.error instanceof ApiError && apply.error.code === "conflict";
  const { refetch } = preview;
  useEffect(() => {
    if (isOutdated) void refetch();
  }, [isOutdated, refetch]);

  const isMisread = preview.error instanceof ApiError && preview.error.code === "encoding";
  const count = data ? casesIn(data) : 0;
  const encodings = Object.entries(t.encodings).map(([value, script]) => ({
    value,
    label: `${value.toUpperCase()} (${script})`,
  }));
  return (
    <Stack>
      <Hint className="user-text" lineClamp={2}>
        {files.length > 1 && `${t.files(files.length)}: `}
        {files.map((file) => file.name).join(", ")}
      </Hint>
      <SimpleGrid cols={{ base: 1, sm: 3 }} mt={-8}>
        <NativeSelect
          label={t.into}
          data-autofocus
          value={suiteId ?? ""}
          onChange={(event) => {
            setSuiteId(event.currentTarget.value);
            setDeletes(false);
            setDecisions({ choices: {} });
          }}
          data={[{ value: "", label: t.newSuite }, ...suites]}
        />
        {!suiteId && (
          <TextInput label={t.suiteName} maxLength={200} {...bindValue(name ?? data?.name ?? "", setName)} />
        )}
        {files.some((file) => /\.(?!xls[xm]$|xmind$)\w+$/i.test(file.name)) && (
          <NativeSelect
            label={t.encoding}
            value={encoding}
            error={isMisread && t.wrongEncoding}
            onChange={(event) => setEncoding(event.currentTarget.value)}
            data={[
              ...["utf-8", "utf-16le", "utf-16be"].map((value) => ({ value, label: value.toUpperCase() })),
              ...encodings,
            ]}
          />
        )}
      </SimpleGrid>
      {!isMisread && <Problem error={preview.error} />}
      {preview.isPending && <Loading />}
      {data && !preview.error && (
        <Preview
          preview={data}
          decisions={decisions}
          onDecide={setDecisions}
          mapping={columns}
          onMap={(header, field) => setColumns({ ...columns, [header]: field })}
        />
      )}
      {isOutdated ? <Alert color="yellow">{t.overtaken}</Alert> : <Problem error={apply.error} />}
      <Group justify="flex-end" gap="xs">
        {(missing > 0 || deletes) && count > 0 && (
          <Checkbox mr="auto" label={t.deleteMissing(missing)} {...bindChecked(deletes, setDeletes)} />
        )}
        <Button variant="default" onClick={onBack}>
          {t.another}
        </Button>
        <Button
          disabled={count === 0 || preview.isError || undecided > 0}
          loading={apply.isPending || (preview.isFetching && !preview.isPending)}
          onClick={() => apply.mutate()}
        >
          {undecided > 0 ? t.undecided(undecided) : count > 0 ? t.apply(count) : t.import}
        </Button>
      </Group>
    </Stack>
  );
}
