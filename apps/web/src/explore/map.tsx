import { Badge, Box, Card, Group, Text, UnstyledButton } from "@mantine/core";
import { type Exploration, isMinor } from "@tapproof/results";
import { useState } from "react";
import { Caption } from "../ui/text.tsx";
import classes from "./explore.module.css";
import { layOut } from "./layout.ts";
import { ShotView } from "./shot.tsx";
import { useExploreStrings } from "./strings.ts";

const card = { width: 112, height: 178 };
const cell = { width: 128, height: 218 };

export function ScreenMap({ result }: { result: Exploration }) {
  const t = useExploreStrings();
  const { screens, links, findings } = result;
  const [chosenId, choose] = useState(1);
  const cells = layOut(result);
  const at = (id: number) => ({
    left: (cells.get(id)?.column ?? 0) * cell.width,
    top: (cells.get(id)?.row ?? 0) * cell.height,
  });
  const corners = screens.map(({ id }) => at(id));
  const width = Math.max(...corners.map(({ left }) => left)) + card.width;
  const height = Math.max(...corners.map(({ top }) => top)) + card.height;
  const curve = (from: number, to: number): string => {
    const [a, b] = [at(from), at(to)];
    const [x1, x2] = [a.left + card.width / 2, b.left + card.width / 2];
    const [y1, y2] = [a.top + (b.top < a.top ? 0 : card.height), b.top + (b.top > a.top ? 0 : card.height)];
    return `M${x1} ${y1} C${x1} ${y1 + (b.top < a.top ? -30 : 30)} ${x2} ${y2 + (b.top > a.top ? -30 : 30)} ${x2} ${y2}`;
  };
  const chosen = screens.find(({ id }) => id === chosenId);
  const onward = links.filter(({ from }) => from === chosenId);
  return (
    <Card>
      <Group align="flex-start" gap="lg">
        <Box flex="1 1 420px" miw={0} p={4} style={{ overflowX: "auto" }}>
          <div className={classes.map} style={{ width, height }}>
            <svg width={width} height={height} aria-hidden="true">
              {links
                .filter(({ from, to }) => from === chosenId || cells.get(to)?.parent === from)
                .map(({ from, to }) => (
                  <path
                    key={`${from} ${to}`}
                    d={curve(from, to)}
                    className={classes.link}
                    data-chosen={from === chosenId || undefined}
                  />
                ))}
            </svg>
            {screens.map(({ id, title, place, shot }) => {
              const here = findings.filter(({ screen }) => screen === id);
              return (
                <UnstyledButton
                  key={id}
                  className={classes.screen}
                  style={{ ...at(id), ...card }}
                  aria-pressed={id === chosenId}
                  title={`${title}\n${place}`}
                  onClick={() => choose(id)}
                >
                  <ShotView shot={shot} width={card.width - 8} height={134} />
                  <Text component="span" display="block" size="xs" fw={600} mt={3} truncate>
                    {title}
                  </Text>
                  <Text component="span" display="block" fz={11} c="dimmed" truncate>
                    {place.replace(/^[\w.]+\./, "")}
                  </Text>
                  {here.length > 0 && (
                    <Badge
                      component="span"
                      variant="filled"
                      circle
                      pos="absolute"
                      top={-2}
                      right={-2}
                      color={here.every(({ kind }) => isMinor(kind)) ? "gray" : "red"}
                      aria-label={`${t.findings}: ${here.length}`}
                    >
                      {here.length}
                    </Badge>
                  )}
                </UnstyledButton>
              );
            })}
          </div>
        </Box>
        {chosen && (
          <Box w={220} className="user-text" aria-live="polite">
            <Text fw={600}>{chosen.title}</Text>
            <Caption mb="xs">
              {chosen.place} · {t.tried(chosen.tried, chosen.controls)}
            </Caption>
            <ShotView shot={chosen.shot} width={180} />
            {onward.length > 0 && (
              <Text size="xs" fw={600} mt="sm">
                {t.leadsTo}
              </Text>
            )}
            {onward.map(({ to, step }) => (
              <Text key={to} size="xs" mt={4}>
                {screens.find(({ id }) => id === to)?.title}
                <Text component="span" display="block" inherit c="dimmed">
                  {step}
                </Text>
              </Text>
            ))}
          </Box>
        )}
      </Group>
    </Card>
  );
}
