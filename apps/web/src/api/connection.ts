import { urlOf } from "@tapproof/api/client";
import { useSyncExternalStore } from "react";

const probeIntervalMs = 1_000;

let reachable = true;
const listeners = new Set<() => void>();

function set(next: boolean): void {
  reachable = next;
  for (const listener of listeners) listener();
}

async function probe(): Promise<void> {
  const response = await fetch(urlOf("/api/health"), { signal: AbortSignal.timeout(5_000) }).catch(
    () => undefined,
  );
  if (response?.ok) set(true);
  else setTimeout(probe, probeIntervalMs);
}

/** Shows the banner, until the server answers again. */
export function noteUnreachable(): void {
  if (!reachable) return;
  set(false);
  setTimeout(probe, probeIntervalMs);
}

export function isReachable(): boolean {
  return reachable;
}

export function onConnectionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useReachable(): boolean {
  return useSyncExternalStore(onConnectionChange, isReachable);
}
