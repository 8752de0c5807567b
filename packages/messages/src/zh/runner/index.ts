import type { runner as english } from "../../en/runner/index.ts";
import type { Translation } from "../../translation.ts";

export const runner: Translation<typeof english> = {};
