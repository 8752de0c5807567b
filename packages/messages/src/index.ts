export * from "./compose.ts";
export type { ImportLimit } from "./en/cases/import-errors.ts";
export type { SuiteField } from "./en/cases/suite-schema.ts";
export * from "./map-text.ts";
export * from "./message.ts";
export * from "./message-error.ts";
export * from "./refusal.ts";
export * from "./say.ts";
export * from "./translation.ts";
