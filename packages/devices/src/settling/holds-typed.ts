import { fold } from "@tapproof/protocol";

/** A field may format what is typed, as with the spaces in a card number, but must keep all of it. */
export function holdsTyped(value: string, typed: string): boolean {
  const bare = (text: string): string =>
    fold(text).replace(/\..*\./.test(value) && !typed.includes(".") ? /[\s.]/g : /[\s()/,:-]/g, "");
  const sameAmount =
    /^-?\d+(\.\d+)?$/.test(typed) &&
    /\.\d/.test(value) &&
    Number(bare(value).replace(/\p{Sc}/u, "")) === Number(typed);
  const signKept = typed.startsWith("-") === value.startsWith("-");
  return (signKept && bare(value) === bare(typed)) || sameAmount;
}
