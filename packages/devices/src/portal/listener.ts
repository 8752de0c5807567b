import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { message } from "@tapproof/messages";
import { DeviceError, portalPath, type ResetMode, wireLimits } from "@tapproof/protocol";
import { WebSocketServer } from "ws";
import { PortalDevice } from "./device.ts";
import { type LinkTimes, PortalLink } from "./link.ts";

export interface ListenOptions extends LinkTimes {
  host: string;
  /** 0 takes any free one. */
  port: number;
  token: string;
  resetMode?: ResetMode;
  /** Told of each device that is turned away for its token. */
  onBadToken?: (address: string) => void;
}

export interface DeviceListener {
  /** Such as ws://127.0.0.1:7420/portal. */
  url: string;
  /** Waits for a device, and keeps others out until that one is closed. */
  device(signal: AbortSignal): Promise<PortalDevice>;
  /** Releases the device, and stops listening. */
  close(): Promise<void>;
}

const mostConnections = 64;

/** Digests are compared, since they are of one length whatever was sent. */
function bearsToken({ headers }: IncomingMessage, token: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  return given !== undefined && timingSafeEqual(digest(given), digest(token));
}

function statusFor(request: IncomingMessage, token: string): 101 | 401 | 404 {
  if (request.url?.split("?", 1)[0] !== portalPath) return 404;
  return bearsToken(request, token) ? 101 : 401;
}

function cannotListen(address: string, cause: NodeJS.ErrnoException): DeviceError {
  const reason =
    cause.code === "EADDRINUSE"
      ? message("link.port-in-use", { address })
      : message("link.cannot-listen", { address, error: cause.code ?? cause.message });
  return new DeviceError("unavailable", reason, { cause });
}

/** A server of its own for one token, and so for one device at a time. */
export async function listenForDevices(options: ListenOptions): Promise<DeviceListener> {
  const { host, port, token, resetMode = "relaunch", onBadToken } = options;
  const link = new PortalLink(options);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: wireLimits.textBytes });
  const server = createServer((_, response) => {
    response.writeHead(426, { "Content-Type": "text/plain; charset=utf-8", Upgrade: "websocket" });
    response.end("Tapproof is waiting for a phone here. Enter this address in the Tapproof Portal app.\n");
  });
  server.maxConnections = mostConnections;
  server.on("upgrade", (request, stream, head) => {
    const status = statusFor(request, token);
    if (status === 101) return sockets.handleUpgrade(request, stream, head, (socket) => link.accept(socket));
    if (status === 401) onBadToken?.(request.socket.remoteAddress ?? "");
    stream.on("error", () => stream.destroy());
    const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
    stream.end(reply, () => stream.destroy());
  });

  const name = isIPv6(host) ? `[${host}]` : host;
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    throw cannotListen(`${name}:${port}`, cause);
  });

  let held: PortalDevice | undefined;
  return {
    url: `ws://${name}:${(server.address() as AddressInfo).port}${portalPath}`,
    async device(signal) {
      held = await PortalDevice.hold(link, resetMode, signal);
      return held;
    },
    async close() {
      const stopped = new Promise((resolve) => server.close(resolve));
      if (link.isHeld) await held?.close();
      await link.close();
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await stopped;
    },
  };
}
