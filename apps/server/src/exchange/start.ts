import type { CaseLints } from "@tapproof/api/imports";
import type { Core } from "../core.ts";
import type { Images } from "../images/images.ts";
import type { RecordingStore } from "../recordings/recordings.ts";
import type { Results } from "../runs/results.ts";
import type { Suites } from "../suites/suites.ts";
import type { ReadUpload } from "../workers/read-suite.ts";
import type { Tasks } from "../workers/tasks.ts";
import { Exports } from "./exports.ts";
import { Imports } from "./imports.ts";
import { lintsOf } from "./lints.ts";

export function startExchange(
  { db, workers }: Core,
  parts: { suites: Suites; images: Images; results: Results; recordings: RecordingStore },
): {
  imports: Imports;
  exports: Exports;
  lints(suiteId: string): Promise<CaseLints>;
  readUpload: ReadUpload;
  readRows: Tasks["readDataRows"];
} {
  return {
    imports: new Imports(db, parts.suites, workers),
    exports: new Exports(db, { ...parts, workers }),
    lints: (suiteId) => lintsOf(suiteId, { db, suites: parts.suites, workers }),
    readRows: (...sheet) => workers.run("readDataRows", ...sheet),
    readUpload: (text, name) =>
      workers.runIfLong(typeof text === "string" ? text.length : 0, "readSuite", text, name),
  };
}
