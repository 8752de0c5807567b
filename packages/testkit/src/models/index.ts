export type { Answer, Quirks, Received } from "./exchange.ts";
export { type StandIn, type StandInOptions, startProvider } from "./server.ts";
