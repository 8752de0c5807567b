import { Box, Button, Group, Paper } from "@mantine/core";
import type { Gesture } from "@tapproof/api/live";
import type { Screen, ScreenNode } from "@tapproof/protocol";
import { Fragment } from "react";
import { NodeTree } from "../replay/details/node-tree.tsx";
import { Hint } from "../ui/text.tsx";
import classes from "./live.module.css";
import { useLiveStrings } from "./strings.ts";

interface Props {
  screen: Screen;
  chosen: ScreenNode | undefined;
  /** The row under the pointer or the focus. */
  onPoint(node: ScreenNode | undefined): void;
  onChoosePointed(): void;
  onType(field: ScreenNode): void;
  onGesture(gesture: Gesture): void;
}

const touches = ["tap", "longPress"] as const;

/** The elements of the screen. It is also the way to use the device with a keyboard alone. */
export function Inspector({ screen, chosen, onPoint, onChoosePointed, onType, onGesture }: Props) {
  const t = useLiveStrings();
  const action = (label: string, onClick: () => void) => (
    <Button key={label} size="compact-xs" variant="default" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <section className={classes.inspector} aria-label={t.elements}>
      <Box
        className={classes.tree}
        onClick={({ target }) => (target as Element).closest("button") && onChoosePointed()}
      >
        <NodeTree
          screen={screen}
          onInspect={(box) => onPoint(screen.nodes.find(({ bounds }) => bounds === box))}
        />
      </Box>
      <Paper withBorder p="xs" bg="var(--sunken)">
        {chosen ? (
          <>
            <Facts node={chosen} />
            <Group gap={6} mt="xs">
              {chosen.role === "textbox" && action(t.type, () => onType(chosen))}
              {touches.map((kind) => action(t.touch[kind], () => onGesture({ kind, ref: chosen.ref })))}
              {action(t.expectThis, () => onGesture({ kind: "check", ref: chosen.ref }))}
            </Group>
          </>
        ) : (
          <Hint>{t.chooseElement}</Hint>
        )}
      </Paper>
    </section>
  );
}

function Facts({ node }: { node: ScreenNode }) {
  const { facts: names } = useLiveStrings();
  const { role, text, label, hint, value, id, bounds } = node;
  const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(Math.round);
  const state = Object.entries(node.state)
    .flatMap(([name, on]) => (on ? name : []))
    .join(", ");
  const facts = { role, text, label, hint, value, id, state, bounds: `${x}, ${y} · ${width} × ${height}` };
  return (
    <dl className={classes.facts}>
      {(Object.keys(facts) as (keyof typeof facts)[])
        .filter((key) => facts[key])
        .map((key) => (
          <Fragment key={key}>
            <dt>{names[key]}</dt>
            <dd className="user-text">{facts[key]}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
