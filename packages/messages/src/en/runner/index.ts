import { planning } from "./planning.ts";
export const runner = {
  ...planning,
};
