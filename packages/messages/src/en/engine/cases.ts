export const cases = {
  "case.setup-failed": ({ cause }: { cause: string }) => `Set-up did not pass: ${cause}`,
  "case.teardown-failed": ({ cause }: { cause: string }) =>
    `The steps passed, but teardown did not: ${cause}`,
  "case.healed-in-strict": ({ step }: { step: string }) =>
    `A step healed, which a strict run does not allow: ${step}\nAccept or reject the heal in review.`,
  "case.partly-run": ({ from }: { from: number }) => `Only the steps from number ${from} on were run.`,
  "case.no-expectation": "The case has no expectation, so it shows only that its steps could be done.",
  "case.no-reason": "No reason is given.",
  "case.skipped": ({ why }: { why: string }) => `Skipped: ${why}`,
  "case.manual": ({ why }: { why: string }) => `Manual: ${why}`,
  "case.not-run": ({ cause }: { cause: string }) => `Not run. ${cause}`,
  "case.not-started-again": ({ earlier, cause }: { earlier: string; cause: string }) =>
    `${earlier}\nNot started again. ${cause}`,
  "case.unsupported": ({ why }: { why: string }) => `This case cannot be run. ${why}`,
  "case.no-phone-for-role": ({ role }: { role: string }) =>
    `There is no phone for the role "${role}". Run it where each role has one.`,
  "case.device-lacks": ({ device, action }: { device: string; action: string }) =>
    `The ${device} device cannot do "${action}". Use another device.`,
  "case.device-lacks-in-picture": ({ device, action }: { device: string; action: string }) =>
    `The ${device} device cannot do "${action}", which this needs in a picture. Update it, or use another device.`,
  "hint.at-step": ({ step }: { step: string }) => `The step: ${step}`,
  "case.too-few-accounts": ({ wanted }: { wanted: string }) =>
    `There are too few different accounts for ${wanted}. Add more under "accounts".`,
  "case.accounts-not-returned": "Its accounts could not be given back.",
  "case.internal-error": ({ error }: { error: string }) => `Tapproof itself went wrong: ${error}`,
  "app.outage": ({ outage }: { outage: string }) => `The app may not be to blame: ${outage}.`,
  "app.incident": ({ incident }: { incident: string }) => `${incident}.`,
  "run.stopped": "The run was stopped.",
  "run.cancelled": ({ by }: { by: string }) => `The run was cancelled by ${by}.`,
  "run.over-time": ({ seconds }: { seconds: number }) => `The run reached its time limit of ${seconds} s.`,
  "case.over-time": ({ seconds }: { seconds: number }) =>
    `The case reached its time limit of ${seconds} s. Raise the limit, or split the case.`,
  "case.server-stopped": "The server was stopped during the case.",
  "case.server-lost": "The server that was running the case was lost.",
  "case.database-lost": "The server lost touch with its database.",
  "case.frames-not-stored": ({ why }: { why?: string }) =>
    `Its frames could not be stored, so it has no replay. ${why ?? "The server's log says why."}`,
  "queue.device-removed": "Its device has been revoked or removed.",
  "queue.no-device": ({ seconds, states, count }: { seconds: number; states: string; count: number }) =>
    `${count > 1 ? `No ${count} devices were ready together` : "No device was ready"} for ${seconds} s. ${states}`,
  "queue.devices-apart":
    "They are connected to different servers, and one server drives all the phones of a case. Connect them to the same one.",
  "queue.device-away": ({ device }: { device: string }) => `"${device}" is not connected.`,
  "queue.device-not-ready": ({ device, trouble }: { device: string; trouble?: string }) =>
    `"${device}" is not ready: ${trouble ?? "it has not answered its check."}`,
  "queue.too-few-phones": ({ phones, shortage, name }: { phones: number; shortage: string; name?: string }) =>
    `${name === undefined ? "The case" : `"${name}"`} needs ${phones} phones, and ${shortage}`,
  "queue.few-browsers": ({ count }: { count: number }) =>
    `a server opens ${count} of its own browsers at most. Raise TAPPROOF_BROWSERS.`,
  "queue.few-named": ({ count }: { count: number }) =>
    `the run names ${count}. Name more devices, or a pool.`,
  "queue.small-pool": ({ pool, count }: { pool: string; count: number }) =>
    `the pool "${pool}" has ${count}. Add devices to it.`,
  "note.waiting-for-account": "Waiting for a free account.",
  "recorder.no-point": 'A tap needs a "ref" or a "point".',
  "recorder.element-gone": "That element is no longer on the screen. Try again.",
  "recorder.not-a-field": "That element is not a field, so nothing can be typed into it.",
  "recorder.gone": "Nothing was done: the element has gone. Try again.",
  "recorder.moved": "Nothing was done: the element has moved. Try again.",
  "recorder.covered": "Nothing was done: the element is under something else. Try again.",
};
