const install = "Install Chrome or Chromium, or set TAPPROOF_BROWSER to the path of one.";

export const browser = {
  "browser.not-found": `No browser was found. ${install}`,
  "browser.not-started": ({ path, error }: { path: string; error: string }) =>
    `The browser at ${path} did not start (${error}). ${install}`,
  "browser.failed-trial":
    "The browser started, but could not read and picture a trial page. Update it, or set TAPPROOF_BROWSER to the path of another.",
  "browser.app-not-opened": ({ why }: { why: string }) =>
    `The app did not open: ${why}. Check the URL, and that the app is running.`,
  "browser.no-page": "No page is open. Reset the device with a URL first.",
  "browser.not-answering": ({ error }: { error: string }) =>
    `The browser stopped answering (${error}). Run the case again.`,
  "browser.page-killed":
    "The page's process was killed from outside, perhaps for want of memory. Run the case again.",
  "browser.closed": "The browser was closed or died during the case. Run the case again.",
  "browser.page-unreadable": ({ why }: { why: string }) =>
    `The page could not be read: ${why}. Test it with less data.`,
  "browser.too-many-elements": ({ most }: { most: number }) => `it has more than ${most} elements`,
  "browser.touches-late": ({ tookMs, withinMs }: { tookMs: number; withinMs: number }) =>
    `The touches took ${tookMs} ms to reach the page, and the step allows ${withinMs} ms. Allow more time, or run it on a machine that is less busy.`,
  "browser.bad-address": ({ target, onServer }: { target: string; onServer: boolean }) =>
    `${onServer ? "The server's" : "A"} browser cannot open "${target}". Give a URL that begins with http:// or https://, or a path such as /cart.`,
  "browser.no-notifications": "A browser has no notifications to open. Run this case on a phone.",
  // Incidents have no full stop, since they are also used as clauses.
  "incident.page-crashed": "The page crashed",
  "incident.page-not-responding": "The page stopped responding",
  "incident.page-not-loaded": ({ seconds }: { seconds: number }) =>
    `The page did not load within ${seconds} s`,
  "incident.page-not-opened": ({ url, error }: { url: string; error: string }) =>
    `${url} did not open (${error})`,
  "incident.tab-not-opened": "The page of a new tab did not open",
  "incident.http-status": ({ endpoint, status }: { endpoint: string; status: number }) =>
    `${endpoint} answered with HTTP ${status}`,
  "incident.no-answer": ({ endpoint, error }: { endpoint: string; error: string }) =>
    `${endpoint} got no answer (${error})`,
  "incident.blocked": ({ url, why }: { url: string; why: string }) => `${url} was blocked (${why})`,
  // What a page is waiting for, as it follows "Waited for".
  "pending.answer": ({ endpoint }: { endpoint: string }) => `the answer to ${endpoint}`,
  "pending.new-tab": "the answer to GET of a new tab's page",
  "pending.frame": "the answer to GET of a frame's page",
  "pending.picture": ({ url }: { url: string }) => `the picture at ${url}`,
  "pending.stream": ({ endpoint }: { endpoint: string }) => `data from ${endpoint}`,
  "pending.retry": "the app to try a refused request again",
};
