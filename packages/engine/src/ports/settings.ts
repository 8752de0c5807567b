export interface Settings {
  /** How long a step waits for its target or expectation. */
  timeoutMs: number;
  /** How long a still screen is given to react to an action. */
  reactionWindowMs: number;
  /** After the last step, how long the screen is watched in any case, and how long for the action's own timers. */
  watchMs: number;
  watchTimersMs: number;
  /** How far `Scroll to` follows a list that does not end. Reaching it is an `error`. */
  scrollScreens: number;
  /** Caps on one free-form step. Reaching one is an `error`. */
  agentActions: number;
  agentTokens: number;
  agentTimeMs: number;
}

export const defaultSettings: Settings = {
  timeoutMs: 10_000,
  reactionWindowMs: 2_000,
  watchMs: 2_000,
  watchTimersMs: 5_000,
  scrollScreens: 300,
  agentActions: 20,
  agentTokens: 100_000,
  agentTimeMs: 300_000,
};
