import type { BuiltInSource, Case, Suite, Variables } from "@tapproof/cases";
import type { Device, Frames } from "@tapproof/protocol";
import type { StepEvent } from "@tapproof/results";
import type { Accounts } from "./accounts.ts";
import type { Baselines } from "./baselines.ts";
import type { Http } from "./http.ts";
import type { Imaging } from "./imaging.ts";
import type { Memory } from "./memory.ts";
import type { Models } from "./model.ts";
import type { Recordings } from "./recordings.ts";
import type { Settings } from "./settings.ts";

export interface CasePlan {
  suite: Suite;
  testCase: Case;
  /** The app or URL that the case starts on. */
  app: string;
  variables: Variables;
  /** The variables that are secret, besides those whose names say so. */
  secrets?: readonly string[];
  /** Other data rows share the case's recording, though `testCase` holds only its own. */
  hasOtherRows?: boolean;
  /** Runs only the case's steps from this one, counted from 1, with no set-up or teardown. Nothing is recorded. */
  fromStep?: number;
  /** Starts on the screen as it is, with no reset. */
  keepScreen?: boolean;
}

/** All that the engine needs from the world. */
export interface Services {
  device: Device;
  /** For a case with several `devices`: one for each role after the first, in their order. */
  otherDevices?: readonly Device[];
  /** The devices are no longer ours to drive. Teardown then carries out only its HTTP steps. */
  devicesLost?: AbortSignal;
  /** Without this, an HTTP step is an `error`. */
  http?: Http;
  /** Without this, a case takes the first accounts of each pool, whoever else has them. */
  accounts?: Accounts;
  /** Without models, a free-form step is an `error`. */
  models?: Models;
  /** Without recordings, nothing is replayed or recorded. */
  recordings?: Recordings;
  memory?: Memory;
  /** Without baselines, a visual check is an `error`. */
  baselines?: Baselines;
  imaging: Imaging;
  settings: Settings;
  /** Milliseconds, from any start. */
  now: () => number;
  /** The date and the randomness of an attempt. By default, this machine's. */
  builtInSource?: () => BuiltInSource;
  /** A step may finish more than once. The later event takes the place of the earlier. */
  onEvent: (event: StepEvent) => void;
  /** For a live view: after the reset, each action and each step. They show no secret. */
  onFrames?: (frames: Frames) => void;
  /** The case only watches its screen from now on, and needs nothing that the next could disturb. Answers whether that one starts. */
  onOnlyWatching?: () => boolean;
  signal: AbortSignal;
}
