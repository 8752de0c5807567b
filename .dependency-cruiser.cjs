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

/** The server's folders and top-level files, by the same rule. */
const serverRows = [
  ["index"],
  ["server"],
  ["routes"],
  ["mcp"],
  ["services"],
  ["explorations", "insight", "exchange", "schedules"],
  ["live", "triage", "metrics", "retention", "backup", "people"],
  ["notifications", "audit"],
  ["runs"],
  ["recordings", "memory", "projects", "baselines", "images"],
  ["suites"],
  ["library"],
  ["devices"],
  ["allow-list"],
  ["settings"],
  ["http"],
  ["core"],
  ["workers"],
  ["planning"],
  ["database"],
  ["disk", "group-by", "lifetime", "options", "paging", "tokens"],
];
const serverPart = (name) => `^apps/server/src/${name}[/.]`;

/** The rules that keep the imports within `root` going down `layers`. */
function layered(name, root, layers, pathOf) {
  return layers.flatMap((row, at) =>
    row.map((part) => ({
      name: `${name}-${part.replace("/", "-")}-imports-one-way`,
      severity: "error",
      from: { path: pathOf(part) },
      to: { path: root, pathNot: [part, ...layers.slice(at + 1).flat()].map(pathOf) },
    })),
  );
}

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
    ...layered("engine", "^packages/engine/src/", engineRows, filesOf),
    ...layered("server", "^apps/server/src/", serverRows, serverPart),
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
