import { message } from "@tapproof/messages";
import { type Incident, incidentOf } from "@tapproof/protocol";
import type { BrowserContext, Request } from "playwright-core";
import { endpointOf } from "./work-report.ts";

function isOfTab(request: Request): boolean {
  if (!request.isNavigationRequest() || request.serviceWorker()) return false;
  try {
    return request.frame().parentFrame() === null;
  } catch {
    // A new tab has no frame until its first page has answered.
    return true;
  }
}

/** Tells of each HTTP 5xx answer. Only the context hears those of a new tab's first page, and of workers. */
export function reportServerErrors(context: BrowserContext, report: (incident: Incident) => void): void {
  context.on("response", (response) => {
    if (response.status() < 500) return;
    const request = response.request();
    if (request.url().endsWith("/favicon.ico")) return;
    const endpoint = endpointOf(request.method(), request.url());
    const cause = message("incident.http-status", { endpoint, status: response.status() });
    report(incidentOf(isOfTab(request) ? "error-page" : "server-error", cause));
  });
}
