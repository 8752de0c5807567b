import type { sessions as english } from "../../en/sessions/index.ts";
import type { Translation } from "../../translation.ts";

export const sessions: Translation<typeof english> = {};
