/** Anything fainter than this cannot be seen. */
export const faintest = 0.1;

export type Rgba = [number, number, number, number];

/** Finds the colours in a computed value, such as a gradient. */
export const colourPattern = /(?:rgba?|color|(?:ok)?l(?:ch|ab))\([^)]*\)/g;

const parsed = new Map<string, Rgba>();
let palette: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas reads every colour space that CSS has, but is slow to set up. */
function painted(colour: string): Rgba {
  palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!palette) return [0, 0, 0, 1];
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = colour;
  palette.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

export function rgba(colour: string): Rgba {
  const known = parsed.get(colour);
  if (known) return known;
  const plain = /^rgba?\((.*)\)$/.exec(colour)?.[1];
  const [red = 0, green = 0, blue = 0, alpha = 1] = plain?.split(",").map(Number) ?? painted(colour);
  const value: Rgba = [red, green, blue, alpha];
  if (parsed.size > 5_000) parsed.clear();
  parsed.set(colour, value);
  return value;
}
