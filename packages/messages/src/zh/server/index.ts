import type { server as english } from "../../en/server/index.ts";
import type { Translation } from "../../translation.ts";
import { requests } from "./requests.ts";

export const server: Translation<typeof english> = {
  ...requests,
};
