import type { models as english } from "../../en/models/index.ts";
import type { Translation } from "../../translation.ts";
import { modelSettings } from "./model-settings.ts";
import { providerFailures } from "./provider-failures.ts";

export const models: Translation<typeof english> = { ...modelSettings, ...providerFailures };
