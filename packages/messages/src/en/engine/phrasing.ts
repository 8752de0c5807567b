/** For a phrase that begins a sentence. */
export function capitalized(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

export function quotedList(texts: string[]): string {
  return texts.map((text) => `"${text}"`).join(", ");
}
