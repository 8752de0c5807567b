export { howToSetModel, modelsFromEnv } from "./environment.ts";
export { type ProviderName, providerNames, providers } from "./providers.ts";
