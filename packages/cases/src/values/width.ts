/** Full-width letters, digits and punctuation as ASCII. NFKC on the whole text would also turn m² into m2. */
export function narrow(text: string): string {
  return text.replace(/[！-～￠-￦]/g, (character) => character.normalize("NFKC"));
}

const digit = /\p{Nd}/u;
const arabicSigns: Record<string, string> = { "٫": ".", "٬": ",", "٪": "%" };

/** The digits of any script as 0 to 9. Unicode keeps each script's ten together, in order. */
export function westernDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}|[٫٬٪]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    let value = 0;
    while (digit.test(String.fromCodePoint(code - value - 1))) value++;
    return arabicSigns[character] ?? String(value % 10);
  });
}
