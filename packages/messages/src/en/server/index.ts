import { requests } from "./requests.ts";
export const server = {
  ...requests,
};
