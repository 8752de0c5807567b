export const appium = {
  "appium.unreachable": ({ host, why }: { host: string; why: string }) =>
    `Appium at ${host} cannot be reached (${why}).\n  Check the address, and that it is running.`,
  "appium.answer-too-large": ({ most }: { most: number }) => `its answer is over ${most} bytes`,
  "appium.not-webdriver": ({ host, status }: { host: string; status: number }) =>
    `${host} answered with HTTP ${status}, and not as a WebDriver server.\n  ${status === 401 || status === 403 ? "Give its user and key in the address, as in https://USER:KEY@HOST/wd/hub." : "Check the address: some servers are at /wd/hub."}`,
  "appium.no-session-started": ({ said, wrongPath }: { said: string; wrongPath: boolean }) =>
    `Appium started no session: ${said}\n  ${wrongPath ? "Check the address: Appium 2 and later are at /, and many grids at /wd/hub." : "Check the capabilities, and that the phone is free."}`,
  "appium.session-lost": ({ said }: { said: string }) =>
    `The Appium session was lost: ${said}\n  The next case starts a new one. Appium's log says why it ended.`,
  "appium.refused": ({ error, said, unknown }: { error: string; said: string; unknown: boolean }) =>
    `Appium refused a command (${error}): ${said}\n  ${unknown ? "Update its driver, or use another device." : "Its log says more."}`,
  "appium.no-session": "There is no Appium session. Start the case again.",
  "appium.not-w3c": "The server gave no W3C session. Use Appium 2 or later.",
  "appium.backslash-n":
    "Appium cannot type a text that ends in a backslash and an n: it would press Enter instead. Use the portal for it.",
  "appium.caveat": "Appium sends no events, so the screen is polled: a brief toast or message may be missed.",
  "appium.no-grant":
    "Only Android's permissions can be granted ahead. Leave out --grant, and answer the dialog in a step.",
  "appium.cannot": ({ task }: { task: string }) => `This Appium driver cannot ${task}. Use another device.`,
};
