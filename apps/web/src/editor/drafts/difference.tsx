import { VisuallyHidden } from "@mantine/core";
import type { StepJson } from "@tapproof/cases";
import { diffArrays } from "diff";
import { Caption } from "../../ui/text.tsx";
import classes from "../editor.module.css";
import { lineOf } from "../lines/text.ts";
import type { Fields } from "./store.ts";
import { useDraftStrings } from "./strings.ts";

function linesOf(value: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value !== "object" || value === null) return String(value).split("\n");
  // A file's bytes say nothing to a reader, but their length shows that it changed.
  if ("base64" in value) return [`${Math.floor((String(value.base64).length * 3) / 4)} B`];
  if (!Array.isArray(value))
    return Object.entries(value).map(([key, part]) => `${key}: ${linesOf(part).join("; ")}`);
  return value.map((item) =>
    typeof item === "string" || "expect" in item ? lineOf(item as StepJson) : linesOf(item).join(", "),
  );
}

/** How each of `fields` changed, line by line. */
export function Differences({ fields, before, after }: { fields: string[]; before: Fields; after: Fields }) {
  const t = useDraftStrings();
  return fields.map((field) => (
    <div key={field}>
      <Caption fw={600} mb={2}>
        {t.fields[field] ?? field}
      </Caption>
      <div className={classes.difference}>
        {diffArrays(linesOf(before[field]), linesOf(after[field])).map(({ added, removed, value }, index) => (
          <div key={index} data-change={added ? "added" : removed ? "removed" : undefined}>
            {(added || removed) && <VisuallyHidden>{added ? t.added : t.removed}</VisuallyHidden>}
            {value.map((line, place) => (
              <div key={place} className="user-text">
                {line}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  ));
}
