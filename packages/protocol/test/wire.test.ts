import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  actionSchema,
  decodeDeviceMessage,
  decodeFrame,
  decodeServerMessage,
  encodeFrame,
  nodeStateSchema,
  pairingLink,
  roleSchema,
  screenNodeSchema,
  wireLimits,
} from "../src/index.ts";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/wire/${name}.json`, import.meta.url), "utf8"));
const fromDevice = fixture("from-device");
const fromServer = fixture("from-server");
const frames = fixture("frames");
const bytesOf = (message) => Buffer.from(JSON.stringify(message));
const seeded = { seed: 20_240, numRuns: 300 };

const fullest = fromDevice.valid.find(({ name }) => name.includes("every role")).message;

function withNodes(parents) {
  const message = structuredClone(fullest);
  const { screen } = message.outcome.sighting;
  screen.nodes = parents.map((parent, ref) => ({ ...screen.nodes[0], ref, parent }));
  return bytesOf(message);
}

describe.each([
  ["a device", fromDevice, decodeDeviceMessage],
  ["the server", fromServer, decodeServerMessage],
])("from %s", (_, fixtures, decode) => {
  test.each(fixtures.valid)("$name is read whole", ({ message }) => {
    expect(decode(bytesOf(message))).toEqual({ kind: "message", message });
  });

  test.each(fixtures.extended)("$name", ({ message, readAs }) => {
    expect(decode(bytesOf(message))).toEqual({ kind: "message", message: readAs });
  });

  test.each(fixtures.ignored)("$name is ignored", ({ message }) => {
    expect(decode(bytesOf(message))).toEqual({ kind: "ignored" });
  });

  test.each(fixtures.invalid)("$name is invalid", ({ message }) => {
    expect(decode(bytesOf(message)).kind).toBe("invalid");
  });

  test("a message with any value in any place is judged without a throw, and what is read stays readable", () => {
    const damage = (value, [turn, ...turns], junk) => {
      const keys = typeof value === "object" ? Object.keys(value) : [];
      if (turn === undefined || keys.length === 0) return junk;
      const key = keys[turn % keys.length];
      return Object.assign(structuredClone(value), { [key]: damage(value[key], turns, junk) });
    };
    const messages = fc.constantFrom(...fixtures.valid.map(({ message }) => message));
    fc.assert(
      fc.property(messages, fc.array(fc.nat()), fc.jsonValue(), (message, turns, junk) => {
        const decoded = decode(bytesOf(damage(message, turns, junk)));
        if (decoded.kind === "message") expect(decode(bytesOf(decoded.message))).toEqual(decoded);
        if (decoded.kind === "invalid") expect(decoded.reason).not.toBe("");
      }),
      seeded,
    );
  });
});

test.each(fromServer.unsupported)("$name keeps its id, so that it can be answered", ({ message }) => {
  expect(decodeServerMessage(bytesOf(message))).toMatchObject({
    kind: "invalid",
    type: "request",
    id: "r-1",
  });
});

test("the fixtures cover every action, role, node field and state", () => {
  const { nodes } = fullest.outcome.sighting.screen;
  expect(new Set(fromServer.valid.flatMap(({ message }) => message.action?.kind ?? []))).toEqual(
    new Set(actionSchema.options.map((option) => option.shape.kind.value)),
  );
  expect(new Set(nodes.map((node) => node.role))).toEqual(new Set(roleSchema.options));
  // The engine or the browser sets those that are left out, and no phone sends them.
  expect(new Set(nodes.flatMap(Object.keys))).toEqual(
    new Set(Object.keys(screenNodeSchema.omit({ interim: true }).shape)),
  );
  const notFromPhones = { drawn: true, unsure: true, rtl: true, mixed: true, broken: true, hovered: true };
  expect(new Set(nodes.flatMap((node) => Object.keys(node.state)))).toEqual(
    new Set(Object.keys(nodeStateSchema.omit(notFromPhones).shape)),
  );
});

test("a screen is read exactly when each parent comes before its children", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(3), { nil: undefined, freq: 2 }), { maxLength: 6 }), (parents) => {
      const isTree = parents.every((parent, ref) => parent === undefined || parent < ref);
      expect(decodeDeviceMessage(withNodes(parents)).kind).toBe(isTree ? "message" : "invalid");
    }),
    seeded,
  );
});

test("a screen may reach the limits of depth and size, and not pass them", () => {
  const chain = (length) => withNodes(Array.from({ length }, (_, ref) => (ref ? ref - 1 : undefined)));
  const flat = (length) => withNodes(Array.from({ length }));
  expect(decodeDeviceMessage(chain(wireLimits.depth)).kind).toBe("message");
  expect(decodeDeviceMessage(chain(wireLimits.depth + 1))).toMatchObject({
    reason: expect.stringContaining("512 deep"),
  });
  expect(decodeDeviceMessage(flat(wireLimits.nodes)).kind).toBe("message");
  expect(decodeDeviceMessage(flat(wireLimits.nodes + 1))).toMatchObject({
    id: "r-1",
    reason: expect.stringContaining("20000"),
  });
});

test("text that is too long, nested without end or not JSON is invalid", () => {
  const long = { type: "no-frame", frame: 1, reason: "x".repeat(wireLimits.textBytes) };
  const nested = `{"type":"result","id":"r-1","outcome":${"[".repeat(200_000)}${"]".repeat(200_000)}}`;
  for (const bytes of [bytesOf(long), Buffer.from(nested), Buffer.from("{"), Buffer.from([0xff])]) {
    expect(decodeDeviceMessage(bytes).kind).toBe("invalid");
  }
});

describe("a frame", () => {
  test.each(frames.valid)("in $name is written and read as in the fixture", ({ header, imageHex, hex }) => {
    const { frame: number, ...rest } = header;
    const message = { number, frame: { image: Buffer.from(imageHex, "hex"), ...rest } };
    expect(Buffer.from(encodeFrame(message)).toString("hex")).toBe(hex);
    expect(decodeFrame(Buffer.from(hex, "hex"))).toEqual({ kind: "message", message });
  });

  test.each(frames.invalid)("is invalid: $name", ({ hex }) => {
    expect(decodeFrame(Buffer.from(hex, "hex")).kind).toBe("invalid");
  });

  test("comes back as it was sent, up to the cap", () => {
    const side = fc.integer({ min: 1, max: wireLimits.frameSide });
    const frame = fc.record({
      image: fc.uint8Array().map((rest) => Uint8Array.of(0xff, 0xd8, ...rest)),
      width: side,
      height: side,
      rotation: fc.constantFrom(0, 90, 180, 270),
      atMs: fc.integer(),
    });
    fc.assert(
      fc.property(fc.record({ number: fc.nat(), frame }), (message) => {
        expect(decodeFrame(encodeFrame(message))).toEqual({ kind: "message", message });
      }),
      seeded,
    );
    const large = Buffer.concat([
      Buffer.from(frames.valid[0].hex, "hex"),
      Buffer.alloc(wireLimits.binaryBytes),
    ]);
    expect(decodeFrame(large).kind).toBe("invalid");
  });
});

test("a pairing link carries any address and token", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.string(), (server, token) => {
      expect(Object.fromEntries(new URL(pairingLink(server, token)).searchParams)).toEqual({ server, token });
    }),
    seeded,
  );
});
