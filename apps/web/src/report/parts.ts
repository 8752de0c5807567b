import type { ReportFootage } from "@tapproof/results";
import type { CaseArtifacts } from "../replay/steps.ts";

const textOf = (id: string | undefined) => (id && document.getElementById(id)?.textContent) || undefined;

export function unpack<T>(id: string): Promise<T> {
  const bytes = Uint8Array.from(atob(textOf(id) ?? ""), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export async function unpackArtifacts(id: string | undefined): Promise<CaseArtifacts | undefined> {
  if (!id) return undefined;
  const { trace, images } = await unpack<ReportFootage>(id);
  return { trace, imageUrl: (file) => imageUrl(images[file]) };
}

export function imageUrl(id: string | undefined): string | undefined {
  const base64 = textOf(id);
  return base64 && `data:image/jpeg;base64,${base64}`;
}
