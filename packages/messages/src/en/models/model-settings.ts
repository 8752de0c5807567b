export const modelSettings = {
  "provider.no-address": ({ model, variable }: { model: string; variable: string }) =>
    `${model} has no address. Set ${variable}_URL, for example to http://localhost:8080/v1.`,
  "provider.how-to-set":
    "Set TAPPROOF_MODEL to provider/model, and the provider's key: for example TAPPROOF_MODEL=openai/gpt-4.1 and OPENAI_API_KEY. For a server of your own, set TAPPROOF_MODEL=compatible/NAME and TAPPROOF_MODEL_URL.",
  "provider.bad-name": ({ variable, providers }: { variable: string; providers: readonly string[] }) =>
    `${variable} must be provider/model, such as openai/gpt-4.1. The providers are ${providers.join(", ")}.`,
  "provider.unknown": ({
    variable,
    given,
    meant,
    providers,
  }: {
    variable: string;
    given: string;
    meant: string;
    providers: readonly string[];
  }) =>
    `${variable} names an unknown provider, ${given}. Did you mean ${meant}? The providers are ${providers.join(", ")}. For any other, use compatible/MODEL with ${variable}_URL.`,
  "provider.bad-url": ({ variable }: { variable: string }) =>
    `${variable} must start with http:// or https://, as in http://localhost:8080/v1.`,
  "provider.secret-in-url": ({ variable }: { variable: string }) =>
    `${variable} must hold no password and no query. Put the key in a key variable.`,
  "provider.bad-options": ({
    variable,
    problems,
    options,
  }: {
    variable: string;
    problems: readonly string[];
    options: readonly string[];
  }) =>
    `${variable}: ${problems.join("; ")}. Write name=value pairs, such as images=1,timeout=60. The options are text-only, ${options.join(", ")}.`,
  "provider.no-key": ({ model, variable }: { model: string; variable: string }) =>
    `${model} needs a key. Set ${variable}.`,
  "provider.foreign-address": ({
    provider,
    model,
    owner,
    keyVariable,
    variable,
    ownKey,
  }: {
    provider: string;
    model: string;
    owner: string;
    keyVariable: string;
    variable: string;
    ownKey: string;
  }) =>
    `The address set for ${provider}/${model} is ${owner}'s, so ${keyVariable} will not be sent to it. Set ${variable}=${owner}/${model}, or give a key for that address in ${ownKey}.`,
  "provider.bad-key": ({ variable }: { variable: string }) =>
    `${variable} holds a space or a character that no key has. Copy the key again.`,
  "provider.only-verifier": ({ variable, remedy }: { variable: string; remedy: string }) =>
    `${variable} is set, but TAPPROOF_MODEL is not. ${remedy}`,
  "provider.needs-tokens": ({ tokens }: { tokens: number }) => `needs about ${tokens} tokens for this screen`,
  "provider.prompt-cut": "was given only part of this screen",
  "provider.over-context": ({
    model,
    problem,
    size,
    remedy,
  }: {
    model: string;
    problem: string;
    size: number;
    remedy: string;
  }) => `${model} ${problem}: its context holds ${size} tokens. ${remedy}`,
};
