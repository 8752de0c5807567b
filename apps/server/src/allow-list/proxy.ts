import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { Socks5Server } from "@pondwader/socks5-server";
import type { Gate } from "@tapproof/devices";
import { because } from "@tapproof/results";
import { asUnreachable, type Permit, pinnedTo, placeOf } from "./connect.ts";

const mostTroubles = 1_000;

function keyOf(host: string, port: number): string {
  return `${host.replace(/[[\]]/g, "")} ${port}`;
}

/**
 * The one way out for the server's browsers. It is a SOCKS proxy, which passes bytes on as they are: an HTTP
 * proxy would turn a lost connection into a status code, and the app would be blamed for it.
 */
export async function openProxy(permit: Permit): Promise<Gate & { close(): void }> {
  const admitted = new Set<string>();
  const troubles = new Map<string, ReturnType<Gate["trouble"]>>();
  const clients = new Set<Socket>();

  const tunnel = async (client: Socket, host: string, port: number): Promise<Socket> => {
    const addresses = admitted.has(keyOf(host, port)) ? [host] : await permit(host, port);
    const target = connect({ host, port, noDelay: true, ...pinnedTo(addresses) });
    if (client.destroyed) target.destroy();
    client.on("close", () => target.destroy());
    await once(target, "connect");
    return target;
  };

  const socks = new Socks5Server().setConnectionHandler(({ socket, destAddress, destPort }, answer) => {
    const client = socket as Socket;
    const key = keyOf(destAddress, destPort);
    tunnel(client, destAddress, destPort).then(
      (target) => {
        troubles.delete(key);
        answer("REQUEST_GRANTED");
        target.on("error", () => client.resetAndDestroy());
        client.pipe(target).pipe(client);
      },
      (error: unknown) => {
        const { blocked, reason } = asUnreachable(error, destAddress, destPort);
        const [oldest = ""] = troubles.keys();
        troubles.delete(troubles.size < mostTroubles ? key : oldest);
        troubles.set(key, { blocked, ...because(reason) });
        answer(blocked ? "CONNECTION_NOT_ALLOWED" : "HOST_UNREACHABLE");
      },
    );
  });

  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client.on("error", () => {}).on("close", () => clients.delete(client)));
    socks._handleConnection(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    proxy: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    trouble(url) {
      if (!URL.canParse(url)) return undefined;
      const { host, port } = placeOf(new URL(url));
      return troubles.get(keyOf(host, port));
    },
    admit(port) {
      const key = keyOf("127.0.0.1", port);
      admitted.add(key);
      return () => void admitted.delete(key);
    },
    close() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}
