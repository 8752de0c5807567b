import { NativeSelect } from "@mantine/core";
import { bindValue } from "../ui/fields.tsx";
import { useSuiteChoices, withChosen } from "./start/choices.ts";
import { useRunStrings } from "./strings.ts";

interface Props {
  value: string;
  onChange(suiteId: string): void;
  maw?: number;
  /** Lists the chosen suite even if it has gone. */
  keepChosen?: boolean;
}

export function SuiteFilter({ value, onChange, maw = 280, keepChosen }: Props) {
  const t = useRunStrings();
  const suites = withChosen(useSuiteChoices() ?? [], keepChosen ? value : undefined);
  const data = [{ value: "", label: t.allSuites }, ...suites];
  return <NativeSelect aria-label={t.suite} maw={maw} data={data} {...bindValue(value, onChange)} />;
}
