import { defineConfig } from "vitest/config";
import { pageScriptModule, pageScriptSuffix } from "./scripts/page-script.mjs";
import { workerScriptModule, workerScriptSuffix } from "./scripts/worker-script.mjs";
import { workspaceAliases } from "./scripts/workspace.mjs";

export default defineConfig({
  // A test may use the entry of any package, and the test kit.
  resolve: { alias: workspaceAliases() },
  plugins: [
    {
      name: "page-script",
      enforce: "pre",
      load: (id) =>
        id.endsWith(pageScriptSuffix) ? pageScriptModule(id.replace(pageScriptSuffix, "")) : null,
    },
    {
      name: "worker-script",
      enforce: "pre",
      load: (id) =>
        id.endsWith(workerScriptSuffix) ? workerScriptModule(id.replace(workerScriptSuffix, "")) : null,
    },
  ],
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "{examples,bench,releases}/test/**/*.test.ts"],
    // Vitest would otherwise empty a style sheet that is imported as text.
    css: { include: [/\.css\?raw$/] },
    testTimeout: 90_000,
    hookTimeout: 90_000,
    // Loading and compiling the product again for each file would cost more than most files' tests.
    isolate: false,
    unstubEnvs: true,
    // The command would otherwise follow the locale of the machine.
    env: { TAPPROOF_LANG: "en" },
    // Much of a browser test is waiting, so three files at once pay off even on two cores.
    maxWorkers: 3,
    maxConcurrency: 3,
  },
});
