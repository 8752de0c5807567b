import type { cases as english } from "../../en/cases/index.ts";
import type { Translation } from "../../translation.ts";

export const cases: Translation<typeof english> = {};
