/** As `fetch`. The engine follows redirects itself, so each address passes through here. */
export type Http = (
  url: string,
  init: {
    method: string;
    headers: Record<string, string>;
    body?: string;
    redirect: "manual";
    signal: AbortSignal;
  },
) => Promise<Pick<Response, "status" | "body"> & { headers: Pick<Headers, "get"> }>;
