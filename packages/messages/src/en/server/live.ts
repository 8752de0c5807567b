/** Live sessions, explorations and the MCP endpoint. */
export const live = {
  "live.no-device": ({ name, remedy }: { name: string; remedy: string }) =>
    `No device is named "${name}". ${remedy}`,
  "live.see-devices-page": "The Devices page lists them.",
  "live.not-owner": ({ owner }: { owner: string }) => `This session is ${owner}'s. Start one of your own.`,
  "live.environment-needs-project":
    'An environment belongs to a project. Send "suiteId" or "projectId" with it.',
  "live.server-stopped": "The server has stopped.",
  "live.holder-stopped": "The server that held this device has stopped.",
  "live.holder-failed": "The server that holds this device went wrong. Its log says how.",
  "live.other-key":
    "The server that holds this device cannot read this one's messages. Give every server the same TAPPROOF_SECRET_KEY.",
  "live.server-stopping": "This server is stopping. Try again.",
  "live.no-apk":
    'This server has no APK. Build it with "./start.sh apk", or set TAPPROOF_APK to the path of one.',
  "live.mcp-post-only": "This server sends no MCP messages of its own accord. Use POST.",

  "exploration.no-address":
    "Nothing says which app to explore. Give its address, or choose a suite that has one.",
  "exploration.device-lost": ({ cause }: { cause: string }) => `The device was lost. ${cause}`,
  "exploration.server-stopped": "The server was stopped.",
  "exploration.holder-stopped": "The server that was exploring has stopped. Start again.",

  "new-run.no-address": ({ suite, phone }: { suite: string; phone: boolean }) =>
    `"${suite}" does not name ${phone ? "an app or a URL" : "a URL, which a browser needs"}. Set one in the suite, the environment or the run.`,
  "new-run.too-many-cases": ({ total, most }: { total: number; most: number }) =>
    `This run would have ${total} cases, and one may have ${most}. Split it.`,
  "new-run.too-long": ({ most }: { most: number }) =>
    `Written out for each data row and device, the cases of this run have more than ${most} characters. Split it.`,
  "new-run.unsupported-step": (what: { name: string; step: string; devices: string[]; action: string }) =>
    `${what.name}: ${what.step}: ${what.devices.map((name) => `"${name}"`).join(", ")} cannot do "${what.action}".`,
  "new-run.choose-other-devices": "Choose devices that can, or leave these cases out.",

  "reviews.not-waiting":
    "This no longer waits for review: somebody has decided it, or a later run has changed it. Look at the queue again.",
  "recordings.unreadable": ({ cause }: { cause: string }) => `A recording cannot be read (${cause}).`,
  "recordings.only-with-yaml": 'Recordings are exported only with YAML. Leave out "format".',
};
