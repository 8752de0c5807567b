import { expect, test } from "vitest";
import { pictureOf } from "../src/ai/ask/pictures.ts";
import { Secrets } from "../src/core/secrets/secrets.ts";

const vision = { maxImages: 2, maxLongSide: 1568, sideMultiple: 28, coordinates: "pixels" };

async function picture(display, { frame = display, ...seeing } = {}) {
  const drawn = [];
  const imaging = { render: async (_, size, marks) => new Uint8Array(drawn.push({ size, marks })) };
  const shot = { frame: Promise.resolve(frame), screen: { ...display, nodes: [] }, caption: "" };
  const mark = {
    number: 1,
    bounds: { x: display.width / 2, y: 0, width: display.width / 2, height: display.height },
  };
  const made = await pictureOf(
    { secrets: new Secrets({}), services: { imaging } },
    { ...vision, ...seeing },
    shot,
    [mark],
  );
  return { made, ...drawn[0] };
}

test.each([
  [1080, 2400, 0],
  [2400, 1080, 90],
])(
  "a %i by %i display is resized before it is sent, and a point maps back onto it",
  async (width, height, rotation) => {
    const { made, size, marks } = await picture({ width, height, rotation });
    expect([size.width % 28, size.height % 28, Math.max(size.width, size.height)]).toEqual([0, 0, 924]);
    expect(size.width / size.height / (width / height)).toBeCloseTo(1, 0.8);
    expect(marks[0].box.x).toBeCloseTo(size.width / 2);
    expect(made.toScreen({ x: size.width / 4, y: size.height })).toEqual({ x: width / 4, y: height });
  },
);

test("a point in thousandths maps onto the display", async () => {
  const { made } = await picture({ width: 1080, height: 2400, rotation: 0 }, { coordinates: "thousandths" });
  expect(made.toScreen({ x: 500, y: 250 })).toEqual({ x: 540, y: 600 });
});

test("with no frame, or one from before the display turned, the model works from the tree", async () => {
  const upright = { width: 1080, height: 2400, rotation: 0 };
  expect((await picture(upright, { frame: null })).made).toBeUndefined();
  expect(
    (await picture({ width: 2400, height: 1080, rotation: 90 }, { frame: upright })).made,
  ).toBeUndefined();
});
