import { modelSettings } from "./model-settings.ts";
import { providerFailures } from "./provider-failures.ts";

export const models = { ...modelSettings, ...providerFailures };
