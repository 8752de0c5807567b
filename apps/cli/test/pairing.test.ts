import { chmodSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reachableUrls } from "@tapproof/devices";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { readPhoneFlags, readServerUrl } from "../src/phone/flags.ts";
import { loadPairing } from "../src/phone/pairing-file.ts";

test.each([
  ["https://tapproof.example", "wss://tapproof.example/portal"],
  [" HTTP://tapproof.example:8080/ ", "ws://tapproof.example:8080/portal"],
  ["wss://tapproof.example/team/portal/", "wss://tapproof.example/team/portal"],
  ["https://tapproof.example/team#runs", "wss://tapproof.example/team/portal"],
  ["192.168.1.20：7420", "ws://192.168.1.20:7420/portal"],
  ["[::1]:7420", "ws://[::1]:7420/portal"],
])("the server %j is at %s", (given, url) => {
  expect(readServerUrl("--server", given)).toBe(url);
});

test.each([
  "",
  "tapproof.example:80",
  "tapproof://pair?token=secret",
  "https://a:secret@b.example",
  "https://b.example/?token=secret",
])("the server %j is refused without being repeated", (given) => {
  expect(() => readServerUrl("--server", given)).toThrow(/^--server (?!.*secret)/s);
});

test.each([
  [undefined, "0.0.0.0", undefined],
  ["9000", "0.0.0.0", 9000],
  [":9000", "0.0.0.0", 9000],
  ["localhost", "localhost", undefined],
  ["127.0.0.1:0", "127.0.0.1", 0],
  ["[::1]:9000", "::1", 9000],
])("--listen %s means host %s, port %s", (listen, host, port) => {
  const settings = readPhoneFlags({ phone: true, listen });
  expect([settings.host, settings.port]).toEqual([host, port]);
});

test.each([
  [{ listen: "127.0.0.1:0" }, "--listen is only for a phone"],
  [{ reset: "clear" }, "Add --phone"],
  [{ appium: "http://grid", adb: "A1" }, "both say where to run"],
  [{ adb: "A1", capabilities: "caps.json" }, "goes with --appium, and not with --adb"],
  [{ phone: true, listen: "" }, "is not HOST:PORT"],
  [{ phone: true, listen: "localhost:70000" }, "is not HOST:PORT"],
  [{ phone: true, listen: "http://localhost:80" }, "is not HOST:PORT"],
  [{ phone: true, reset: "wipe" }, "give relaunch or clear"],
  [{ phone: true, wait: "0" }, '--wait "0": give seconds'],
  [{ phone: true, app: "com.shop", url: "shop://cart" }, "Give only one"],
])("%j is refused", (flags, words) => {
  expect(() => readPhoneFlags(flags)).toThrow(words);
});

test("a phone is pointed at the local network before a container's or a VPN's, and never at 0.0.0.0", () => {
  const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
  const lo = [v4("127.0.0.1", true)];
  const interfaces = {
    lo,
    docker0: [v4("172.17.0.1")],
    eth0: [v4("169.254.3.4")],
    utun3: [v4("100.64.0.2")],
    wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.1.20")],
  };
  expect(reachableUrls("ws://0.0.0.0:7420/portal", interfaces)).toEqual(
    ["192.168.1.20", "172.17.0.1", "100.64.0.2"].map((host) => `ws://${host}:7420/portal`),
  );
  expect(reachableUrls("ws://[::]:7420/portal", { lo })).toEqual(["ws://127.0.0.1:7420/portal"]);
  expect(reachableUrls("ws://10.0.0.5:7420/portal", interfaces)).toEqual(["ws://10.0.0.5:7420/portal"]);
});

test("each data folder keeps a token of its own, for its owner's eyes only", async () => {
  const data = join(scratchFolder(), "new");
  const first = await loadPairing(data);
  expect(first).toEqual({ token: expect.stringMatching(/^[\da-f]{32}$/), port: 7420 });
  chmodSync(join(data, "pairing.json"), 0o644);
  expect(await loadPairing(data)).toEqual(first);
  expect(statSync(join(data, "pairing.json")).mode & 0o777).toBe(0o600);
  expect((await loadPairing(scratchFolder())).token).not.toBe(first.token);
});

test.each(["", "{", '{ "token": "short", "port": 7420 }'])(
  "a pairing file that holds %j is reported, not replaced",
  async (text) => {
    const data = scratchFolder();
    writeFileSync(join(data, "pairing.json"), text);
    await expect(loadPairing(data)).rejects.toThrow(/pairing.json does not hold.*\n.*Delete it/);
  },
);
