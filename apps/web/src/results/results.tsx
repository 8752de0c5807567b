import { Button, Card, Group, Pill, Stack, Text, UnstyledButton } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import type { RunTally } from "@tapproof/api/runs";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EmptyState } from "../ui/empty-state.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { useFormat } from "../ui/time.tsx";
import { Breakdown } from "./breakdown.tsx";
import { type CaseFilter, countsOf, noFilter, noModule } from "./filter.ts";
import classes from "./results.module.css";
import { useResultStrings } from "./strings.ts";

interface Props {
  tally: RunTally[];
  filter: CaseFilter;
  onFilter(changes: Partial<CaseFilter>): void;
  /** The cases that the filter lets through, or `empty`. */
  children(empty: ReactNode): ReactNode;
}

/** A run's cases by verdict, module and device, in the app and in the HTML report. */
export function Results({ tally, filter, onFilter, children }: Props) {
  const t = useResultStrings();
  const [search, setSearch] = useState(filter.search);
  const searchSoon = useDebouncedCallback((text: string) => onFilter({ search: text.trim() }), 200);
  function clear(): void {
    setSearch("");
    onFilter(noFilter);
  }
  return (
    <>
      <Tiles tally={tally} status={filter.status} onChange={(status) => onFilter({ status })} />
      <div className={classes.columns}>
        <Card p={0}>
          <Group p="sm" gap="xs" className="no-print">
            <SearchInput
              flex="0 1 280px"
              label={t.search}
              value={search}
              onChange={({ target }) => {
                setSearch(target.value);
                searchSoon(target.value);
              }}
            />
            {(["module", "device"] as const).map(
              (by) =>
                filter[by] && (
                  <Pill
                    key={by}
                    withRemoveButton
                    removeButtonProps={{ "aria-label": t.clear, "aria-hidden": false, tabIndex: 0 }}
                    onRemove={() => onFilter({ [by]: "" })}
                  >
                    {filter[by] === noModule ? t.noModule : `${t[by]}: ${filter[by]}`}
                  </Pill>
                ),
            )}
          </Group>
          {children(
            <EmptyState icon={SearchX} title={t.noMatch} hint={t.noMatchHint}>
              <Button variant="default" onClick={clear}>
                {t.clearFilters}
              </Button>
            </EmptyState>,
          )}
        </Card>
        <Stack>
          {(["module", "device"] as const).map((by) => (
            <Breakdown
              key={by}
              by={by}
              tally={tally}
              chosen={filter[by]}
              onChoose={(name) => onFilter({ [by]: name })}
            />
          ))}
        </Stack>
      </div>
    </>
  );
}

function Tiles({
  tally,
  status,
  onChange,
}: {
  tally: RunTally[];
  status: string;
  onChange(status: string): void;
}) {
  const t = useResultStrings();
  const format = useFormat();
  const counts = { ...countsOf(tally), all: tally.reduce((sum, { count }) => sum + count, 0) };
  const leftOut = (["manual", "skipped"] as const).filter((one) => counts[one] || one === status);
  return (
    <fieldset className={classes.tiles} aria-label={t.filterByStatus}>
      {(["all", "passed", "failed", "error", ...leftOut] as const).map((one) => (
        <UnstyledButton
          key={one}
          className={classes.tile}
          aria-pressed={one === status}
          title={one === "failed" || one === "error" ? t.meaning[one] : undefined}
          onClick={() => onChange(one)}
        >
          <Group component="span" gap={5} wrap="nowrap" c="dimmed" fz="xs" fw={600}>
            {one !== "all" && <StatusIcon status={one} size={14} decorative />}
            {one === "all" ? t.all : t.status[one]}
          </Group>{" "}
          <Text span fz={24} fw={650} lh={1.3} c={counts[one] ? undefined : "dimmed"} className="figure">
            {format.number(counts[one] ?? 0)}
          </Text>
        </UnstyledButton>
      ))}
    </fieldset>
  );
}
