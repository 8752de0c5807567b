const secretName =
  /password|passwd|passcode|passphrase|pwd|secret|token|api.?key|(^|[\W_])(pass|pin|otp|cv[vc]2?)($|[\W_])|密码|口令|密钥/i;

/** Whether the name of a variable or a field says that its value is secret. */
export function soundsSecret(name: string): boolean {
  return secretName.test(name);
}

/** Whether a text is such a name and nothing else, as "Password" is. */
export function isSecretName(text: string): boolean {
  return secretName.exec(text)?.[0] === text;
}
