import sharp from "sharp";
import { expect } from "vitest";
import { counting, lab, phoneTest, run, shown, tapsOn } from "./portal.ts";

phoneTest("the Kotlin core runs a suite: a toast is caught, and a wrong total and a crash fail", async () => {
  const { phone: startPhone, device: connected } = await lab();
  const phone = startPhone();
  const device = await connected();
  await device.check(AbortSignal.timeout(30_000));
  const traces = [];
  const signIn = (password) => ['在"Name"输入"李雷"', `Type "${password}" into "Password"`, 'Tap "Sign in"'];
  const { cases } = await run(
    device,
    [
      { name: "Toast", steps: [...signIn("guess"), shown("Wrong password")] },
      { name: "Wrong total", steps: ['Tap "Details"', shown("Total: 31")] },
      { name: "Crash", steps: ['Tap "Crash"', { expect: '"Error" is not shown' }] },
      { name: "After the crash", steps: [...signIn("secret"), shown("Welcome, 李雷")] },
    ],
    { settings: { timeoutMs: 2_000 }, onEvent: (event) => event.trace && traces.push(event.trace) },
  );

  expect(cases).toMatchObject([
    { status: "passed", reset: "relaunched" },
    { status: "failed", reason: expect.stringContaining("Total: 30") },
    { status: "failed", reason: expect.stringContaining("Demo keeps stopping") },
    { status: "passed" },
  ]);
  expect(traces.flatMap(({ transients }) => transients)).toContainEqual(
    expect.objectContaining({ text: "Wrong password", notice: true }),
  );
  expect(JSON.stringify(traces.map(({ screen }) => screen))).not.toMatch(/guess|secret/);
  const { image, width, height } = await traces.at(-1).frames.b;
  expect(await sharp(image).metadata()).toMatchObject({ format: "jpeg", width, height });

  await device.close();
  await phone.said(/^driving false, inputs [1-9]\d*, awake false/);
  expect(phone.lines.join("\n")).not.toContain("the-token");
});

phoneTest("an action and its expectation cost one round trip, and so does a far row", async () => {
  const { network, phone: startPhone, device: connected } = await lab();
  const phone = startPhone();
  const device = await connected();
  const ops = [];
  network.fateOf = ({ op }) => {
    if (op) ops.push(op);
    return "pass";
  };
  // The watch after the last step is a cost of the case, not of a step.
  const unwatched = { settings: { watchMs: 0 } };
  const { status } = await run(device, [{ name: "Count", steps: counting(3) }], unwatched);
  expect({ status, ops }).toEqual({ status: "passed", ops: ["reset", "act", "act", "act"] });
  ops.length = 0;
  const far = await run(
    device,
    [{ name: "Far", steps: ['Tap "Long list"', 'Scroll to "Row 60"', shown("Row 60")] }],
    unwatched,
  );
  expect([far.status, ops]).toEqual(["passed", ["reset", "act", "act"]]);
  expect(await tapsOn(phone, device)).toBe(3);
});

phoneTest("the keyboard is closed when it covers a target, and proves nothing absent", async () => {
  const { phone: startPhone, device: connected } = await lab();
  startPhone();
  const { cases } = await run(
    await connected(),
    [
      { name: "Tap", steps: ['Tap "Name"', 'Tap "Bottom"', shown("Reached the bottom")] },
      { name: "Absence", steps: ['Tap "Name"', { expect: '"Bottom" is not shown' }] },
    ],
    { settings: { timeoutMs: 500 } },
  );
  expect(cases).toMatchObject([
    { status: "passed" },
    { status: "failed", reason: expect.stringContaining("under the keyboard") },
  ]);
});
