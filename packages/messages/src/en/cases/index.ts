import { importErrors } from "./import-errors.ts";
import { importRemarks } from "./import-remarks.ts";
import { maestro } from "./maestro.ts";
import { scripts } from "./scripts.ts";
import { stepLimits } from "./step-limits.ts";
import { suiteFiles } from "./suite-files.ts";
import { suiteSchema } from "./suite-schema.ts";
import { values } from "./values.ts";

export const cases = {
  ...suiteFiles,
  ...suiteSchema,
  ...scripts,
  ...stepLimits,
  ...values,
  ...importErrors,
  ...importRemarks,
  ...maestro,
};
