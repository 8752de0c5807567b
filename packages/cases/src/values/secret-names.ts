import { saidIn, soundsLike } from "../vocabulary/vocabulary.ts";

/** Whether the name of a variable or a field says that its value is secret. */
export function soundsSecret(name: string): boolean {
  return soundsLike("secretName", name);
}

/** Whether a text is such a name and nothing else, as "Password" is. */
export function isSecretName(text: string): boolean {
  return saidIn("secretName", text) === text;
}
