export const providerFailures = {
  "provider.failed": ({
    model,
    problem,
    attempts,
    detail,
    remedy,
  }: {
    model: string;
    problem: string;
    attempts: number;
    detail: string;
    remedy: string;
  }) =>
    `${model} ${problem}${attempts === 1 ? "" : `, after ${attempts} attempts`}${detail && ` (${detail})`}. ${remedy}`,
  "provider.ollama-context-fix": ({ variable }: { variable: string }) =>
    `Start Ollama with OLLAMA_CONTEXT_LENGTH=16384. If its context is larger already, set ${variable}_OPTIONS=context=N.`,
  "provider.context-fix": ({ variable }: { variable: string }) =>
    `Give the model a larger context (llama.cpp: --ctx-size), choose another, or set ${variable}_OPTIONS=text-only.`,
  "provider.unreachable": ({ url }: { url: string }) => `could not be reached at ${url}`,
  "provider.ollama-unreachable-fix": ({ variable }: { variable: string }) =>
    `Start it with \`ollama serve\`, and that ${variable}_URL and the network are right.`,
  "provider.unreachable-fix": ({ variable }: { variable: string }) =>
    `Check that the server is up, and that ${variable}_URL and the network are right.`,
  "provider.dropped": ({ url }: { url: string }) => `lost its connection to ${url}`,
  "provider.dropped-fix": "Check the server and the network, then run again.",
  "provider.timeout": ({ seconds }: { seconds: number }) => `did not answer within ${seconds} s`,
  "provider.timeout-fix": ({ variable }: { variable: string }) =>
    `Choose a faster model, or allow longer with ${variable}_OPTIONS=timeout=SECONDS.`,
  "provider.key-refused": "did not accept the key",
  "provider.key-refused-fix": ({ variable }: { variable: string }) => `Check ${variable}.`,
  "provider.key-needed": "needs a key",
  "provider.key-needed-fix": ({ variable }: { variable: string }) => `Set ${variable}.`,
  "provider.no-credit": "is out of credit",
  "provider.no-credit-fix": ({ variable }: { variable: string }) =>
    `Top up the account that ${variable} belongs to.`,
  "provider.no-allowance": "has used up its allowance",
  "provider.no-allowance-fix": "Run again when it is renewed, or change the account's plan.",
  "provider.filtered": "refused this screen or step, by its content filter",
  "provider.filtered-fix": "Write the step in literal words, which need no model, or use another provider.",
  "provider.forbidden": "refused access",
  "provider.forbidden-fix": ({ variable }: { variable: string }) =>
    `Check that ${variable} may use this model from this region.`,
  "provider.redirected": ({ url }: { url: string }) => `was redirected from ${url}`,
  "provider.redirected-fix": ({ variable }: { variable: string }) =>
    `Redirects are not followed: set ${variable}_URL to the new address.`,
  "provider.not-found": ({ url }: { url: string }) => `was not found at ${url}`,
  "provider.ollama-not-found-fix": ({ model }: { model: string }) => `Run \`ollama pull ${model}\`.`,
  "provider.not-found-fix": ({ variable }: { variable: string }) =>
    `Check the model's name in ${variable}, and that ${variable}_URL is the API's base address (most end in /v1).`,
  "provider.small-context": "has too small a context for this screen",
  "provider.too-large": "refused the request as too large",
  "provider.too-large-fix": ({ variable }: { variable: string }) =>
    `Send less with ${variable}_OPTIONS=images=1, or text-only.`,
  "provider.no-images": "takes no images",
  "provider.no-images-fix": ({ variable }: { variable: string }) =>
    `Set ${variable}_OPTIONS=text-only, or choose a vision model.`,
  "provider.rate-limit": "is over its rate limit",
  "provider.rate-limit-fix": "Wait and run again, or raise the account's limit.",
  "provider.server-error": "failed on the server's side",
  "provider.server-error-fix": "Run again later, or look at the server's log.",
  "provider.not-an-answer": ({ url }: { url: string }) =>
    `got something other than a model's answer from ${url}`,
  "provider.not-an-answer-fix": ({ variable }: { variable: string }) =>
    `Check that ${variable}_URL is the API's base address (most end in /v1).`,
  "provider.rejected": "refused the request",
  "provider.rejected-fix": ({ variable }: { variable: string }) =>
    `If the model takes no images or no tools, set ${variable}_OPTIONS=text-only or calls=prompt.`,
};
