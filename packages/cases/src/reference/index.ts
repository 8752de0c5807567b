import type { Step } from "../suite.ts";
import { verbs } from "../verbs/command.ts";
import type { Row, VerbTable } from "../verbs/verb.ts";
import { requests, targets, withTimeout } from "./actions.ts";
import { expectations, looks } from "./expectations.ts";

/* The manual's tables of steps, which are also what the editor's completion offers. */

export interface Table {
  /** Of the first column. */
  heading: string;
  kind: Step["kind"];
  rows: Row[];
}

const rowsIn = (wanted: VerbTable): Row[] =>
  verbs.flatMap(({ table = "actions", reference }) =>
    reference.filter(([, , , own = table]) => own === wanted),
  );

export const stepTables: Record<string, Table> = {
  actions: { heading: "Does", kind: "action", rows: [...rowsIn("actions"), withTimeout] },
  targets: { heading: "Names", kind: "action", rows: targets },
  control: { heading: "Does", kind: "action", rows: rowsIn("control") },
  phone: { heading: "Does", kind: "action", rows: rowsIn("phone") },
  gestures: { heading: "Does", kind: "action", rows: rowsIn("gestures") },
  requests: { heading: "Does", kind: "action", rows: requests },
  expectations: { heading: "Checks", kind: "expectation", rows: expectations },
  looks: { heading: "Compares", kind: "expectation", rows: looks },
};

export interface Example {
  text: string;
  kind: Step["kind"];
  language: "en" | "zh";
  /** It is the first wording of its row. */
  usual: boolean;
}

export const stepExamples: Example[] = Object.values(stepTables).flatMap(({ kind, rows }) =>
  rows.flatMap(([, english, chinese]) => [
    ...english.map((text, at) => ({ text, kind, language: "en" as const, usual: at === 0 })),
    ...chinese.map((text, at) => ({ text, kind, language: "zh" as const, usual: at === 0 })),
  ]),
);
