export const runs = {
  "placement.no-device": ({ name }: { name: string }) =>
    `There is no device called "${name}" with a token. The Devices page, or GET /api/devices, lists them.`,
  "placement.empty-pool": ({ pool }: { pool: string }) =>
    `The pool "${pool}" has no device with a token. The Devices page, or GET /api/devices, lists them.`,
  "placement.device-and-pool": "Name a device or a pool, not both.",
  "placement.each-needs-pool": "To repeat the cases on each device, name a pool.",
  "placement.others-need-device":
    '"otherDevices" goes with a named device. A pool or the server\'s own browser needs none.',
  "placement.browsers-with-device":
    '"browsers" is for the server\'s own browser. Leave it out, or name no device or pool.',
  "placement.device-twice": "A device is named twice. Each phone of a case needs its own.",
  "queue.full": ({ most }: { most: number }) =>
    `Over ${most} cases would be waiting. Let some runs end, or cancel them.`,
  "selection.all-passed": "Every case of that run passed, so there is none to run again.",
  "selection.empty-suite": "This suite has no cases yet. Add one, and try again.",
  "selection.no-match": "No case of this suite matches. Widen the selection, and try again.",
  "video.busy": "The server is making other videos. Try again in a moment.",
  "video.given-up": "The request was given up.",
  "video.no-frames": "This case has no picture to make a video of.",
  "insight.run-not-ended": ({ number }: { number: number }) =>
    `Run #${number} has not ended yet. Ask again when it has.`,
  "insight.other-suite": ({ number, suite }: { number: number; suite: string }) =>
    `Run #${number} is of another suite. Choose a run of "${suite}".`,
  "insight.bad-time-zone": ({ zone }: { zone: string }) =>
    `"${zone}" is not a time zone. Give one such as Asia/Shanghai, or UTC.`,
  "schedule.too-many": ({ most }: { most: number }) =>
    `A project may have ${most} schedules. Delete one first.`,
  "schedule.edit-conflict": "Someone else has changed this schedule. Open it again to see how.",
  "schedule.cron-shape":
    'Write minute, hour, day of the month, month and day of the week, as in "30 2 * * MON-FRI".',
  "schedule.too-many-fields": ({ fields, shape }: { fields: number; shape: string }) =>
    `This has ${fields} fields, and a schedule has 5: leave out seconds and years. ${shape}`,
  "schedule.not-five-fields": ({ shape }: { shape: string }) =>
    `This is not 5 fields with spaces between them. ${shape}`,
  "schedule.jenkins-hash": "Jenkins's H is not known here. Put a number in its place.",
  "schedule.bad-time-zone": ({ zone }: { zone: string }) =>
    `"${zone}" is not a time zone. Use a name such as Asia/Shanghai, Europe/London or UTC.`,
  "schedule.bad-cron": ({ cron, detail, shape }: { cron: string; detail: string; shape: string }) =>
    `"${cron}" cannot be read (${detail}). ${shape}`,
  "schedule.never-due": ({ cron }: { cron: string }) =>
    `"${cron}" never comes. Check the day against the month.`,
  "fleet.offline": "The device is not connected. Open its portal app, and try again.",
  "fleet.busy": "The device is busy or not ready. Try again shortly, or choose another.",
  "fleet.appium-has-no-token":
    "An Appium device has no token. Save its address and capabilities again instead.",
  "fleet.own-browser-fixed":
    "The server's own browser cannot be changed. To have a browser in a pool, add one as a device.",
  "fleet.bad-token": "This is not a device's token. Add the device on the Devices page.",
  "fleet.needs-upgrade": "This is a WebSocket. A proxy must pass on the Upgrade header.",
  "fleet.held-by-run": "a run",
  "fleet.connection-lost": "The device lost its connection. Check its network.",
  "fleet.server-stopping": "The server is stopping.",
  "fleet.moved-to-other-server": "The device has connected to another server.",
  "fleet.token-revoked": "The device's token has been revoked.",
  "budget.spent": ({ tokens }: { tokens: number }) =>
    `The run has spent its budget of ${tokens} tokens. Raise it, or write this step literally.`,
  "schedule.server-fault": "The server met a fault of its own. See its log.",
  "report.run-not-ended": "The run has not ended yet. Ask again when it has.",
  "comment.not-yours": "Only its writer or an admin may delete a comment.",
  "verdict.not-manual": ({ name }: { name: string }) =>
    `"${name}" is not a manual case, so its verdict cannot be entered.`,
};
