#!/usr/bin/env node
import { inLanguage } from "./language/language.ts";
import { main } from "./main.ts";

// Node's own exit code for a crash is 1, which here would mean that a case failed.
process.on("uncaughtException", (error) => {
  console.error(inLanguage<string>("Tapproof met a fault of its own:", "Tapproof 自身出现了故障："), error);
  process.exit(2);
});

process.exitCode = await main(process.argv.slice(2));
