import { defaultSettings, type Services, type Settings } from "@tapproof/engine";
import { imaging } from "./imaging.ts";

export interface ServiceOptions extends Partial<Omit<Services, "imaging" | "now" | "settings">> {
  device: Services["device"];
  /** One that is absent or undefined has its default. */
  settings?: Partial<Settings>;
}

/** What the engine needs from the world. `http` has no default, since a server must give its guarded one. */
export function createServices({ settings = {}, signal, onEvent, ...given }: ServiceOptions): Services {
  const chosen = Object.entries(settings).filter(([, value]) => value !== undefined);
  return {
    ...given,
    imaging,
    settings: { ...defaultSettings, ...Object.fromEntries(chosen) },
    now: () => performance.now(),
    signal: signal ?? new AbortController().signal,
    onEvent: onEvent ?? (() => {}),
  };
}
