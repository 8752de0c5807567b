/** A stretch of text that may be base64, in either alphabet, perhaps broken into lines. */
export interface Base64Run {
  start: number;
  end: number;
  /** Its bytes, one to a character, read from each of the four places at which a group may begin. */
  decodings: string[];
}

const runs = /[\w+/-]+(?:(?<=[\w+/-]{60})\r?\n[\w+/-]+)*={0,2}/g;

/** The base64 runs that are long enough to hold `fewestBytes`. */
export function base64RunsIn(text: string, fewestBytes: number): Base64Run[] {
  return [...text.matchAll(runs)].flatMap(({ 0: run, index }) => {
    if (run.length < Math.max(4, (fewestBytes * 4) / 3)) return [];
    const digits = run
      .replace(/[\r\n=]/g, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const decodings = [0, 1, 2, 3].map((from) => {
      const rest = digits.slice(from);
      return atob(rest.length % 4 === 1 ? rest.slice(0, -1) : rest);
    });
    return { start: index, end: index + run.length, decodings };
  });
}

/** A text's bytes, one to a character: in UTF-8, and in Latin-1, which `btoa` and Basic authentication use. */
export function bytesOf(text: string): [utf8: string, ...latin1: string[]] {
  const utf8 = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return utf8 === text || /[\u0100-\uffff]/.test(text) ? [utf8] : [utf8, text];
}
