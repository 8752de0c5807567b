import { build } from "esbuild";
import { workspaceAliases } from "./workspace.mjs";

/** An import that ends in this gives the module, bundled, as source text to run inside a web page. */
export const pageScriptSuffix = "?page-script";

/** Classes, and the few functions and objects of a window that our scripts name. */
const globalName =
  /(?<![.\w$])(?:[A-Z]\w*|(?:add|remove)EventListener|dispatchEvent|getComputedStyle|performance|queueMicrotask|reportError|scheduler)\b/g;

/**
 * A page may declare a `Comment`, a `Map` or an `Event` of its own. Our script runs first, and keeps the browser's.
 * @param {string} source
 */
function withOwnGlobals(source) {
  const names = [...new Set(source.match(globalName))];
  return `{\nconst { ${names.join(", ")} } = globalThis;\n${source}}\n`;
}

/**
 * @param {string} file
 * @returns {Promise<string>} a module whose default export is the bundled source of `file`
 */
export async function pageScriptModule(file) {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    format: "iife",
    // Each new document parses it.
    minify: true,
    alias: workspaceAliases(),
    write: false,
  });
  return `export default ${JSON.stringify(withOwnGlobals(outputFiles[0]?.text ?? ""))};`;
}
