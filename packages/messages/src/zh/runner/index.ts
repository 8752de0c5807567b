import type { runner as english } from "../../en/runner/index.ts";
import type { Translation } from "../../translation.ts";
import { files } from "./files.ts";
import { planning } from "./planning.ts";

export const runner: Translation<typeof english> = {
  ...planning,
  ...files,
};
