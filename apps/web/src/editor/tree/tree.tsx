import { Badge, Checkbox } from "@mantine/core";
import { useVirtualizer } from "@tanstack/react-virtual";
import type { BulkRequest } from "@tapproof/api/suites";
import { ChevronDown, ChevronRight, Pencil, Plus, ShieldOff } from "lucide-react";
import {
  type DragEvent,
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { IconButton } from "../../ui/icon-button.tsx";
import { useEditor } from "../context.ts";
import { useUnsaved } from "../drafts/store.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import { useEditorStrings } from "../strings.ts";
import { newCase, useEditorUrl } from "../url.ts";
import { type Row, visibleRows } from "./rows.ts";
import classes from "./tree.module.css";

interface Props {
  root: Row;
  /** Without it, cases cannot be ticked. */
  ticking?: { ticked: ReadonlySet<string>; tick(ids: string[], on: boolean): void };
  /** Without it, the tree cannot be changed. */
  arranging?: { move(request: BulkRequest): void; rename(module: string): void };
}

const rowHeight = 30;

/** Only the rows in view are drawn. The tree keeps the focus, and names the row that the keys act on. */
export function Tree({ root, ticking, arranging }: Props) {
  const t = useEditorStrings();
  const { unsaved: unsavedLabel } = useDraftStrings();
  const [place, go] = useEditorUrl();
  const unsaved = useUnsaved(useEditor().suite.id);
  const id = useId();
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const [cursorKey, setCursorKey] = useState(place.case);
  const [dropKey, setDropKey] = useState<string>();
  const dragged = useRef<string[]>([]);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => visibleRows(root, folded), [root, folded]);
  const cursor = Math.max(
    0,
    rows.findIndex(({ key }) => key === cursorKey),
  );
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const items = virtual.getVirtualItems();

  function reach(row: Row | undefined): void {
    if (!row?.key) return;
    setCursorKey(row.key);
    virtual.scrollToIndex(rows.indexOf(row));
  }
  const reveal = useEffectEvent((key: string) => reach(rows.find((row) => row.key === key)));
  const listed = root.ids.includes(place.case);
  useEffect(() => void (listed && reveal(place.case)), [listed, place.case]);

  const fold = ({ key }: Row) =>
    setFolded(new Set(folded.has(key) ? [...folded].filter((one) => one !== key) : [...folded, key]));
  const open = (row: Row) => (row.case ? go({ case: row.key, module: null }) : fold(row));
  const isTicked = (row: Row) => row.ids.every((one) => ticking?.ticked.has(one));

  function nudge(row: Row, by: 1 | -1): void {
    const next = row.parent?.children[row.place - 1 + by];
    if (next)
      arranging?.move({
        caseIds: row.ids,
        action: { kind: "move", [by < 0 ? "before" : "after"]: next.ids[0] },
      });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[cursor];
    if (!row || event.target !== event.currentTarget) return;
    const isOpen = !row.case && !folded.has(row.key);
    const keys: Record<string, () => void> = {
      ArrowDown: () => (event.altKey ? nudge(row, 1) : reach(rows[cursor + 1])),
      ArrowUp: () => (event.altKey ? nudge(row, -1) : reach(rows[cursor - 1])),
      ArrowLeft: () => (isOpen ? fold(row) : reach(row.parent)),
      ArrowRight: () => (isOpen ? reach(row.children[0]) : row.case || fold(row)),
      Home: () => reach(rows[0]),
      End: () => reach(rows.at(-1)),
      Enter: () => open(row),
      " ": () => ticking?.tick(row.ids, !isTicked(row)),
      F2: () => row.case || arranging?.rename(row.module),
    };
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.();
  }

  function onClick({ target, shiftKey, ctrlKey, metaKey }: MouseEvent, row: Row, index: number): void {
    if ((target as Element).closest("button")) return;
    if (ticking && shiftKey) {
      const range = rows.slice(Math.min(cursor, index), Math.max(cursor, index) + 1);
      ticking.tick(
        range.flatMap((one) => (one.case || folded.has(one.key) ? one.ids : [])),
        true,
      );
    } else if (ticking && (ctrlKey || metaKey || (target as Element).closest("[data-tick]")))
      ticking.tick(row.ids, !isTicked(row));
    else open(row);
    setCursorKey(row.key);
  }

  const dragging = (row: Row) => ({
    draggable: Boolean(row.case),
    onDragStart() {
      dragged.current = ticking?.ticked.has(row.key) ? [...ticking.ticked] : row.ids;
    },
    onDragOver(event: DragEvent) {
      if (dragged.current.length === 0 || dragged.current.includes(row.key)) return;
      event.preventDefault();
      setDropKey(row.key);
    },
    onDragLeave: () => setDropKey(undefined),
    onDrop() {
      arranging?.move({
        caseIds: dragged.current,
        action: { kind: "move", module: row.module, before: row.case?.id },
      });
      setDropKey(undefined);
    },
    onDragEnd() {
      dragged.current = [];
    },
  });

  return (
    <div
      ref={scroller}
      role="tree"
      tabIndex={0}
      aria-label={t.cases}
      className={classes.tree}
      onKeyDown={onKeyDown}
      aria-activedescendant={items.some(({ index }) => index === cursor) ? id + cursor : undefined}
    >
      <div role="none" style={{ height: virtual.getTotalSize(), position: "relative" }}>
        {items.map(({ index, start }) => {
          const row = rows[index] as Row;
          const Chevron = folded.has(row.key) ? ChevronRight : ChevronDown;
          const checked = isTicked(row) || (row.ids.some((one) => ticking?.ticked.has(one)) && "mixed");
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree has the focus and the keys
            <div
              key={row.key}
              id={id + index}
              role="treeitem"
              aria-level={row.depth + 1}
              aria-posinset={row.place}
              aria-setsize={row.parent?.children.length}
              aria-expanded={row.case ? undefined : !folded.has(row.key)}
              aria-checked={ticking && checked}
              aria-current={row.key === place.case || undefined}
              data-cursor={index === cursor || undefined}
              data-drop={row.key === dropKey || undefined}
              className={classes.row}
              style={{ top: start, height: rowHeight, paddingLeft: 6 + Math.min(row.depth, 6) * 18 }}
              onClick={(event) => onClick(event, row, index)}
              {...(arranging && dragging(row))}
            >
              {ticking && (
                <span data-tick className={classes.tick}>
                  <Checkbox.Indicator
                    size="xs"
                    radius="sm"
                    checked={checked === true}
                    indeterminate={checked === "mixed"}
                  />
                </span>
              )}
              {!row.case && <Chevron size={14} />}
              <span
                className={classes.name}
                title={[row.case?.code, row.name, ...(row.case?.tags ?? [])].filter(Boolean).join(" · ")}
              >
                {row.name}
              </span>
              {unsaved.includes(row.key) && (
                <span role="img" aria-label={unsavedLabel} title={unsavedLabel} className={classes.unsaved} />
              )}
              {row.case?.quarantined && <ShieldOff size={13} role="img" aria-label={t.quarantined} />}
              {row.case?.priority && (
                <Badge size="xs" color="gray" maw={70}>
                  {row.case.priority}
                </Badge>
              )}
              {!row.case && arranging && (
                <span className={classes.tools}>
                  <IconButton
                    icon={Plus}
                    size="sm"
                    tabIndex={-1}
                    label={t.newCaseHere}
                    onClick={() => go({ case: newCase, module: row.module, tab: null })}
                  />
                  <IconButton
                    icon={Pencil}
                    size="sm"
                    tabIndex={-1}
                    label={t.renameModule}
                    onClick={() => arranging.rename(row.module)}
                  />
                </span>
              )}
              {!row.case && <span className={classes.count}>{row.ids.length}</span>}
            </div>
          );
        })}
      </div>
    </div>
  );
}
