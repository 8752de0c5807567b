/** From the top. A part may import those of lower rows, and never one beside or above it. */
const rows = [
  ["apps/cli"],
  ["apps/server"],
  ["packages/mcp"],
  ["packages/sessions"],
  ["packages/runner"],
  ["packages/models", "packages/devices"],
  ["packages/engine", "apps/web"],
  ["packages/cases"],
  ["packages/api"],
  ["packages/results"],
  ["packages/protocol"],
  ["packages/messages"],
];

/** The engine's folders, by the same rule. A sub-folder counts as a folder of its own. */
const engineRows = [
  ["explore", "live"],
  ["run"],
  ["replay"],
  ["replay/expectations"],
  ["replay/recording", "ai/planner", "ai/reducer"],
  ["ai/agent"],
  ["ai/verifier"],
  ["ai/ask", "describe", "http"],
  ["act"],
  ["act/gestures"],
  ["act/reach", "verify/visual"],
  ["verify"],
  ["step"],
  ["screen"],
  ["screen/redaction"],
  ["screen/canvas", "judge"],
  ["locate/canvas"],
  ["locate"],
  ["ports", "core", "core/secrets"],
];
const filesOf = (folder) => `^packages/engine/src/${folder}/[^/]+$`;

module.exports = {
  forbidden: [
    ...rows.flatMap((row, at) =>
      row.map((part) => ({
        name: `${part.split("/")[1]}-imports-one-way`,
        severity: "error",
        from: { path: `^${part}/src/` },
        to: {
          path: "^(packages|apps|examples|bench)/",
          pathNot: [part, ...rows.slice(at + 1).flat()]
            .filter((path) => path === part || path !== "apps/web")
            .map((path) => `^${path}/`),
        },
      })),
    ),
    {
      name: "command-imports-server-only-to-serve-and-back-up",
      severity: "error",
      from: { path: "^apps/cli/src/", pathNot: "^apps/cli/src/(serve|start-notices|backup)\\.ts$" },
      to: { path: "^apps/server/" },
    },
    ...engineRows.flatMap((row, at) =>
      row.map((folder) => ({
        name: `engine-${folder.replace("/", "-")}-imports-one-way`,
        severity: "error",
        from: { path: filesOf(folder) },
        to: {
          path: "^packages/engine/src/",
          pathNot: [folder, ...engineRows.slice(at + 1).flat()].map(filesOf),
        },
      })),
    ),
    {
      name: "engine-does-no-io",
      severity: "error",
      from: { path: "^packages/(engine|api|results|protocol|messages)/src/" },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "imports-resolve", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "/(test|generated)/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
