import { expect, test } from "vitest";
import { hasStrayLetter } from "../src/ocr/strays.ts";

const [width, height] = [200, 80];
const line = { x: 80, y: 30, width: 40, height: 20 };
const white = [255, 255, 255];

/** A white line on blue, and a mark beside it. */
function pictureWith(mark, colour) {
  const data = Uint8Array.from({ length: width * height * 3 }, (_, at) => [40, 90, 200][at % 3]);
  for (const [box, ink] of [
    [line, white],
    [mark, colour],
  ])
    for (let y = box.y; y < box.y + box.height; y++)
      for (let x = box.x; x < box.x + box.width; x++) data.set(ink, (y * width + x) * 3);
  return { data, width, height };
}

test.for([
  ["a letter just before it", { x: 62, y: 30, width: 14, height: 20 }, white, true],
  ["a small letter after a space", { x: 130, y: 38, width: 10, height: 12 }, white, true],
  ["an icon of another colour", { x: 56, y: 30, width: 20, height: 20 }, [230, 160, 0], false],
  ["the page around its button", { x: 0, y: 0, width: 70, height }, white, false],
  ["another label further off", { x: 150, y: 30, width: 30, height: 20 }, white, false],
])("whether a line may have lost a letter, with %s", ([, mark, colour, stray]) => {
  expect(hasStrayLetter(pictureWith(mark, colour), line, { x: 90, y: 40 })).toBe(stray);
});
