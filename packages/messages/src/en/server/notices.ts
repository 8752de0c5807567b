export const notices = {
  "notice.status": ({
    status,
    isNew,
  }: {
    status: "passed" | "failed" | "error" | "cancelled";
    isNew?: boolean;
  }) =>
    `${{ passed: "Passed", failed: "Failed", error: "Error", cancelled: "Cancelled" }[status]}${isNew ? " (new)" : ""}`,
  "notice.project": ({ name }: { name: string }) => `Project: ${name}`,
  "notice.schedule": ({ name }: { name: string }) => `Schedule: ${name}`,
  "notice.started-by": ({ name }: { name: string }) => `Started by: ${name}`,
  "notice.counts": ({ passed, failed, error }: { passed: number; failed: number; error: number }) =>
    `Passed ${passed} · Failed ${failed} · Error ${error}`,
  "notice.flaky": ({ count }: { count: number }) => `Flaky ${count}`,
  "notice.quarantined": ({ count }: { count: number }) => `Quarantined ${count}`,
  "notice.skipped": ({ count }: { count: number }) => `Skipped ${count}`,
  "notice.manual": ({ count }: { count: number }) => `To do by hand ${count}`,
  "notice.took": ({ minutes, seconds }: { minutes: number; seconds: number }) =>
    minutes ? `${minutes} min ${seconds} s` : `${seconds} s`,
  "notice.since": ({ number, broken, fixed }: { number: number; broken: number; fixed: number }) =>
    `Since #${number}: ${broken} newly not passing, ${fixed} fixed`,
  "notice.healed": ({ count }: { count: number }) => `Healed steps: ${count}. Check them under Review.`,
  "notice.what-error-means": "An error means that Tapproof could not tell. It is not a verdict on the app.",
  "notice.schedule-skipped": "Schedule skipped",
  "notice.schedule-missed": "Schedule missed",
  "notice.schedule-refused": "Schedule could not start",
  "notice.still-running": "Its last run was still going.",
  "notice.server-was-down": ({ times }: { times: number }) => `No server was up at ${times} of its times.`,
  "notice.test": "Test message",
  "notice.test-body": "News of this project's runs will come here.",
};
