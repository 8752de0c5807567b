import { createRequire } from "node:module";
import type { SandboxLack } from "@tapproof/api/devices";
import { message } from "@tapproof/messages";
import { DeviceError, type Orientation, type Screen } from "@tapproof/protocol";
import type { Browser, BrowserContext } from "playwright-core";
import { findBrowser } from "./executable.ts";
import type { Gate } from "./gate.ts";
import { inSandboxIfPossible, lackOf } from "./sandbox.ts";

export const display = { width: 412, height: 915 };

export type Display = Pick<Screen, "width" | "height" | "rotation">;

export const displays: Record<Orientation, Display> = {
  portrait: { ...display, rotation: 0 },
  landscape: { width: display.height, height: display.width, rotation: 90 },
};

/**
 * Each session opens a window, whose toolbar would cost more than most cases do. The list replaces Playwright's
 * own, so it also turns off what makes a test depend on the network or on timing.
 */
const featuresOff = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI"],
  ...["InitialWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess", "DestroyProfileOnBrowserClose"],
  ...[
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "LensOverlay",
    "MediaRouter",
    "Translate",
  ],
  ...[
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "AimEnabled",
    "PreconnectToSearch",
    "msForceBrowserSignIn",
  ],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "OverscrollHistoryNavigation"],
];

/** WebRTC would otherwise go round a proxy. The full browser and the headless shell each have their own switch. */
const proxyOnly = ["--", "--force-"].map(
  (start) => `${start}webrtc-ip-handling-policy=disable_non_proxied_udp`,
);

/** Each site has its own process, in a frame too. The headless shell does this only when asked. */
const siteIsolation = "--site-per-process";

/** A frame in another process is told of the browser's own screen, not of the one that its tab emulates. */
const phoneScreen = `--screen-info={${display.width}x${display.height}}`;

export function firstLine(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n", 1)[0] ?? "";
}

export async function launchBrowser(
  executablePath = findBrowser(process.env),
  gate?: Gate,
): Promise<Browser> {
  if (!executablePath) throw new DeviceError("unavailable", message("browser.not-found"));
  // An `import` would first scan Playwright's bundle for its exports, which takes nearly as long as loading it.
  const { chromium }: typeof import("playwright-core") = createRequire(import.meta.url)("playwright-core");
  try {
    // Whoever runs us decides what a signal means, and closes the browser.
    return await inSandboxIfPossible(executablePath, (chromiumSandbox) =>
      chromium.launch({
        executablePath,
        chromiumSandbox,
        args: [
          `--disable-features=${featuresOff.join()}`,
          siteIsolation,
          phoneScreen,
          ...(gate ? proxyOnly : []),
        ],
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      }),
    );
  } catch (cause) {
    const reason = message("browser.not-started", { path: executablePath, error: firstLine(cause) });
    throw new DeviceError("unavailable", reason, { cause });
  }
}

/** Why the browser runs without its sandbox, if it does. Nothing is said of one that is missing or cannot start. */
export async function sandboxLack(
  executablePath = findBrowser(process.env),
): Promise<SandboxLack | undefined> {
  if (!executablePath) return undefined;
  return lackOf(executablePath, () =>
    launchBrowser(executablePath).then(
      (browser) => browser.close(),
      () => undefined,
    ),
  );
}

/** A session with no cookies or storage, on a phone's display. */
export function phoneSession(browser: Browser, gate?: Gate): Promise<BrowserContext> {
  const chrome = `Chrome/${browser.version()} Mobile Safari/537.36`;
  return browser.newContext({
    // Loopback and link-local addresses go round a proxy, unless this says otherwise.
    proxy: gate && { server: gate.proxy, bypass: "<-loopback>" },
    viewport: display,
    isMobile: true,
    hasTouch: true,
    acceptDownloads: false,
    userAgent: `Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) ${chrome}`,
  });
}
