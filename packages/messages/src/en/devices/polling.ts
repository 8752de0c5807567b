/** Phones that are polled, through Appium or ADB. What the Android portal says as well is in portal.json. */
export const polling = {
  "phone.no-answer-in": ({ seconds }: { seconds: number }) => `no answer in ${seconds} s`,
  "phone.source-not-native":
    "The page source cannot be read: it is neither UiAutomator's nor XCUITest's. Use a native context, not a web one.",
  "phone.source-too-long": ({ most }: { most: number }) =>
    `The page source cannot be read: it has more than ${most} characters. Test it with less data.`,
  "phone.source-too-large": ({ elements, depth }: { elements: number; depth: number }) =>
    `The page source cannot be read: it has more than ${elements} elements or ${depth} levels. Test it with less data.`,
  "phone.source-broken": ({ position }: { position: number }) =>
    `The page source cannot be read: its XML is broken or cut short at character ${position}. Run the case again.`,
  "phone.no-picture": "The phone gave no picture of its screen. Wake and unlock it.",
  "phone.no-window": "The phone shows no window. Wake and unlock it, and run the case again.",
  "phone.no-app-to-prepare":
    'The case names no app whose data could be cleared or permissions granted. Name it with "app:".',
  "phone.no-named-app": 'The case did not start on a named app. Name it with "app:".',
  "phone.not-in-front": ({ app, front }: { app: string; front: string }) =>
    `${app} did not come forward: ${front} is in front. Wake and unlock the phone.`,
  "phone.bad-target":
    "This device opens an app by its package or bundle id, as in com.example.shop, or a link. Give one of those.",
  "phone.barred-scheme": ({ scheme }: { scheme: string }) =>
    `A phone does not open ${scheme} links. Use https:// or the app's own scheme.`,
  "phone.focus-elsewhere": "A tap on that element left the focus in another field. Name the field itself.",
  "phone.off-display": ({ width, height }: { width: number; height: number }) =>
    `The point is off the display. Give one within ${width} by ${height}.`,
  "phone.too-many-taps": ({ most }: { most: number }) =>
    `A step can tap at most ${most} times, with 5 ms or more for each. Split it up.`,
  "phone.cannot-do": ({ driver, action }: { driver: string; action: string }) =>
    `The ${driver} device cannot do "${action}". Use another device.`,
  "phone.touches-late": ({ tookMs, withinMs }: { tookMs: number; withinMs: number }) =>
    `The touches took up to ${tookMs} ms, and the step allows ${withinMs}. Allow more time, or use the portal.`,
  // Incidents have no full stop, since they are also used as clauses.
  "incident.native-crash": "The app crashed in native code",
  "incident.with-detail": ({ incident, detail }: { incident: string; detail: string }) =>
    `${incident}: ${detail}`,
};
