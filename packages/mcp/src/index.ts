/* What a platform needs. The tools are in "@tapproof/mcp/server", which loads the SDK. */

export { comparable, listed, onlySuite } from "./arguments.ts";
export type * from "./platform.ts";
