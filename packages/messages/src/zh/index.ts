import { cases } from "./cases/index.ts";
import { common } from "./common.ts";
import { devices } from "./devices/index.ts";
import { engine } from "./engine/index.ts";
import { models } from "./models/index.ts";
import { runner } from "./runner/index.ts";
import { server } from "./server/index.ts";
import { sessions } from "./sessions/index.ts";

export const zh = {
  ...common,
  ...engine,
  ...cases,
  ...devices,
  ...models,
  ...runner,
  ...sessions,
  ...server,
};
