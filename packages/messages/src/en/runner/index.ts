import { files } from "./files.ts";
import { planning } from "./planning.ts";
export const runner = {
  ...planning,
  ...files,
};
