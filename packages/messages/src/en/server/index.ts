import { allowList } from "./allow-list.ts";
import { backups } from "./backups.ts";
import { channels } from "./channels.ts";
import { live } from "./live.ts";
import { notices } from "./notices.ts";
import { people } from "./people.ts";
import { requests } from "./requests.ts";
import { runs } from "./runs.ts";
import { settings } from "./settings.ts";
import { startup } from "./startup.ts";
import { suites } from "./suites.ts";
export const server = {
  ...live,
  ...requests,
  ...people,
  ...suites,
  ...runs,
  ...startup,
  ...backups,
  ...settings,
  ...allowList,
  ...channels,
  ...notices,
};
