export function quotedList(texts: string[]): string {
  return texts.map((text) => `“${text}”`).join("、");
}
