import { Button, FileButton, Group, Pill } from "@mantine/core";
import { maxDroppedBytes } from "@tapproof/api/library";
import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { useCan } from "../../people/me.ts";
import { Caption } from "../../ui/text.tsx";
import { type Cells, cellsOf } from "../cells.ts";
import type { Settings } from "../context.ts";
import { useLibraryStrings } from "./strings.ts";

const look = { variant: "default", size: "compact-sm", fw: 500, leftSection: <FileUp size={14} /> };

function useBase64(): (file: File) => Promise<string> {
  const t = useLibraryStrings();
  return (file) =>
    new Promise((resolve, reject) => {
      if (file.size > maxDroppedBytes) throw new Error(t.tooLarge(file.name, maxDroppedBytes / 1e6));
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(",").at(-1) ?? "");
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(file);
    });
}

export function UploadFiles({
  files = {},
  onChange,
}: {
  files: Settings["files"];
  onChange(files: Settings["files"]): void;
}) {
  const t = useLibraryStrings();
  const mayEdit = useCan("tester");
  const base64Of = useBase64();
  const add = useAction(
    (chosen: File[]) =>
      Promise.all(chosen.map(async (file) => [file.name, { base64: await base64Of(file) }])),
    { onSuccess: (added) => onChange({ ...files, ...Object.fromEntries(added) }) },
  );
  return (
    <Group gap="xs" mt={6}>
      {Object.keys(files).map((name) => (
        <Pill
          key={name}
          withRemoveButton={mayEdit}
          removeButtonProps={{ "aria-label": t.removeFile(name), "aria-hidden": false, tabIndex: 0 }}
          onRemove={() =>
            onChange(Object.fromEntries(Object.entries(files).filter(([other]) => other !== name)))
          }
        >
          {name}
        </Pill>
      ))}
      {mayEdit && (
        <FileButton multiple onChange={add.mutate} inputProps={{ "aria-label": t.addFiles, value: "" }}>
          {(props) => (
            <Button {...look} {...props}>
              {t.addFiles}
            </Button>
          )}
        </FileButton>
      )}
    </Group>
  );
}

/** Takes a sheet that is chosen, or dropped on `children`. `names` are the variables that the case uses. */
export function RowsFromFile({
  names,
  onRead,
  children,
}: {
  names: string[];
  onRead(cells: Cells): void;
  children: ReactNode;
}) {
  const t = useLibraryStrings();
  const mayEdit = useCan("tester");
  const base64Of = useBase64();
  const read = useAction(
    async (file: File) =>
      api.post("/api/data-rows", {
        body: {
          file: file.name,
          base64: await base64Of(file),
          names,
        },
      }),
    { onSuccess: ({ rows }) => onRead(cellsOf(rows)) },
  );
  if (!mayEdit) return children;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button within does the same from the keyboard.
    <div
      style={{ minHeight: "80%" }}
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        if (!file) return;
        event.preventDefault();
        event.stopPropagation();
        read.mutate(file);
      }}
    >
      {children}
      <Group gap="xs" mt="md">
        <FileButton
          onChange={(file) => file && read.mutate(file)}
          inputProps={{ "aria-label": t.fromFile, value: "" }}
        >
          {(props) => (
            <Button {...look} {...props} loading={read.isPending}>
              {t.fromFile}
            </Button>
          )}
        </FileButton>
        <Caption>{t.dropHint}</Caption>
      </Group>
    </div>
  );
}
