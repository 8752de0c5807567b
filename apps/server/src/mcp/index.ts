/* For `tapproof mcp`. Nothing here loads the database or the HTTP server. */

export { PastTranscripts } from "../live/journal.ts";
export { Session } from "../live/session.ts";
export { onlySuite } from "./arguments.ts";
export type * from "./platform.ts";
export { createMcpServer } from "./server.ts";
