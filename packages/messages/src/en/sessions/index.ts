export const sessions = {
  "session.connect-again": "Connect again.",
  "session.ended": "The session has ended.",
  "session.ended-by": ({ name }: { name: string }) => `${name} ended the session.`,
  "session.not-started": "The session could not start.",
  "session.device-lost": ({ cause }: { cause: string }) => `The device is no longer this session's. ${cause}`,
  "session.unwatched": "Nobody was watching, so the device was given back.",
  "session.idle-minutes": ({ minutes }: { minutes: number }) =>
    `Nothing was done for ${minutes} minutes, so the device was given back.`,
  "session.idle-seconds": ({ seconds }: { seconds: number }) =>
    `Nothing was done for ${seconds} seconds, so the device was given back.`,
  "session.stopping": "Tapproof is stopping.",

  "session.nothing-open": "No app is open on this device. Give its address, and open it.",
  "session.no-address": "Nothing says which app to start. Give the suite a url or an app, or open one here.",
  "session.busy": "Steps are running on this device. Wait for them, or stop them.",
  "session.queue-full": ({ most }: { most: number }) =>
    `${most} commands are waiting for this device. Let it catch up.`,
  "session.step-cancelled": "The step was cancelled.",
  "session.run-stopped": "The run was stopped.",
  "session.too-many-steps": ({ most }: { most: number }) =>
    `A session takes ${most} steps. Save it, and start another.`,
  "session.up-to-and-only": 'Send "upTo" or "only", not both.',
  "session.no-such-step": ({ step, steps }: { step: number; steps: number }) =>
    `The case has no step ${step}. Steps count from 0, and it has ${steps}.`,
  "session.no-such-row": ({ row, rows }: { row: number; rows: number }) =>
    `The case has no data row ${row}. Rows count from 0, and it has ${rows}.`,
};
