import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { CaseTrace } from "@tapproof/results";

/** The screens of one case are much alike, so a trace packs to a small part of its size. */
export async function packTrace(trace: CaseTrace): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await promisify(gzip)(JSON.stringify(trace)));
}

export async function unpackTrace(packed: Uint8Array): Promise<CaseTrace> {
  return JSON.parse((await promisify(gunzip)(packed)).toString());
}
