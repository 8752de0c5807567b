import { actions } from "./actions.ts";
import { ai } from "./ai.ts";
import { cases } from "./cases.ts";
import { elements } from "./elements.ts";
import { explore } from "./explore.ts";
import { http } from "./http.ts";
import { pictures } from "./pictures.ts";
import { replay } from "./replay.ts";
import { targets } from "./targets.ts";
import { textChecks } from "./text-checks.ts";
import { valueChecks } from "./value-checks.ts";

export const engine = {
  ...elements,
  ...targets,
  ...actions,
  ...textChecks,
  ...valueChecks,
  ...pictures,
  ...ai,
  ...replay,
  ...http,
  ...cases,
  ...explore,
};
