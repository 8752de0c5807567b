import { Alert, SegmentedControl, Text } from "@mantine/core";
import type { CaseResult } from "@tapproof/results";
import { type ReactNode, useMemo, useState } from "react";
import { useWording } from "../language/wording.ts";
import { useResultStrings } from "../results/strings.ts";
import { StatusIcon, statusColor } from "../ui/status.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { type CaseArtifacts, didNotPass, finalSteps, sameStep, storedSteps } from "./steps.ts";
import { useReplayStrings } from "./strings.ts";
import { Viewer } from "./viewer.tsx";

interface Props {
  result: CaseResult;
  /** Without it the steps show with their verdicts and notes alone. */
  artifacts: CaseArtifacts | undefined;
  lastPass?: CaseArtifacts & { link?: ReactNode };
  /** The index of the step to open at. */
  firstStep?: number;
  onStep?(index: number): void;
}

/** The replay of one case, in the app and in the HTML report. */
export function Replay({ result, artifacts, lastPass, ...position }: Props) {
  const t = useReplayStrings();
  const word = useWording();
  const trace = artifacts?.trace;
  const givenUp = trace?.attempts.slice(0, -1) ?? [];
  const [start, setStart] = useState("final");
  const abandoned = givenUp[Number(start)];
  const steps = useMemo(
    () => (abandoned ? storedSteps(abandoned) : finalSteps(result, trace)),
    [abandoned, result, trace],
  );
  const passed = lastPass?.trace;
  const passedSteps = useMemo(() => storedSteps(passed?.attempts.at(-1)), [passed]);
  return (
    <>
      <Verdict result={result} />
      {result.warnings?.map((warning, at) => (
        <Alert key={warning} color="gray" mb="sm" py="xs" role="note" className="user-text">
          {word(warning, result.warningMessages?.[at])}
        </Alert>
      ))}
      {givenUp.length > 0 && (
        <SegmentedControl
          aria-label={t.starts}
          size="xs"
          mb="sm"
          w="fit-content"
          value={start}
          onChange={setStart}
          data={[
            ...givenUp.map((_, at) => ({ value: String(at), label: t.givenUp(at + 1) })),
            { value: "final", label: t.final },
          ]}
        />
      )}
      {abandoned && (
        <Text size="sm" mb="sm" className="user-text">
          {word(abandoned.abandoned, abandoned.abandonedMessage)}
        </Text>
      )}
      <Viewer
        key={start}
        steps={steps}
        imageUrl={(file) => artifacts?.imageUrl(file)}
        compare={(step) =>
          lastPass && result.status !== "passed"
            ? { ...lastPass, step: sameStep(step, steps, passedSteps) }
            : undefined
        }
        {...position}
      />
    </>
  );
}

function Verdict({ result }: { result: CaseResult }) {
  const word = useWording();
  const t = useReplayStrings();
  const { meaning } = useCommonStrings();
  const { judgedBy } = useResultStrings();
  if (result.notRun || result.judged) {
    return (
      <Alert
        color="gray"
        mb="sm"
        py="xs"
        role="note"
        title={result.judged && judgedBy(result.judged.by)}
        className="user-text"
      >
        {word(result.reason, result.cause)}
      </Alert>
    );
  }
  if (result.status === "passed") {
    return (
      result.noExpectation && (
        <Alert color="gray" mb="sm" py="xs" role="note">
          {t.noExpectation}
        </Alert>
      )
    );
  }
  const index = result.steps.findIndex(didNotPass);
  const step = result.steps[index];
  // Without a label before it, an expectation would read as a statement of what happened.
  const lead = step?.kind === "expectation" ? t.stepExpected(index + 1) : `${t.step(index + 1)}: `;
  return (
    <Alert
      color={statusColor(result.status)}
      icon={<StatusIcon status={result.status} size={20} />}
      title={step ? lead + step.text : meaning[result.status]}
      styles={{ label: { overflowWrap: "anywhere" }, body: { gap: 2, minWidth: 0 } }}
      mb="sm"
      py="xs"
    >
      <div className="user-text">{word(result.reason, result.cause)}</div>
    </Alert>
  );
}
