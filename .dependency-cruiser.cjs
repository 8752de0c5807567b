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
