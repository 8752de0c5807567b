const limits = {
  bytes: ["this file is", "bytes"],
  unpacked: ["unpacked, this file is", "bytes"],
  cases: ["this file has", "cases"],
  lines: ["this file has", "lines"],
  rows: ["this file has", "rows"],
  characters: ["written out, the cases of this file have", "characters"],
  steps: ["with its examples written out, this file has", "steps"],
  commands: ["with its repeats written out, this flow has", "commands"],
  topics: ["this mind map has", "topics"],
  columns: ["this table has", "columns"],
  workbookRows: ["this workbook has", "rows"],
  workbookColumns: ["this workbook has", "columns"],
  workbookCells: ["this workbook has", "cells"],
};

export type ImportLimit = keyof typeof limits;

export const importErrors = {
  "import.too-large": ({ limit, most }: { limit: ImportLimit; most: number }) =>
    `${limits[limit][0]} more than ${most.toLocaleString("en")} ${limits[limit][1]}.\n  Split it into several files.`,
  "import.damaged": ({ format, detail }: { format: "xlsx" | "xmind"; detail?: string }) =>
    `this is not ${format === "xlsx" ? "an Excel workbook" : "an XMind file"}, or it is damaged or has a password${detail === undefined ? "" : ` (${detail})`}.\n  Open it in the program that made it, and save it again without a password.`,
  "import.at": ({ place, text }: { place: string; text: string }) => `${place}: ${text}`,
  "import.bad-cases": ({ problems }: { problems: readonly string[] }) =>
    `some cases cannot be read.\n  ${problems.join("\n  ")}\n  Put them right, and try again.`,
  "import.row-too-deep": ({ row, most }: { row: number; most: number }) =>
    `row ${row} is nested more than ${most} levels deep.\n  Flatten it.`,
  "import.in-file": ({ file, text }: { file: string; text: string }) => `in ${file}, ${text}`,
  "import.named-file-unreadable": ({ path }: { path: string }) =>
    `${path}, which it names, cannot be read.\n  Give its path from the suite's folder. In the web app, drop both files together.`,
  "import.too-many-includes": ({ most }: { most: number }) =>
    `it includes more than ${most} files.\n  Join some of them.`,
  "import.upload-outside": ({ path }: { path: string }) =>
    `${path} is outside the suite's folder.\n  Copy it there to upload it.`,
  "import.upload-too-large": ({ megabytes }: { megabytes: number }) =>
    `there is more than ${megabytes} MB to upload.\n  Use a smaller file.`,
  "import.unknown-encoding": ({ encoding }: { encoding: string }) =>
    `"${encoding}" is not a known encoding.\n  Use one such as utf-8, utf-16le, gbk, big5, shift_jis or windows-1252.`,
  "import.wrong-encoding": ({ encoding }: { encoding: string }) =>
    `this is not ${encoding} text.\n  Save it as UTF-8, or name its encoding: --encoding gbk, utf-16le or windows-1252, for example.`,
  "import.lost-characters": ({ line }: { line: number }) =>
    `line ${line} has characters that were lost when the file was saved in the wrong encoding.\n  Go back to the original file, and save it as UTF-8.`,
  "import.unknown-format": ({ extension }: { extension: string }) =>
    `${extension} files cannot be read.\n  Save the cases as .xlsx, .csv, .xmind or Markdown.`,
  "import.zip":
    "this is a zip archive, not text.\n  If it is a workbook or a mind map, name it .xlsx or .xmind.",
  "import.files-differ": ({ kind, name }: { kind: "accounts" | "file" | "flow"; name: string }) =>
    `These files differ on the ${kind === "accounts" ? "pool of accounts" : kind} "${name}".\n  Import them into a suite each.`,
  "import.no-file": "There is no file to import.\n  Send one.",
  "import.starts-differ": ({ first, second }: { first: string; second: string }) =>
    `These files start in different places: ${first} and ${second}.\n  Import them into a suite each.`,
  "gherkin.invalid": ({ detail }: { detail: string }) => `This is not valid Gherkin: ${detail}.`,
  "gherkin.unexpected": ({ text }: { text: string }) => `it cannot go on with ${text}`,
  "gherkin.invalid-fix":
    "Start each step with a keyword such as Given, When, Then or And, and give each row of a table the same cells.",
  "import.too-deep": ({ most }: { most: number }) =>
    `this is nested more than ${most} levels deep.\n  Flatten its deepest branch.`,
  "import.open-quote": ({ row }: { row: number }) =>
    `row ${row} has a quote that is not closed.\n  Close it, and write a quote within a quoted cell as "".`,
  "data-rows.not-a-sheet": "rows are read from a sheet.\n  Save them as .csv or .xlsx.",
  "data-rows.no-column": ({ names }: { names: string[] }) =>
    `no column is named after a variable that the case uses.\n  Head the columns with their names: ${names.join(", ") || "the case uses none yet"}.`,
  "data-rows.two-sheets": ({ first, second }: { first: string; second: string }) =>
    `the sheets "${first}" and "${second}" both fit the case.\n  Hide one, or save each as a file of its own.`,
  "data-rows.column-repeated": ({ name }: { name: string }) =>
    `two columns are named "${name}".\n  Rename or remove one.`,
  "data-rows.extra-cells": ({ row }: { row: number }) =>
    `row ${row} has more cells than the header.\n  Put a value that holds a comma in double quotes.`,
  "data-rows.no-value": ({ row, name, why }: { row: number; name: string; why: string }) =>
    `row ${row} has no value for ${name}. ${why}\n  Put it right, and save the workbook again.`,
  "data-rows.none": "there is no row under the header.\n  Add one for each run of the case.",
  "data-rows.too-many": ({ most }: { most: number }) =>
    `there are more than ${most} rows.\n  Split them over several cases.`,
  "import.bad-json-cell": ({ place }: { place: string }) =>
    `${place}: "Other keys" and "Suite settings" hold a JSON object, and this is none.\n  Undo the edit, or empty the cell.`,
};
