export * from "./loading.ts";
export * from "./negation.ts";
export * from "./readings.ts";
export * from "./vocabulary.ts";
