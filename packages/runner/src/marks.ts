import type { Mark } from "@tapproof/engine";
import { area, intersect, type Rect } from "@tapproof/protocol";

type Size = Pick<Rect, "width" | "height">;

export interface PlacedMark extends Mark {
  badge: Rect;
}

const magenta = "#e000e0";

/** Strokes on a 6 by 10 grid. Text would need a font, and a server may have none. */
const glyphs: Record<string, string> = {
  "#": "M2.2 1 1.2 9M4.8 1 3.8 9M.2 3.5H6M0 6.5H5.8",
  0: "M3 0C-.7 0-.7 10 3 10S6.7 0 3 0Z",
  1: "M1 2 3.4 0V10M1 10H5.6",
  2: "M.4 2.2C1-1 6.6-.6 5.4 3.6 4.8 5.4 2 7.8.4 10H5.8",
  3: "M.5 1.2C3-1.4 8.4 2.6 2.6 4.7 8.6 5.6 4.4 12.4.3 8.9",
  4: "M4.4 10V0L0 7H6",
  5: "M5.4 0H1.2L.7 4.4C7.8 1.8 6.8 13 .4 9.2",
  6: "M4.8.2C-1-.6-.8 10 3 10S6.6 1.4.5 5.6",
  7: "M.2 0H5.8L2 10",
  8: "M3 4.6C-.2 3.8 0 0 3 0S6.2 3.8 3 4.6C-.8 5.4-.4 10 3 10S6.8 5.4 3 4.6Z",
  9: "M1.2 9.8C7 10.6 6.8 0 3 0S-.6 8.6 5.5 4.4",
};
const advance = 8.5;
const badgeHeight = 15;
const padding = 2.5;

const labelOf = (mark: Mark): string => `#${mark.number}`;

/** An SVG of exactly this size: a dashed outline around each box, and its number on a tag. */
export function drawMarks(marks: Mark[], size: Size): string {
  const placed = placeMarks(marks, size);
  const outlines = placed.map(
    ({ box }) =>
      `<rect x="${box.x + 0.5}" y="${box.y + 0.5}" width="${box.width - 1}" height="${box.height - 1}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
<g fill="none" stroke="${magenta}" stroke-dasharray="5 2">${outlines.join("")}</g>
${placed.map(drawBadge).join("")}</svg>`;
}

function drawBadge(mark: PlacedMark): string {
  const { x, y, width, height } = mark.badge;
  const strokes = [...labelOf(mark)].map(
    (glyph, index) =>
      `<path transform="translate(${padding + index * advance} ${padding})" d="${glyphs[glyph]}"/>`,
  );
  return `<g transform="translate(${x} ${y}) scale(${height / badgeHeight})">
<rect width="${(width * badgeHeight) / height}" height="${badgeHeight}" fill="${magenta}"/>
<g fill="none" stroke="#fff" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">${strokes.join("")}</g></g>`;
}

/** Clips each box to the image, and gives its tag the first place on its edge that no other tag has. */
export function placeMarks(marks: Mark[], size: Size): PlacedMark[] {
  const scale = Math.max(0.9, Math.min(size.width, size.height) / 450);
  const whole = { x: 0, y: 0, ...size };
  const visible = marks
    .map((mark) => ({ ...mark, box: intersect(rounded(mark.box), whole) }))
    .filter(({ box }) => area(box) > 0)
    // Small boxes choose first: they have the fewest places.
    .sort((a, b) => area(a.box) - area(b.box));

  const placed: PlacedMark[] = [];
  for (const mark of visible) {
    const width = Math.round((labelOf(mark).length * advance + padding) * scale);
    const height = Math.round(badgeHeight * scale);
    // A tag on a box that is hardly larger than itself would hide what the box shows.
    const small = visible.filter(({ box }) => area(box) < 6 * width * height).map(({ box }) => box);
    const cost = (badge: Rect): number =>
      placed.reduce((sum, other) => sum + 100 * area(intersect(badge, other.badge)), 0) +
      small.reduce((sum, box) => sum + area(intersect(badge, box)), 0);
    const best = placesAround(mark.box, { width, height })
      .map((place) => keptInside(place, size))
      .map((badge) => ({ badge, cost: cost(badge) }))
      .reduce((first, next) => (next.cost < first.cost ? next : first));
    placed.push({ ...mark, badge: best.badge });
  }
  return placed;
}

/** Best first. Inside a corner there is no doubt whose tag it is, but only a roomy box has a blank one. */
function placesAround(box: Rect, badge: Size): Rect[] {
  const columns = [box.x, box.x + box.width - badge.width];
  const bottom = box.y + box.height;
  const row = (y: number): Rect[] => columns.map((x) => ({ x, y, ...badge }));
  const inside = [...row(box.y), ...row(bottom - badge.height)];
  const beside = [box.x - badge.width, box.x + box.width].map((x) => ({ x, y: box.y, ...badge }));
  const outside = [...row(box.y - badge.height), ...beside, ...row(bottom)];
  return box.height >= 2.5 * badge.height ? [...inside, ...outside] : [...outside, ...inside];
}

function keptInside(rect: Rect, size: Size): Rect {
  const x = Math.max(0, Math.min(rect.x, size.width - rect.width));
  const y = Math.max(0, Math.min(rect.y, size.height - rect.height));
  return { ...rect, x, y };
}

function rounded({ x, y, width, height }: Rect): Rect {
  return { x: Math.round(x), y: Math.round(y), width: Math.ceil(width), height: Math.ceil(height) };
}
