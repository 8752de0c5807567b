export * from "./compose.ts";
export * from "./message.ts";
export * from "./message-error.ts";
export * from "./refusal.ts";
export * from "./say.ts";
export * from "./translation.ts";
