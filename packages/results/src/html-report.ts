import type { CaseResult, RunResult } from "./results.ts";
import type { CaseTrace } from "./trace.ts";

/**
 * An HTML report is its viewer, followed by inert script elements that hold base64: the index and each trace
 * as gzipped JSON, and each image once. Only what is looked at is ever decoded.
 */
export const reportParts = {
  /** Where they go in the viewer's page. */
  placeholder: '<template id="parts"></template>',
  index: "index",
  /** Takes the index's place in the report of an exploration. Each image's id is then its name. */
  exploration: "exploration",
};

export interface ReportCase {
  result: CaseResult;
  module?: string;
  /** The id of the element that holds its `ReportFootage`. */
  footage?: string;
  /** The same, of the last run in which it passed. */
  lastPass?: string;
  /** Some of its replay was left out for the size limit. */
  trimmed?: boolean;
}

export interface ReportIndex extends Omit<RunResult, "cases"> {
  formatVersion: 1;
  title: string;
  startedAt: string;
  limitBytes: number;
  cases: ReportCase[];
}

export interface ReportFootage {
  trace: CaseTrace;
  /** The id of each image's element, by the name that the trace has for it. An image may have been left out. */
  images: Record<string, string>;
}
