export const explore = {
  "explore.outage": ({ outage }: { outage: string }) =>
    `The app may not be to blame for what followed this, so none of it is reported: ${outage}.`,
  "explore.only-writes":
    "The first screen has no control that only navigates, so nothing was tried. Allow writes to tap the others.",
  "explore.no-controls":
    "The first screen has no control that can be read and may be tapped, so nothing was tried.",
  "explore.no-time": "Time was up before anything was tried. Give it more.",
  "explore.stopped": "It was stopped before anything was tried.",
  "explore.model-dropped": ({ cause }: { cause: string }) => `It went on without the model. ${cause}`,
  "explore.setup-failed": ({ cause, step }: { cause: string; step?: string }) =>
    `The set-up did not pass${step === undefined ? "." : ` at: ${step}`}\n${cause}`,
  "finding.at-start": "at the start",
  "finding.after": ({ control, screen }: { control: string; screen: string }) =>
    `after "${control}" on "${screen}"`,
  "finding.crash": ({ when }: { when: string }) => `The app crashes ${when}.`,
  "finding.script-error": ({ when }: { when: string }) => `A script throws an error ${when}.`,
  "finding.error-page": ({ when }: { when: string }) => `An error page comes ${when}.`,
  "finding.blank": ({ when }: { when: string }) => `The screen stays blank ${when}.`,
  "finding.stuck": ({ screen }: { screen: string }) => `"${screen}" never finishes loading.`,
  "finding.dead": ({ control, screen }: { control: string; screen: string }) =>
    `"${control}" on "${screen}" does nothing.`,
  "finding.unlabelled": ({ screen, count }: { screen: string; count: number }) =>
    `${count === 1 ? `A control on "${screen}" is` : `${count} controls on "${screen}" are`} unlabelled.`,
  "finding.tiny": ({ screen, count }: { screen: string; count: number }) =>
    `${count === 1 ? `A control on "${screen}" is` : `${count} controls on "${screen}" are`} too small to tap with ease.`,
};
