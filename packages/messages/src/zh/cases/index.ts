import type { cases as english } from "../../en/cases/index.ts";
import type { Translation } from "../../translation.ts";
import { importErrors } from "./import-errors.ts";
import { importRemarks } from "./import-remarks.ts";
import { maestro } from "./maestro.ts";
import { scripts } from "./scripts.ts";
import { stepLimits } from "./step-limits.ts";
import { suiteFiles } from "./suite-files.ts";
import { suiteSchema } from "./suite-schema.ts";
import { values } from "./values.ts";

export const cases: Translation<typeof english> = {
  ...suiteFiles,
  ...suiteSchema,
  ...scripts,
  ...stepLimits,
  ...values,
  ...importErrors,
  ...importRemarks,
  ...maestro,
};
