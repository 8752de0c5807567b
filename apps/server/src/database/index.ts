export { migrations } from "./generated/migrations.ts";
export { openDatabase } from "./open.ts";
