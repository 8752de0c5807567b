export { ImportError, type ImportOptions, importRemark } from "./collector.ts";
export { exportSuite, type SuiteFileFormat, suiteJsonSchema } from "./export-suite.ts";
export { importFiles, type NamedFile } from "./import-files.ts";
export { type Imported, importSuite } from "./import-suite.ts";
export { lintSuite } from "./lint.ts";
export { readDataRows } from "./sheets/data-rows.ts";
export { type Sheet, writeSheets } from "./sheets/write.ts";
export { countSteps, rolesOfSuite, type StepCounts, stepsOfSuite } from "./step-counts.ts";
