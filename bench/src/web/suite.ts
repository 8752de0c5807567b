import { defaultProjectId } from "@tapproof/api/projects";
import { countingSuite } from "../server/counters.ts";
import type { ServerProcess } from "../server/process.ts";
import type { View } from "./view.ts";

const casesInModule = 20;

/** Its modules grow in number with its cases. */
export async function addSuite(server: ServerProcess, size: number): Promise<string> {
  const suite = countingSuite(size);
  const cases = suite.cases.map((one, at) => ({
    ...one,
    module: `Module ${Math.floor(at / casesInModule) + 1}`,
  }));
  return (await server.call<{ id: string }>("/api/suites", { ...suite, cases })).id;
}

export const suiteView: View = {
  name: "A suite in the editor",
  shows: "Case 1",
  prepare: async (server, size) => `/p/${defaultProjectId}/suites/${await addSuite(server, size)}`,
};
