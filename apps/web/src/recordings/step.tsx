import { Badge, Button, Card, Group, Text } from "@mantine/core";
import type { RecordedStep } from "@tapproof/api/recordings";
import type { StoredCase } from "@tapproof/api/suites";
import type { StepJson } from "@tapproof/cases";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { useCan } from "../people/me.ts";
import { Caption } from "../ui/text.tsx";
import classes from "./recordings.module.css";
import { useReviewStrings } from "./strings.ts";

const colors = { recorded: "teal", missing: "gray", irreducible: "violet" };

interface Props {
  step: RecordedStep;
  saved: StoredCase;
  /** The version of the case that the step's index refers to. */
  version: number;
}

export function StepCard({ step, saved, version }: Props) {
  const t = useReviewStrings();
  const word = useWording();
  const mayEdit = useCan("tester");
  const { place, literal, flow, phone } = step;
  const ofSuite = !place && !flow && !phone;
  const state = step.irreducible ? "irreducible" : step.takes > 0 ? "recorded" : "missing";
  const makeLiteral = useAction(
    ({ phase, at }: NonNullable<RecordedStep["place"]>) => {
      const steps = literal?.map(({ kind, text }) => (kind === "action" ? text : { expect: text })) ?? [];
      const changed = (saved.body[phase] as StepJson[]).toSpliced(at, 1, ...steps);
      return api.put("/api/cases/{id}", {
        id: saved.id,
        body: { body: { ...saved.body, [phase]: changed }, version },
      });
    },
    {
      refresh: ["/api/cases/{id}", "/api/suites/{id}/cases", "/api/projects/{id}/reviews"],
      done: t.madeLiteral,
    },
  );
  return (
    <Card component="li" p="sm">
      <Group gap={6} mb={6} mih={26}>
        <Text size="sm" fw={600} className="user-text">
          <StepText {...step} />
        </Text>
        <Badge color={colors[state]}>{t.states[state]}</Badge>
        {step.takes > 1 && <Badge color="gray">{t.takes(step.takes)}</Badge>}
        {step.healRejected && <Badge color="red">{t.healRejected}</Badge>}
        {ofSuite && <Badge color="gray">{t.ofSuite}</Badge>}
        {flow && <Badge color="gray">{t.inFlow(flow)}</Badge>}
        {phone && <Badge color="gray">{t.onPhone(phone)}</Badge>}
        {mayEdit && literal && place && (
          <Button
            ml="auto"
            size="compact-sm"
            fz="xs"
            variant="default"
            disabled={version !== saved.version}
            loading={makeLiteral.isPending}
            onClick={() => makeLiteral.mutate(place)}
          >
            {t.makeLiteral}
          </Button>
        )}
      </Group>
      {literal && (
        <ol className={`${classes.lines} user-text`}>
          {literal.map((line, at) => (
            <li key={at}>
              <StepText {...line} />
            </li>
          ))}
        </ol>
      )}
      <Caption className="user-text">
        {word(step.irreducible, step.irreducibleMessage) ||
          word(step.notLiteral, step.notLiteralMessage) ||
          (ofSuite && t.ofSuiteHint)}
      </Caption>
    </Card>
  );
}

function StepText({ kind, text }: Pick<RecordedStep, "kind" | "text">) {
  const t = useReviewStrings();
  return kind === "expectation" ? `${t.expect}: ${text}` : text;
}
