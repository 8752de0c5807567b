import type { HeldWrite, WriteGuard } from "@tapproof/protocol";
import type { Browser, BrowserContext, CDPSession } from "playwright-core";
import socketScript from "../page/socket-guard.ts?page-script";
import { site } from "../work-report.ts";
import { askBinding, askPath, withOwnSource } from "./names.ts";
import { messageReads, methodMeant, requestReads } from "./reading.ts";

interface Paused {
  requestId: string;
  resourceType: string;
  request: { method: string; url: string; headers: Record<string, string>; postData?: string };
  responseStatusCode?: number;
  responseErrorReason?: string;
  responseHeaders?: { name: string; value: string }[];
}

const socketGuard = withOwnSource(socketScript);
const mostUntaken = 1_000;

const isContentType = (name: string): boolean => name.toLowerCase() === "content-type";

/**
 * Holds back all that may change an app's server. It listens to the whole browser and not to a page, so it also sees
 * the requests of workers, of new tabs, and of pages that are closing.
 */
export class BrowserWriteGuard implements WriteGuard {
  holding = true;
  private held: HeldWrite[] = [];
  private readonly contexts = new Set<BrowserContext>();
  private listening: { browser: Browser; cdp: CDPSession } | undefined;
  private appSite = "";

  constructor(private readonly onEnd: () => void) {}

  /** Called with each new session, before it has a page. */
  async cover(browser: Browser, context: BrowserContext, app: string): Promise<void> {
    this.appSite = site(app);
    this.contexts.add(context);
    await context.exposeBinding(askBinding, (_, question: string) => this.maySend(question));
    await context.addInitScript(socketGuard);
    if (this.listening?.browser === browser) return;
    const cdp = await browser.newBrowserCDPSession();
    // Whatever could not be answered has lost its page.
    cdp.on("Fetch.requestPaused", (paused) => void this.answer(cdp, paused).catch(() => undefined));
    // A worker's own script is of the type "Other".
    await cdp.send("Fetch.enable", { patterns: [{}, { resourceType: "Other", requestStage: "Response" }] });
    this.listening = { browser, cdp };
  }

  take(): HeldWrite[] {
    return this.held.splice(0);
  }

  async closeApp(): Promise<void> {
    this.holding = true;
    await Promise.allSettled([...this.contexts].map((context) => context.close()));
    this.contexts.clear();
  }

  async end(): Promise<void> {
    await this.closeApp();
    await this.listening?.cdp.detach().catch(() => undefined);
    this.onEnd();
  }

  private hold(kind: string, url: string, awaited: boolean, toApi: boolean): void {
    // A query, or a user name in the address, may be a secret.
    const place = url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//");
    if (this.held.length < mostUntaken)
      this.held.push({
        request: `${kind} ${place}`.trim(),
        awaited,
        own: toApi || site(url) === this.appSite,
      });
  }

  private maySend(question: string): boolean {
    const { url, text } = JSON.parse(question);
    if (!this.holding || messageReads(String(text))) return true;
    this.hold(url ? "WebSocket" : "WebRTC", String(url), true, true);
    return false;
  }

  private answer(cdp: CDPSession, paused: Paused): Promise<unknown> {
    const { requestId, resourceType, request } = paused;
    if (paused.responseStatusCode || paused.responseErrorReason) return this.guardWorker(cdp, paused);
    const { url, headers, postData = "" } = request;
    const method = methodMeant(request.method, url, headers);
    if (method === "POST" && url.endsWith(askPath))
      return cdp.send("Fetch.fulfillRequest", {
        requestId,
        responseCode: 200,
        body: btoa(`${this.maySend(postData)}`),
      });
    const type = Object.entries(headers).find(([name]) => isContentType(name))?.[1] ?? "";
    if (!this.holding || requestReads(method, url, type, postData))
      return cdp.send("Fetch.continueRequest", { requestId });
    // A page cannot read the answer to a beacon.
    const awaited = resourceType !== "Ping" && resourceType !== "CSPViolationReport";
    this.hold(
      method,
      url,
      awaited,
      /json/i.test(type) || Object.keys(headers).some((name) => /^authorization$/i.test(name)),
    );
    // A form that is answered with "no content" leaves its page as it is.
    return resourceType === "Document"
      ? cdp.send("Fetch.fulfillRequest", { requestId, responseCode: 204 })
      : cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
  }

  private async guardWorker(cdp: CDPSession, paused: Paused): Promise<unknown> {
    const { requestId, responseStatusCode: responseCode = 0, responseHeaders = [] } = paused;
    const type = responseHeaders.find(({ name }) => isContentType(name))?.value ?? "";
    if (responseCode !== 200 || !/(java|ecma)script/i.test(type))
      return cdp.send("Fetch.continueRequest", { requestId });
    // A script that we have supplied has no address, so Chromium would keep its worker from the app's private hosts.
    const { origin } = new URL(paused.request.url);
    await Promise.allSettled(
      [...this.contexts].map((one) => one.grantPermissions(["local-network-access"], { origin })),
    );
    const { body, base64Encoded } = await cdp.send("Fetch.getResponseBody", { requestId });
    const script = Buffer.concat([
      Buffer.from(socketGuard),
      Buffer.from(body, base64Encoded ? "base64" : "utf8"),
    ]);
    return cdp.send("Fetch.fulfillRequest", {
      ...{ requestId, responseCode, body: script.toString("base64") },
      responseHeaders: responseHeaders.filter(({ name }) => !/^content-(length|encoding)$/i.test(name)),
    });
  }
}
