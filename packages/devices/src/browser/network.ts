import { message } from "@tapproof/messages";
import { type Incident, incidentOf } from "@tapproof/protocol";
import type { DevTools } from "./frame-session.ts";
import type { FrameTree } from "./frame-tree.ts";
import type { Gate } from "./gate.ts";
import type { PageFrame } from "./page-frame.ts";
import type { Work } from "./work.ts";
import { endpointOf, site } from "./work-report.ts";

/** A page's script tells of the requests that it makes, with their causes. These are the browser's own. */
const loadedTypes = ["Document", "Script", "Stylesheet"];
const neededTypes = [...loadedTypes, "XHR", "Fetch"];
/** The request got no answer at all. A refusal by the page's own rules, such as CORS, is the app's doing. */
const outage =
  /ERR_(CONNECTION|NAME|INTERNET|NETWORK|ADDRESS|TIMED|EMPTY|PROXY|TUNNEL|CERT|SSL|SOCKET|SOCKS|UNSAFE_PORT)/;

export interface NetworkListener {
  work: Work;
  gate: Gate | undefined;
  pageUrl(): string;
  incident(incident: Incident): void;
  workChanged(): void;
}

interface Request {
  url: string;
  endpoint: string;
  frame: PageFrame;
  /** Apps get by without their trackers and advertisers, so only the app's own site can be an outage. */
  own: boolean;
  isPage: boolean;
}

/** A frame that is not drawn is a tracker's. Its first requests may begin before that is known, so it is asked again as each ends. */
const isDrawn = ({ parent, embed }: PageFrame): boolean => !parent || embed !== undefined;

/** Follows the page and the drawn frames of one session. Call the returned function when that has ended. */
export function followNetwork(cdp: DevTools, frames: FrameTree, listener: NetworkListener): () => void {
  const { work } = listener;
  const open = new Map<string, Request>();
  cdp.on("Network.requestWillBeSent", ({ requestId, loaderId, request, type = "", frameId, documentURL }) => {
    const { method, url } = request;
    const frame = frames.withId(frameId);
    // A worker's script has no loader, and its end is told only to the worker.
    if (!frame || !loaderId || !neededTypes.includes(type) || !url.startsWith("http")) return;
    // A frame's own page is waited for only while it is in view. A form may be posted into any frame, drawn or not.
    const isPage = type === "Document";
    if (frame.parent && isPage && method === "GET") return;
    const ownSites = [listener.pageUrl(), frame.parent && !isPage ? documentURL : ""].map(site);
    const endpoint = endpointOf(method, url);
    const own = (isPage && !frame.parent) || ownSites.includes(site(url));
    open.set(requestId, { url, endpoint, frame, own, isPage });
    if (!loadedTypes.includes(type) || !(isPage || isDrawn(frame))) return;
    work.started(requestId, endpoint, Date.now());
    listener.workChanged();
  });
  const end = (requestId: string, error?: string): void => {
    const request = open.get(requestId);
    if (!request) return;
    open.delete(requestId);
    work.ended(requestId, Date.now());
    if (request.own && (request.isPage || isDrawn(request.frame)) && error && outage.test(error)) {
      const cause = (error.includes("SOCKS") && listener.gate?.trouble(request.url)?.cause) || error;
      listener.incident(
        incidentOf("network", message("incident.no-answer", { endpoint: request.endpoint, error: cause })),
      );
    }
    listener.workChanged();
  };
  cdp.on("Network.loadingFinished", ({ requestId }) => end(requestId));
  cdp.on("Network.loadingFailed", ({ requestId, errorText }) => end(requestId, errorText));
  cdp.on("Network.responseReceived", ({ requestId, type, response: { status } }) => {
    if (open.has(requestId) && type === "Document" && status >= 400) work.noteFailure(Date.now(), Date.now());
  });
  // The requests of a frame or a tab that has gone are never reported as ended.
  const abandon = (gone?: string): void => {
    for (const [requestId, { frame }] of open) if (frame.id === (gone ?? frame.id)) end(requestId);
  };
  cdp.on("Page.frameDetached", ({ frameId }) => abandon(frameId));
  cdp.on("Page.frameNavigated", ({ frame }) => frame.parentId && abandon(frame.id));
  return () => abandon();
}
