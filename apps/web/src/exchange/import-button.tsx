import { Button, FileButton, Group, Modal, Paper, Stack, Textarea } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { importLimits } from "@tapproof/api/import-formats";
import { FileUp, Upload } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useCan } from "../people/me.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { bindValue } from "../ui/fields.tsx";
import { Loading } from "../ui/problem.tsx";
import { useExchangeStrings } from "./strings.ts";

const Review = lazy(() => import("./review.tsx"));

interface Props {
  /** The suite that is open, which an import updates unless another is chosen. */
  suiteId?: string;
  size?: "xs";
}

/** A page may have only one, since it also takes the files that are dropped anywhere on the page. */
export function ImportButton(props: Props) {
  return useCan("tester") ? <Importer {...props} /> : null;
}

function Importer({ suiteId, size }: Props) {
  const t = useExchangeStrings();
  const [opened, setOpened] = useState(false);
  // Pasted text is still there to correct after a preview.
  const [text, setText] = useState("");
  const [given, setGiven] = useState<{ files: File[]; at: number }>();

  async function take(chosen: File[]): Promise<void> {
    const refuse = (message: string): undefined => void notifications.show({ message, color: "red" });
    if (chosen.reduce((sum, { size }) => sum + size, 0) > importLimits.maxBytes)
      return refuse(t.tooLarge(importLimits.maxBytes / 1e6));
    // Copied now, so that what is imported is what was previewed even if the file is saved again meanwhile.
    const files = await Promise.all(
      chosen.map(async (file) => new File([await file.arrayBuffer()], file.name)),
    ).catch(() => refuse(t.unreadable));
    if (!files?.length) return;
    setGiven({ files, at: Date.now() });
    setOpened(true);
  }

  useWindowEvent(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  useWindowEvent("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take([...event.dataTransfer.files]);
  });

  const source = (
    <Stack
      onPaste={({ clipboardData }) => clipboardData.getData("text") === "" && take([...clipboardData.files])}
    >
      <Paper bg="var(--sunken)" bd="2px dashed var(--line)">
        <EmptyState icon={FileUp} title={t.drop} hint={t.formats}>
          <FileButton multiple onChange={take} inputProps={{ "aria-label": t.choose }}>
            {(props) => (
              <Button data-autofocus {...props}>
                {t.choose}
              </Button>
            )}
          </FileButton>
        </EmptyState>
      </Paper>
      <Textarea
        label={t.paste}
        description={t.pasteHint}
        rows={5}
        spellCheck={false}
        {...bindValue(text, setText)}
      />
      <Group justify="flex-end">
        <Button
          variant="default"
          disabled={text.trim() === ""}
          onClick={() => take([new File([text], t.pasted)])}
        >
          {t.preview}
        </Button>
      </Group>
    </Stack>
  );
  return (
    <>
      <Button
        size={size}
        variant="default"
        leftSection={<Upload size={15} />}
        onClick={() => setOpened(true)}
      >
        {t.import}
      </Button>
      <Modal
        opened={opened}
        onClose={() => setOpened(false)}
        onExitTransitionEnd={() => setGiven(undefined)}
        closeOnClickOutside={!given}
        title={t.title}
        size={given ? 940 : "lg"}
      >
        {given ? (
          <Suspense fallback={<Loading />}>
            <Review
              key={given.at}
              {...given}
              suiteId={suiteId}
              onBack={() => setGiven(undefined)}
              onClose={() => setOpened(false)}
            />
          </Suspense>
        ) : (
          source
        )}
      </Modal>
    </>
  );
}
