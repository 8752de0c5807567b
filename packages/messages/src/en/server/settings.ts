import { withFields } from "../../model-fields.ts";

const fields = { model: "Model", url: "URL", key: "Key", options: "Options" };

export const settings = {
  "environment.bad-name": ({ name }: { name: string }) =>
    `"${name}" cannot be a variable's name. Use up to 100 letters, digits, underscores, dots and hyphens.`,
  "environment.variable-and-secret": ({ name }: { name: string }) =>
    `"${name}" is both a variable and a secret. Remove one.`,
  "secret.of-environment": ({ name, environment }: { name: string; environment: string }) =>
    `The secret "${name}" of the environment "${environment}"`,
  "environment.edit-conflict":
    "Someone else has changed this environment. Note your changes, and open it again.",
  "environment.no-saved-secret": ({ name }: { name: string }) =>
    `The secret "${name}" has no saved value. Type one.`,
  "environment.bad-url": "The URL must start with https://, http:// or an app's own scheme.",
  "environment.bad-app": "The app must be a package name, such as com.example.shop.",
  "secret.model-key": "The model's key",
  "model-settings.key-needed":
    "The provider or the URL has changed, and a saved key is never sent anywhere new. Type the key again, or choose no key.",
  "model-settings.none": "No model is set. Choose one first.",
  "secret.account-pool": ({ name }: { name: string }) => `The account pool "${name}"`,
  "secret.appium-device": "An Appium device",
  "secret-key.share-it":
    "Set TAPPROOF_SECRET_KEY, on every server, to the text of secret.key in the first server's data folder (or to the value that it had), and restart. Nothing has been lost.",
  "secret-key.mismatch": ({ remedy }: { remedy: string }) =>
    `This server's secret key is not the one that sealed the database's secrets, so it can neither read nor save any. ${remedy} If that key is gone for good, an admin can start afresh in Settings.`,
  "secret.saved": "A saved secret",
  "secret-key.retype-or-set": "Type it in again, or set TAPPROOF_SECRET_KEY to the earlier key.",
  "secret.other-key": ({ what, advice }: { what: string; advice: string }) =>
    `${what} was sealed with another secret key than this server's. ${advice}`,
  "secret.damaged": ({ what }: { what: string }) => `${what} is damaged in the database. Type it in again.`,
  "model-settings.incomplete": "Choose a provider and a model.",
  "model-settings.on-page": ({ problem, keyVariables }: { problem: string; keyVariables: string[] }) =>
    withFields(
      problem,
      keyVariables,
      (field, assigned) => `"${fields[field]}" in Settings${assigned ? " to " : ""}`,
    ),
};
