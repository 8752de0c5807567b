/**
 * The last number of a column that only counts its rows, which shifts whenever a row is put in. It starts at 1 or
 * goes on from `before`, and may start again, repeat itself over a case's rows, or have a gap where a row was deleted.
 */
export function countedTo(cells: string[], before: number): number | undefined {
  const texts = cells.flatMap((cell) => cell.normalize("NFKC").trim() || []);
  // 007 was typed as a name, since a spreadsheet would drop the zeros.
  const numbers = texts.flatMap((text) => /^([1-9]\d*)(?:\.0*|、)?$/.exec(text)?.[1] ?? []).map(Number);
  if (numbers[0] !== 1 && numbers[0] !== before + 1) return undefined;
  const counting = numbers.filter(
    (number, at) => number === 1 || [0, 1].includes(number - (numbers[at - 1] ?? before)),
  );
  return 2 * counting.length > texts.length ? numbers.at(-1) : undefined;
}
