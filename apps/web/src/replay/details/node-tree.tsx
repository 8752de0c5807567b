import { Text, TextInput, UnstyledButton } from "@mantine/core";
import { type Rect, type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { Search } from "lucide-react";
import { useState } from "react";
import { Caption } from "../../ui/text.tsx";
import classes from "../replay.module.css";
import { useReplayStrings } from "../strings.ts";

const mostNodes = 500;
const deepestIndent = 10;

function wordsOf({ text, label, hint, value }: ScreenNode): string {
  return [text ?? label ?? hint, value && `= ${value}`].filter(Boolean).join(" ");
}

export function NodeTree({ screen, onInspect }: { screen?: Screen; onInspect(box: Rect | undefined): void }) {
  const t = useReplayStrings();
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const nodes = (screen?.nodes ?? []).filter(({ role, text, label, hint, value, id }) =>
    [role, text, label, hint, value, id].some((part) => part?.toLowerCase().includes(wanted)),
  );
  const depthOf = (node: ScreenNode) => (wanted || !screen ? 0 : treeOf(screen).lineage(node).length - 1);
  const factsOf = ({ id, state, visibility }: ScreenNode) => [
    id && `#${id}`,
    ...Object.entries(state).flatMap(([name, on]) => (on && name !== "clickable" ? name : [])),
    visibility !== "visible" && t.visibility[visibility],
  ];
  return (
    <>
      <TextInput
        size="xs"
        mb="xs"
        aria-label={t.filterTree}
        placeholder={t.filterTree}
        leftSection={<Search size={14} />}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {nodes.slice(0, mostNodes).map((node) => (
        <UnstyledButton
          key={node.ref}
          className={classes.node}
          pl={4 + 10 * Math.min(deepestIndent, depthOf(node))}
          onPointerEnter={() => onInspect(node.bounds)}
          onPointerLeave={() => onInspect(undefined)}
          onFocus={() => onInspect(node.bounds)}
          onBlur={() => onInspect(undefined)}
        >
          <Text span inherit c="indigo" ff="monospace">
            {node.role}
          </Text>
          {` ${wordsOf(node)} `}
          <Text span inherit c="dimmed">
            {factsOf(node).filter(Boolean).join(", ")}
          </Text>
        </UnstyledButton>
      ))}
      <Caption>
        {nodes.length === 0 && t.noNodes}
        {nodes.length > mostNodes && t.moreNodes(nodes.length - mostNodes)}
      </Caption>
    </>
  );
}
