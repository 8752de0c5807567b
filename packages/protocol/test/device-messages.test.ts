import { type Message, message, say, verbatim } from "@tapproof/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { deviceCause, incidentOf } from "../src/index.ts";

const displaced = incidentOf("displaced", message("incident.displaced", { front: "Dialer", app: "Shop" }));

test("what a device says can be worded in Chinese", () => {
  expect(displaced.message).toBe("Dialer came in front of Shop");
  expect(say(deviceCause(displaced), "zh")).toBe("Dialer 挡在了 Shop 前面");
});

test("a message that is missing, unknown, at odds with its English or too deep gives way to the English", () => {
  const deep = JSON.parse(`${"[".repeat(50)}${"]".repeat(50)}`);
  const causes: (Message | undefined)[] = [
    undefined,
    { code: "incident.of-a-later-release" },
    { code: "sentences", params: { parts: 1 } },
    message("incident.page-crashed"),
    { code: "incident.displaced", params: { ...displaced.cause?.params, deep } },
  ];
  for (const cause of causes)
    expect(deviceCause({ ...displaced, cause })).toEqual(verbatim(displaced.message));
});

test("whatever a device sends beside its English, the English stands", () => {
  const code = fc.constantFrom("verbatim", "sentences", "incident.displaced", "adb.not-ready", "constructor");
  const params = fc.dictionary(fc.constantFrom("text", "parts", "app", "state"), fc.jsonValue());
  fc.assert(
    fc.property(fc.string(), fc.record({ code, params }), (english, cause) => {
      expect(say(deviceCause({ message: english, cause }), "en")).toBe(english);
    }),
    { seed: 1 },
  );
});
