import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** One WebSocket frame on its way. Neither end splits a message into several. */
export interface Packet {
  from: "phone" | "server";
  /** On the wire, with its framing. */
  bytes: number;
  type: "hello" | "welcome" | "request" | "cancel" | "result" | "no-frame" | "frame" | "control";
  id?: string;
  op?: string;
}

export type Fate = "pass" | "lose" | { cutAfterBytes: number };

/** A TCP proxy on loopback, between a phone and a server, that can delay, lose and cut what passes. */
export interface Network {
  url: string;
  connections: number;
  oneWayMs: number;
  fateOf(packet: Packet): Fate;
  /** Told which end hung up first. */
  onHangUp(by: Packet["from"]): void;
  close(): void;
}

const opcodes = { text: 1, binary: 2 };

/** The first frame of `data`, once all of it is there (RFC 6455, section 5.2). */
function firstPacket(data: Buffer, from: Packet["from"]): Packet | undefined {
  if (data.length < 2) return undefined;
  const short = data.readUInt8(1) & 0x7f;
  const masked = from === "phone";
  const start = (short === 127 ? 10 : short === 126 ? 4 : 2) + (masked ? 4 : 0);
  if (data.length < start) return undefined;
  const length =
    short === 127 ? Number(data.readBigUInt64BE(2)) : short === 126 ? data.readUInt16BE(2) : short;
  const bytes = start + length;
  if (data.length < bytes) return undefined;
  const opcode = data.readUInt8(0) & 0x0f;
  if (opcode !== opcodes.text) return { from, bytes, type: opcode === opcodes.binary ? "frame" : "control" };
  const payload = data
    .subarray(start, bytes)
    .map((byte, index) => (masked ? byte ^ data.readUInt8(start - 4 + (index % 4)) : byte));
  const { type, id, op } = JSON.parse(new TextDecoder().decode(payload));
  return { from, bytes, type, id, op };
}

export async function openNetwork(serverUrl: string): Promise<Network> {
  const sockets = new Set<Socket>();

  function relay(phone: Socket): void {
    const server = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    let over = false;
    network.connections++;

    // Timers of one length fire in the order they were set, so nothing overtakes.
    const later = (work: () => void): void => {
      if (network.oneWayMs > 0) setTimeout(work, network.oneWayMs);
      else work();
    };

    function cut(): void {
      over = true;
      for (const socket of [phone, server]) later(() => socket.end());
    }

    function carry(from: Packet["from"], source: Socket, sink: Socket): void {
      let waiting = Buffer.alloc(0);
      let upgraded = false;
      const take = (bytes: number, delivered = bytes): void => {
        const part = waiting.subarray(0, delivered);
        waiting = waiting.subarray(bytes);
        if (delivered > 0) later(() => sink.write(part));
      };
      sockets.add(source.setNoDelay());
      source.on("error", () => source.destroy());
      source.on("close", () => {
        sockets.delete(source);
        if (!over) network.onHangUp(from);
        cut();
      });
      source.on("data", (chunk) => {
        waiting = Buffer.concat([waiting, chunk]);
        if (!upgraded) {
          const headEnd = waiting.indexOf("\r\n\r\n");
          if (headEnd < 0) return;
          upgraded = true;
          take(headEnd + 4);
        }
        while (!over) {
          const packet = firstPacket(waiting, from);
          if (!packet) return;
          const fate = network.fateOf(packet);
          if (typeof fate === "string") take(packet.bytes, fate === "pass" ? packet.bytes : 0);
          else {
            take(packet.bytes, fate.cutAfterBytes);
            cut();
          }
        }
      });
    }

    carry("phone", phone, server);
    carry("server", server, phone);
  }

  const proxy = createServer(relay);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const network: Network = {
    url: `ws://127.0.0.1:${(proxy.address() as AddressInfo).port}/portal`,
    connections: 0,
    oneWayMs: 0,
    fateOf: () => "pass",
    onHangUp: () => {},
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return network;
}
