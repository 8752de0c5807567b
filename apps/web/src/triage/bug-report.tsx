import { Button, Group, Modal, SegmentedControl, Textarea } from "@mantine/core";
import { useDisclosure, useLocalStorage } from "@mantine/hooks";
import { Bug } from "lucide-react";
import { useWording } from "../language/wording.ts";
import { VideoButton } from "../runs/video.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { useFormat } from "../ui/time.tsx";
import type { CauseProps, Evidence } from "./evidence.ts";
import { bugReportText } from "./report-text.ts";
import { useTriageStrings } from "./strings.ts";

type Props = CauseProps & { evidence: Evidence };

export function BugReportButton(props: Props) {
  const t = useTriageStrings();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button
        variant="default"
        size="xs"
        leftSection={<Bug size={14} />}
        disabled={!props.evidence.steps}
        onClick={open}
      >
        {t.bugReport}
      </Button>
      {props.evidence.attempt !== undefined && (
        <VideoButton
          size="xs"
          runId={props.run.id}
          index={props.cause.example.index}
          attempt={props.evidence.attempt}
        />
      )}
      <Modal opened={opened} onClose={close} title={t.bugReport} size="lg">
        <BugReport {...props} />
      </Modal>
    </>
  );
}

function BugReport({ run, cause, evidence: { steps = [], path } }: Props) {
  const t = useTriageStrings();
  const reason = useWording()(cause.example.reason, cause.example.cause);
  const when = useFormat().dateTime(run.createdAt);
  const [format, setFormat] = useLocalStorage({ key: "tapproof-bug-format", defaultValue: "plain" });
  const text = bugReportText(
    { run, cause, steps, reason, when, link: location.origin + path },
    t.report,
    format === "markdown",
  );
  return (
    <>
      <Textarea aria-label={t.bugReport} value={text} readOnly autosize maxRows={22} />
      <Group justify="space-between" mt="sm">
        <SegmentedControl
          aria-label={t.format}
          size="xs"
          value={format}
          onChange={setFormat}
          data={[
            { value: "plain", label: t.plain },
            { value: "markdown", label: "Markdown" },
          ]}
        />
        <CopyButton text={text} label={t.copyReport} />
      </Group>
    </>
  );
}
