import { MessageError } from "@tapproof/messages";
import type { Tokens } from "@tapproof/results";

export interface Tool {
  name: string;
  description: string;
  /** JSON Schema of a flat object: strings, numbers, booleans, enums and arrays of those. */
  parameters: Record<string, unknown>;
}

export interface ModelImage {
  /** Says what the image is. It is sent just before it. */
  caption: string;
  /** JPEG, already within the model's `Vision` limits. */
  data: Uint8Array;
}

/** A request stands alone: there is no history to send back. The model must call one of the tools. */
export interface ModelRequest {
  system: string;
  text: string;
  images: ModelImage[];
  tools: Tool[];
}

export interface ModelAnswer {
  /** Absent when the answer held no call that could be read. Its arguments are not yet validated. */
  call?: { name: string; arguments: unknown };
  /** The answer as it came, without any reasoning. */
  text: string;
  tokens: Tokens;
}

export interface Vision {
  maxImages: number;
  /** Images are scaled to fit this before they are sent, so that the provider has no cause to rescale them. */
  maxLongSide: number;
  /** Both sides of an image are made a multiple of this. */
  sideMultiple: number;
  /** How the model gives a point: in pixels of the image that it was sent, or from 0 to 1000 on each axis. */
  coordinates: "pixels" | "thousandths";
}

export interface Model {
  /** `provider/model`. */
  readonly name: string;
  /** Absent for a text-only model. It becomes absent once the provider has refused images. */
  readonly vision: Vision | undefined;
  /** Retries what is worth retrying, a bounded number of times, then throws a `ModelError`. */
  ask(request: ModelRequest, signal: AbortSignal): Promise<ModelAnswer>;
}

export interface Models {
  agent: Model;
  verifier: Model;
}

/** The model could not be reached, refused the request or made no sense. The message ends in its remedy. */
export class ModelError extends MessageError {
  override readonly name = "ModelError";
}

/** The provider takes no images for this model. The request is worth making again without them. */
export class ImagesRefused extends ModelError {}
