import type { engine as english } from "../../en/engine/index.ts";
import type { Translation } from "../../translation.ts";

export const engine: Translation<typeof english> = {};
