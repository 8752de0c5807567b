import { fold } from "@tapproof/protocol";
import { literally } from "../database/lookups.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

export function searchTextOf(body: object): string {
  return fold(textsIn(body).join("\n"));
}

/** Parts of words will do, which is also what finds a phrase in Chinese, where no spaces part them. */
export function searchFor(search = ""): { searchText: { contains: string } }[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return words.map((word) => ({ searchText: { contains: literally(word) } }));
}
