const readyRemedies: Record<string, string> = {
  unauthorized: "Unlock it, and allow USB debugging from this computer.",
  "no permissions": "Add a udev rule for it, and plug it in again.",
};

export const adb = {
  "adb.cannot-run": ({ program }: { program: string }) =>
    `"${program}" cannot be run. Install Android's platform tools, or set TAPPROOF_ADB to the path of adb.`,
  "adb.lost": ({ why }: { why: string }) =>
    `ADB lost the phone (${why}). Check its cable, and "adb devices".`,
  "adb.cannot-list": ({ said }: { said: string }) => `ADB cannot list its devices: ${said}`,
  "adb.no-device":
    'ADB has no device.\n  Turn on USB debugging and plug the phone in, start an emulator, or use "adb connect".',
  "adb.no-such-device": ({ serial, known }: { serial: string; known: string }) =>
    `ADB has no device "${serial}".\n  Give one of these: ${known}`,
  "adb.several-devices": ({ known }: { known: string }) =>
    `ADB has several devices.\n  Give one of these: ${known}`,
  "adb.not-ready": ({ serial, state }: { serial: string; state: string }) =>
    `${serial} is not ready (${state}).\n  ${readyRemedies[state] ?? "Wait until it has started, or plug it in again."}`,
  "adb.failed": ({ task, said, forbidden }: { task: string; said: string; forbidden: boolean }) =>
    `ADB could not ${task}: ${said || "it gave no reason"}\n  ${forbidden ? "Some vendors have a further switch for this, under USB debugging in the developer options." : "Check the phone, and run the case again."}`,
  "adb.not-installed": ({ apk, said, conflict }: { apk: string; said: string; conflict: boolean }) =>
    `ADB could not install ${apk}: ${said}\n  ${conflict ? "The phone has a newer version, or one signed with another key. Uninstall that first." : "Check the file, and whether the phone is asking to allow it."}`,
  "adb.not-forwarded": ({ port, said }: { port: number; said: string }) =>
    `ADB could not forward port ${port}: ${said}\n  Give an address that the phone can reach.`,
  "adb.caveat":
    "ADB reads the screen only every second or two, and never sees Android's toasts: a brief message may be missed.",
  "adb.no-app": 'The case does not say which app to test. Name it with "app:".',
  "adb.never-still":
    "ADB cannot read a screen that never holds still, as with a video or a running clock. Use the portal or Appium for it.",
  "adb.unreadable": ({ said }: { said: string }) =>
    `ADB could not read the screen: ${said || "it gave no reason"}\n  Unlock the phone, and end any Appium or UiAutomator session on it.`,
  "adb.no-launcher": ({ app }: { app: string }) =>
    `${app} is not installed, or has no launcher icon. Check its name, or install it with --install FILE.`,
  "adb.over-network": "ADB reaches this phone over the network, which going offline would cut. Use a cable.",
  "adb.no-location": "ADB cannot set the location. Use Appium or a browser.",
  "adb.only-ascii":
    "ADB can type only ASCII, and this text has other characters. Use the portal or Appium for it.",
  "adb.nul": "A command cannot hold a NUL character. Take it out of the text.",
  "adb.service-turned-off":
    "The phone turned the accessibility service off again.\n  Turn it on by hand, from the portal's checklist.",
  "adb.android-too-old":
    "The portal needs Android 11 or later.\n  Add --no-portal to drive this phone through ADB.",
  "adb.portal-installed": ({ serial }: { serial: string }) => `Installed the portal on ${serial}.`,
  "adb.server-is-local":
    "The server is on this computer, so the phone reaches it only while ADB stays connected.",
  "adb.service-on": "Turned on its accessibility service.",
  "adb.not-paired":
    'The portal did not take the pairing.\n  Unlock the phone, stop any run on it, and tap "Trust and connect".',
  "adb.not-connected": ({ state }: { state: string }) =>
    `The portal is paired, but has not connected. It says: ${state}`,
  "adb.paired": ({ state }: { state: string }) => `Paired it. The portal says: ${state}`,
};
