import { loadingSigns } from "@tapproof/cases/vocabulary";
import type { Screen } from "@tapproof/protocol";
import { isInView } from "./locate.ts";

export { loadingSigns, saysLoading } from "@tapproof/cases/vocabulary";

/** Whether the screen is blank or shows signs of loading, and so proves nothing absent. */
export function isLoading(screen: Screen): boolean {
  return loadingSigns(screen).length > 0 || !screen.nodes.some(isInView);
}

/** Only its words suggest that it is loading. That is a guess, on which no step may fail. */
export function onlySaysLoading(screen: Screen): boolean {
  const signs = loadingSigns(screen);
  return signs.length > 0 && signs.every(({ role }) => role !== "progress");
}
