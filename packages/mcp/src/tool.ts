import type { z } from "zod";
import type { Platform } from "./platform.ts";

/** A mistake that the assistant can put right. Only a model reads it, so it is always English. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}

export interface Call {
  platform: Platform;
  /** The client has cancelled the call, or has gone. */
  signal: AbortSignal;
  progress(message: string): void;
}

export interface Answer<Data> {
  data: Data;
  /** For a model to read. By default, the data as JSON. */
  text?: string;
  /** A JPEG in base64. */
  picture?: string;
  /** The call was carried out, and its verdict is not a pass. */
  didNotPass?: boolean;
  /** What the audit log calls the thing that the call was about. */
  thingId?: string;
  thing?: string;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  /** `reads` what is stored; `watches` a device; `drives` an app or a run; `writes` a case. Read-only mode has only the first. */
  effect: "reads" | "watches" | "drives" | "writes";
  input: Input;
  output: Output;
  run(input: z.infer<Input>, call: Call): Promise<Answer<z.infer<Output>>>;
}

export function tool<Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Tool<Input, Output>,
): Tool {
  return definition;
}

/** Calls `cancel` if the client cancels while `work` goes on. */
export async function cancellable<Result>(
  { signal, platform }: Call,
  work: () => Promise<Result>,
  cancel: () => Promise<unknown>,
): Promise<Result> {
  const stop = (): void => void cancel().catch(platform.log);
  const working = work();
  if (signal.aborted) stop();
  else signal.addEventListener("abort", stop);
  return working.finally(() => signal.removeEventListener("abort", stop));
}
