import { parseExpectation } from "@tapproof/cases";

/** A screen with one row under another. A row is its text, or the fields in which its node differs from a text. */
export function screenOf(rows, more = {}) {
  const nodes = rows.map((row, at) => ({
    ref: at + 1,
    window: 0,
    role: "text",
    bounds: { x: 0, y: 50 * at, width: 200, height: 40 },
    visibility: "visible",
    state: {},
    ...(typeof row === "string" ? { text: row } : row),
  }));
  return {
    app: "",
    activity: "",
    trail: [],
    keyboard: false,
    width: 412,
    height: 915,
    rotation: 0,
    nodes,
    ...more,
  };
}

export function observationOf(rows, more = {}) {
  const still = { revision: 0, elapsedMs: 0, transients: [], reacted: true, settled: true };
  return { screen: screenOf(rows), ...still, incidents: [], frames: {}, ...more };
}

export const came = (text, notice = false) => ({ change: "came", text, atMs: 10, notice });
export const toast = (text) => ({ text, window: 1, state: { toast: true } });
export const checkOf = (expectation) => parseExpectation(expectation).form;
