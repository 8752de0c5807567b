import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

type Environment = Record<string, string | undefined>;

const commands = [
  // The headless shell comes first: with no window to draw, it is the lightest.
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable",
];

const macBundle = (name: string): string => join(`${name}.app`, "Contents", "MacOS", name);

/** Inside one of Playwright's downloads, whose layout has changed over the years. */
const downloadLayouts = [
  "chrome-linux64/chrome",
  "chrome-linux-arm64/chrome",
  "chrome-linux/chrome",
  join("chrome-mac-arm64", macBundle("Google Chrome for Testing")),
  join("chrome-mac-x64", macBundle("Google Chrome for Testing")),
  join("chrome-mac", macBundle("Chromium")),
  "chrome-win64/chrome.exe",
  "chrome-win/chrome.exe",
];

/**
 * TAPPROOF_BROWSER, else an installed Chrome, Chromium or Edge, else one that Playwright downloaded.
 * A setting that names nothing is returned as it is, so that it is reported rather than passed over.
 */
export function findBrowser(env: Environment, platform: string = process.platform): string | undefined {
  const chosen = env.TAPPROOF_BROWSER?.trim();
  if (chosen) return onPath([chosen], env).find(isProgram) ?? chosen;
  return installed(env, platform).find(isProgram) ?? downloaded(env, platform).find(isProgram);
}

function installed(env: Environment, platform: string): string[] {
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ].flatMap((program) => roots.flatMap((root) => (root ? [join(root, program)] : [])));
  }
  if (platform === "darwin") {
    const roots = ["/Applications", join(env.HOME ?? homedir(), "Applications")];
    const bundles = ["Google Chrome", "Chromium", "Microsoft Edge"].map(macBundle);
    return [
      ...bundles.flatMap((bundle) => roots.map((root) => join(root, bundle))),
      ...onPath(commands, env),
    ];
  }
  return [...onPath(commands, env), "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}

function onPath(names: string[], env: Environment): string[] {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** Newest first. */
function downloaded(env: Environment, platform: string): string[] {
  const cache = env.PLAYWRIGHT_BROWSERS_PATH || join(cacheFolder(env, platform), "ms-playwright");
  if (!statSync(cache, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(cache)
    .filter((name) => /^chromium-\d+$/.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .flatMap((name) => downloadLayouts.map((layout) => join(cache, name, layout)));
}

function cacheFolder(env: Environment, platform: string): string {
  const home = env.HOME ?? homedir();
  if (platform === "win32") return env.LOCALAPPDATA || join(home, "AppData", "Local");
  if (platform === "darwin") return join(home, "Library", "Caches");
  return env.XDG_CACHE_HOME || join(home, ".cache");
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
