/** A mistake that the assistant can put right. Only a model reads it, so it is always English. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}
