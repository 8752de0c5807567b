import { lines, message, say } from "@tapproof/messages";
import { respelling, respellings, secretValue } from "@tapproof/testkit/respellings";
import fc from "fast-check";
import { expect, test } from "vitest";
import { maskData } from "../src/core/secrets/mask-data.ts";
import { Naming } from "../src/describe/naming.ts";
import { Secrets } from "../src/index.ts";

const masked = (variables, text) => new Secrets(variables, Object.keys(variables)).mask(text);

test("a secret is masked whole in every spelling, nothing else is, and masking twice changes nothing", () => {
  fc.assert(
    fc.property(secretValue, respelling, (password, how) => {
      const secrets = new Secrets({ password });
      const once = secrets.mask(`Got [${respellings[how](password)}] at 100%`);
      expect([once, secrets.mask(once)]).toEqual(Array(2).fill("Got [${password}] at 100%"));
    }),
    { seed: 15, numRuns: 3_000 },
  );
});

test.each([
  ["4111111111111111", "Card 4111 1111 1111 1111.", "Card ${s}."],
  ["Bbb2 p@ss/w0rd", "http://a.test/?k=Bbb2%20p@ss/w0rd&x=1", "http://a.test/?k=${s}&x=1"],
  ["737", "CVV 737, cvv%3D737, 安全码737。", "CVV ${s}, cvv%3D${s}, 安全码${s}。"],
  ["737", `Basic ${btoa("ada:737")} ${btoa("737")}`, "Basic ${s} ${s}"],
  ["a-long-token-value", '"A-LONG-TOK…" is shown', '"${s}…" is shown'],
  ["----", "a ---- b", "a ${s} b"],
  ["password", "Password: password", "Password: ${s}"],
])("%s is masked in %s", (s, text, expected) => {
  expect(masked({ s }, text)).toBe(expected);
});

test.each([
  ["737", "Order 17370, A737, $737.50, 7.37 and 10.737"],
  ["1234", "$12.34 at 12:34"],
  ["test", "A late start"],
  ["admin", "${admin_url}"],
  ["a", "Some words that decode to bytes: YWJj Yesterday Young"],
])("%s is not in %s", (s, text) => {
  expect(masked({ s }, text)).toBe(text);
});

test("of two secrets that differ only in case each keeps its own name, and two that overlap leave nothing", () => {
  expect(masked({ right: "Sprout123", wrong: "SPROUT123" }, "SPROUT123 Sprout123")).toBe("${wrong} ${right}");
  expect(masked({ a: "abcd1234", b: "1234wxyz" }, "(abcd1234wxyz)")).toBe("(${a})");
});

test("a cause is masked in its parameters, whatever their names, and never in its codes", () => {
  const inChinese = (password, cause) => say(maskData({ cause }, new Secrets({ password })).cause, "zh");
  const shown = (text) =>
    message("check.shown", { name: message("name.element", { text, role: message("role.button") }) });
  expect(inChinese("shown", shown("Pay"))).toBe("显示了“Pay”按钮。");
  expect(inChinese("button", shown("button"))).toBe("显示了“${password}”按钮。");
  expect(inChinese("hunter22", message("case.no-phone-for-role", { role: "hunter22" }))).toContain(
    "“${password}”",
  );
  expect(inChinese("4821", message("note.stepper", { value: 4821 }))).toBe("步进器的值是 ${password}。");
  const pieces = lines(shown("Pay"), message("hint.nearest", { texts: ["4111 1111", "2222 3333"] }));
  expect(inChinese("4111111122223333", pieces)).not.toMatch(/\d/);
});

test("a code in boxes is masked, and a keypad that happens to spell it is not", () => {
  const texts = (more) => {
    const nodes = [..."1234"].map((text, ref) => ({ ref, text, state: {}, ...more }));
    return new Secrets({ pin: "1234" })
      .maskScreen({ activity: "", trail: [], nodes })
      .nodes.map(({ text }) => text);
  };
  expect(texts({})).toEqual(["${pin}", "••••", "••••", "••••"]);
  expect(texts({ state: { clickable: true } })).toEqual([..."1234"]);
});

test("a recording names a respelled secret by its shape, which fits another value too", () => {
  const naming = (card) => new Naming("Pay", { card }, new Secrets({ card }, ["card"]));
  const named = naming("4111111111111111").name("Card 4111 1111 1111 1111");
  expect(named).toBe("Card ${card as #### #### #### ####}");
  expect(naming("5500000000000004").fill(named)).toBe("Card 5500 0000 0000 0004");
});

test("a goal gives back the very spelling that it had, so a password in the wrong case stays wrong", () => {
  const variables = { password: "sprout123" };
  const secrets = new Secrets(variables);
  const goal = secrets.maskGoal("Try SPROUT123, then sprout123");
  expect(goal).toBe("Try ${password as AAAAAA###}, then ${password}");
  expect(secrets.unmaskGoal(goal, variables)).toBe("Try SPROUT123, then ${password}");
});

test("long texts that nearly match everywhere are masked without blowing up", () => {
  const secrets = new Secrets({ token: `${"a".repeat(2_000)}b`, pin: "aa", otp: "a a a a a" });
  for (const unit of ["a", "%61", "aaaaaaaa…", "${", "\\"])
    expect(secrets.mask(`${unit.repeat(30_000)} aa`)).toMatch(/\$\{(pin|otp)\}$/);
});
