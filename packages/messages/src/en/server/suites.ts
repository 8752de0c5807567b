export const suites = {
  "memory.full": ({ most, kind }: { most: number; kind: "note" | "lesson" }) =>
    `A project may have ${most} ${kind}s. Delete some first.`,
  "suite.would-be-too-large": ({ most, unit }: { most: number; unit: "cases" | "steps" | "characters" }) =>
    `The suite would have more than ${most} ${unit}. Split it into several.`,
  "suite.case-name-taken": ({ value }: { value: string }) =>
    `Two cases in one module would have the name "${value}". Give each its own.`,
  "suite.case-id-taken": ({ value }: { value: string }) =>
    `Two cases in one suite would have the id "${value}". Give each its own.`,
  "suite.edit-conflict": ({
    what,
    by,
    version,
  }: {
    what: "case" | "settings";
    by: string;
    version: number;
  }) =>
    `${by} changed ${what === "case" ? "this case" : "these settings"} while you were editing. Nothing was saved. Compare with version ${version}, and save again.`,
  "merge.settings-field": ({ field, by }: { field: string; by: string }) =>
    `The settings: ${field}, changed by ${by}`,
  "merge.case-field": ({ name, field, by }: { name: string; field: string; by: string }) =>
    `"${name}": ${field}, changed by ${by}`,
  "merge.deleted-on-server": ({ name, by }: { name: string; by: string }) =>
    `"${name}": deleted by ${by}, and changed in the file`,
  "merge.deleted-in-file": ({ name, by }: { name: string; by: string }) =>
    `"${name}": changed by ${by}, and gone from the file`,
  "merge.open-conflicts": ({ listed, more, remedy }: { listed: string[]; more: number; remedy?: string }) =>
    [
      "The file and the server have both changed these since the last import. Nothing was saved.",
      ...listed,
      ...(more > 0 ? [`And ${more} more.`] : []),
      remedy ?? 'Choose what to keep: give "prefer" as file or server, or import the file in the web app.',
    ].join("\n  "),
  "project.no-example": "This server was started without the example app.",
  "project.is-default": "This project takes the suites that name none, so it stays. Rename it instead.",
  "project.has-suites": ({ name }: { name: string }) => `"${name}" still has suites. Delete them first.`,
  "project.has-run": ({ name }: { name: string }) =>
    `"${name}" has a run that has not ended. Wait for it, or cancel it.`,
  "shared-flows.cycle": ({ chain }: { chain: string }) =>
    `A flow runs itself: ${chain}. Take one of these out.`,
  "shared-flows.edit-conflict": ({ by }: { by: string }) =>
    `${by} changed the flows while you were editing. Nothing was saved. Note your changes, and open them again.`,
  "data-sheet.unreadable": ({ file, problem }: { file: string; problem: string }) => `${file}: ${problem}`,
  "account-pool.no-saved-field": ({ number, field }: { number: number; field: string }) =>
    `Account ${number} has no saved "${field}". Type it in.`,
  "memory.edit-conflict": ({ by, text }: { by: string; text: string }) =>
    `${by} changed this while you were editing, so nothing was saved. It now says: ${text}`,
  "upload.no-cases":
    "No case was found, so nothing was saved. The preview says why, and which columns there are to map.",
  "upload.not-a-form": 'Send a multipart form with a "file" part, as curl -F file=@cases.xlsx does.',
  "upload.too-many-files": ({ most }: { most: number }) =>
    `An import may have ${most} files. Send fewer at once.`,
  "upload.busy": "Many files are being read or written. Try again shortly.",
  "upload.server-stopping": "The server is stopping. Nothing was saved. Try again shortly.",
  "upload.too-heavy": "This takes more time or memory than one file is given. Split it into several.",
  "suite.bad-anchor": "The case to put them next to must be in this suite, and not among those that move.",
  "suite.stale": "The suite has changed since it was uploaded. Upload it again.",
  "baseline.too-many": ({ most }: { most: number }) =>
    `a suite may have ${most} baselines. Delete those that are no longer used.`,
  "baseline.no-longer-waiting":
    "This picture no longer waits: someone has decided, or a later run has replaced it. Look again.",
};
