import type { TextCheck } from "@tapproof/cases";
import { textKey } from "@tapproof/protocol";
import { isLarge, picturesOn } from "../locate/canvas/pictures.ts";
import type { View } from "./finding.ts";
import { fitsCheck } from "./text-checks.ts";

/* A canvas is read only now and then. These say why a text that it does not show now may have been in it meanwhile. */

/** The device saw the text being drawn since the last action, whole or line by line. */
export function wasDrawn({ screen }: View, check: TextCheck): boolean {
  const fits = fitsCheck(check);
  const key = textKey(check.target.text ?? "");
  const inLines = (texts: string[]): boolean =>
    texts.some((_, at) => [2, 3, 4].some((lines) => textKey(texts.slice(at, at + lines).join(" ")) === key));
  return picturesOn(screen).some(
    ({ interim }) => interim && (interim.texts.some(fits) || inLines(interim.texts)),
  );
}

/** A large picture may have shown anything since the last action: the device cannot tell, or knows that it changed. */
export function mayHaveShownMore({ screen }: View): boolean {
  return picturesOn(screen).some((picture) => isLarge(screen, picture) && (picture.interim?.more ?? true));
}
