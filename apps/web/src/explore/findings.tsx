import { Badge, Box, Card, Code, Group, SimpleGrid, Text } from "@mantine/core";
import { type Exploration, isMinor, summaryOf } from "@tapproof/results";
import { useWording } from "../language/wording.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Caption, Hint } from "../ui/text.tsx";
import classes from "./explore.module.css";
import { ShotView } from "./shot.tsx";
import { useExploreStrings } from "./strings.ts";

export function StepList({ steps }: { steps: string[] }) {
  return (
    <ol className={`${classes.steps} user-text`}>
      {[...steps.entries()].map(([at, step]) => (
        <li key={at}>{step}</li>
      ))}
    </ol>
  );
}

export function Findings({ result: { findings, screens, status } }: { result: Exploration }) {
  const t = useExploreStrings();
  const word = useWording();
  if (findings.length === 0)
    return (
      <Card>
        <Hint>{status === "running" ? t.noFindingsYet : t.noFindings}</Hint>
      </Card>
    );
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
      {[...findings.entries()].map(([at, finding]) => {
        const { kind, detail, steps, reproduced, shot, boxes } = finding;
        const summary = word(
          finding.summary,
          summaryOf(finding, screens.find(({ id }) => id === finding.screen)?.title ?? ""),
        );
        return (
          <Card key={at} component="article" aria-label={summary}>
            <Group align="flex-start" wrap="nowrap">
              <ShotView shot={shot} width={124} boxes={boxes} />
              <Box flex={1} miw={0}>
                <Group gap="xs">
                  <Badge color={isMinor(kind) ? "gray" : "red"}>{t.kinds[kind]}</Badge>
                  <Caption>{reproduced ? t.reproduced : t.seenOnce}</Caption>
                </Group>
                <Text fw={600} my={6} className="user-text">
                  {summary}
                </Text>
                {detail && (
                  <Code block mb="xs" className="user-text" style={{ whiteSpace: "pre-wrap" }}>
                    {detail}
                  </Code>
                )}
                <StepList steps={steps.length > 0 ? steps : [t.atStart]} />
                {steps.length > 0 && (
                  <Box mt="sm" className="no-print">
                    <CopyButton text={steps.join("\n")} label={t.copySteps} />
                  </Box>
                )}
              </Box>
            </Group>
          </Card>
        );
      })}
    </SimpleGrid>
  );
}
