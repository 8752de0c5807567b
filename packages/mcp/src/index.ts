/* What a platform needs. The tools are in "@tapproof/mcp/server", which loads the SDK. */

export { listed, onlySuite } from "./arguments.ts";
export type * from "./platform.ts";
export { ToolError } from "./tool.ts";
