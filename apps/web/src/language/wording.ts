import { type Message, message, type Rewording, reword, say } from "@tapproof/messages";
import { type Language, useLanguage } from "./language.tsx";

/** The remedies that the web app words in its own terms. */
const remedies: Rewording = { "remedy.set-model": () => message("remedy.choose-model") };

/** Words what the engine or the server said. What 0.1.0 stored has no message, and is shown in its English. */
export type Wording = (english: string | null | undefined, said: Message | undefined) => string;

export function wordingIn(language: Language): Wording {
  return (english, said) => (said ? say(reword(said, remedies), language) : (english ?? ""));
}

const wordings = { en: wordingIn("en"), zh: wordingIn("zh") };

export const useWording = (): Wording => wordings[useLanguage().language];
