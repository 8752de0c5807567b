import { expect, test } from "vitest";
import { FrameRedactor, Secrets } from "../src/index.ts";

const frame = { image: new Uint8Array([1]), width: 200, height: 400, rotation: 0, atMs: 0 };
const node = (y, words) => ({ bounds: { x: 10, y, width: 100, height: 20 }, state: {}, ...words });
const toast = (change, text) => ({ change, text, atMs: 0, notice: true });

/** Gives what each of the two frames became: "kept", "withheld", or the top of each painted box. */
function redacting() {
  const clock = { now: 0 };
  const cover = async (_, boxes) => boxes.map(({ y }) => y);
  const redactor = new FrameRedactor(
    new Secrets({ pin: "4821", token: "ab12cd34" }),
    { cover },
    () => clock.now,
  );
  const see = async (nodes, { screen = {}, ...more } = {}) => {
    const taken = Promise.resolve({ ...frame, image: new Uint8Array([1]) });
    const base = {
      activity: "http://app/",
      trail: [],
      width: 400,
      height: 800,
      rotation: 0,
      nodes,
      ...screen,
    };
    const seen = {
      screen: base,
      transients: [],
      elapsedMs: 0,
      settled: true,
      frames: { a: taken, b: taken },
    };
    redactor.see({ ...seen, ...more }, true);
    const { a, b } = redactor.framesToKeep();
    return [await a, await b].map((made) =>
      !made ? "withheld" : Array.isArray(made.image) ? made.image : "kept",
    );
  };
  return { see, clock, redactor };
}

test("a secret is painted over wherever the tree places it, however the app sets it out", async () => {
  const { see } = redacting();
  expect(await see([node(24, { text: "Hello" }), node(900, { text: "4821" })])).toEqual(["kept", "kept"]);
  expect(await see([node(24, { value: "4821" }), node(64, { text: "Key: AB12-CD34" })])).toEqual([
    "withheld",
    [10, 30],
  ]);
  const boxes = [..."48210"].map((value, index) => node(4 + 20 * index, { value }));
  expect((await see(boxes))[1]).toEqual([0, 10, 20, 30]);
  expect(await see([node(24, { text: "Next page" })])).toEqual(["withheld", "kept"]);
  const password = [node(24, { value: "••••", state: { password: true } })];
  expect((await see(password))[1]).toBe("kept");
  expect((await see(password, { screen: { activity: "com.shop/.Main" } }))[1]).toEqual([10]);
});

test("a frame is withheld while a secret's place is unknown", async () => {
  const { see, clock } = redacting();
  const field = [node(24, { value: "4821", state: { focused: true } })];
  expect((await see(field, { settled: false }))[1]).toBe("withheld");
  expect((await see(field, { screen: { keyboard: true } }))[1]).toBe("withheld");
  expect((await see(field, { screen: { rotation: 90 } }))[1]).toBe("withheld");
  await see([]);
  expect(await see([], { transients: [toast("came", "PIN 4821"), toast("went", "PIN 4821")] })).toEqual([
    "withheld",
    "kept",
  ]);
  expect(await see([], { transients: [toast("came", "PIN 4821")] })).toEqual(["withheld", "withheld"]);
  clock.now = 3_000;
  expect(await see([])).toEqual(["withheld", "withheld"]);
  clock.now = 4_001;
  expect(await see([])).toEqual(["kept", "kept"]);
});

test("a canvas is kept only as far as it was read, though a verdict is reached on all of it", async () => {
  const { see, redactor } = redacting();
  const canvas = (height, state = {}) => ({
    role: "surface",
    bounds: { x: 0, y: 4, width: 400, height },
    state,
  });
  const drawn = (y, more) => node(y, { state: { drawn: true }, ...more });
  expect(await see([canvas(20)])).toEqual(["withheld", [0]]);
  expect(await see([canvas(790)])).toEqual(["withheld", "withheld"]);
  expect((await redactor.frames().b).image).toEqual(frame.image);
  const illegible = drawn(104, { role: "image", state: { drawn: true, unsure: true } });
  const read = [
    canvas(790, { drawn: true }),
    drawn(24, { text: "Hello" }),
    drawn(64, { text: "4821" }),
    illegible,
  ];
  expect(await see(read)).toEqual(["withheld", [30, 50]]);
});
