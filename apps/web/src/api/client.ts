import type { ApiProblem } from "@tapproof/api/basics";
import { type ApiUrl, createClient } from "@tapproof/api/client";
import { noteUnreachable } from "./connection.ts";

export class ApiError extends Error {
  readonly code?: string;

  constructor(
    /** 0 when the server did not answer. */
    readonly status: number,
    readonly problem: ApiProblem,
  ) {
    super(problem.message);
    this.code = problem.code;
  }
}

let signIn: (() => Promise<void>) | undefined;
let signingIn: Promise<void> | undefined;

/**
 * `handler` is called once however many requests meet a 401. They wait for it and are then sent again, so the
 * page under the sign-in loses nothing.
 */
export function onUnauthorized(handler: (() => Promise<void>) | undefined): void {
  signIn = handler;
}

async function send(url: ApiUrl, init: RequestInit): Promise<unknown> {
  const response = await fetch(url, init).catch((error: unknown) => {
    throw init.signal?.aborted ? error : unreachable();
  });
  const json = response.headers.get("content-type")?.includes("json");
  const answer = await (json ? response.json() : response.blob());
  if (response.ok) return answer;
  const { status } = response;
  // A proxy answers for a server that is down, but not in JSON.
  if (!json && status >= 502) throw unreachable();
  const code = status === 413 ? "proxy-limit" : undefined;
  throw new ApiError(status, { message: `HTTP ${status}`, ...(json ? answer : { code }) });
}

function unreachable(): ApiError {
  noteUnreachable();
  return new ApiError(0, { message: "The server cannot be reached.", code: "unreachable" });
}

/** Answers with the JSON, or else with a Blob. */
export async function sendSignedIn(url: ApiUrl, init: RequestInit): Promise<unknown> {
  try {
    return await send(url, init);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401 && signIn)) throw error;
    signingIn ??= signIn().finally(() => {
      signingIn = undefined;
    });
    await signingIn;
    return sendSignedIn(url, init);
  }
}

export const api = createClient(sendSignedIn);

/** For signing in and out, where a 401 is the request's own answer and opens no sign-in. */
export const anonymousApi = createClient(send);
