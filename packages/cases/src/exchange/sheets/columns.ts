import type { ColumnField, ColumnMapping } from "@tapproof/api/import-formats";

/**
 * The likelier of two headers for one field comes first. `manual` is only ever chosen: a team's sheet often calls
 * every case manual, and is imported in order to end that.
 */
const headers: Record<Exclude<ColumnField, "manual" | "ignore">, string> = {
  id: "用例编号|用例id|测试用例id|测试id|测试用例编号|测试编号|testcaseid|caseid|tcid|testid|id|编号|key|issuekey|tcno|caseno",
  module:
    "所属模块|用例目录|功能模块|测试模块|模块|模块名称|一级模块|二级模块|三级模块|子模块|module|submodule|section|folder|component|feature|area",
  name: "用例名称|用例标题|测试用例名称|测试用例标题|用例名|测试标题|testcasename|testcasetitle|casename|casetitle|testname|title|name|标题|名称|测试用例|用例|testcase|case|summary|testscenario|scenario|测试点|测试场景|场景|测试项|用例描述|testcasedescription",
  priority: "优先级|用例等级|用例级别|重要级别|重要程度|级别|等级|priority|importance",
  tags: "标签|关键词|关键字|tags|tag|labels|label|keywords",
  precondition: "前置条件|前提条件|预置条件|前提|preconditions|precondition|prerequisites|prerequisite",
  setup: "前置步骤|setup",
  number: "步骤编号|步骤序号|步骤号|stepno|stepnumber|step#",
  steps:
    "操作步骤|测试步骤|用例步骤|执行步骤|步骤描述|步骤|操作|teststeps|steps|stepstoreproduce|stepstoexecute|testscript(stepbystep)step|stepdescription|stepdetails|stepaction|stepactions|actions|action|teststep|step|procedure",
  data: "测试数据|输入数据|数据|testdata|inputdata|data",
  expected:
    "预期结果|期望结果|预期输出|预期|期望|expectedresults|expectedresult|expectedoutcome|expectedbehavior|expectedbehaviour|expectedoutput|expected|expectations|expectation|expect",
  teardown: "后置步骤|teardown",
  notes:
    "备注|说明|描述|后置条件|notes|note|remarks|remark|comments|comment|description|postconditions|postcondition",
  other: "otherkeys",
  suite: "suitesettings",
};

const known = new Map(
  Object.entries(headers).flatMap(([field, words]) =>
    words.split("|").map((word, rank) => [word, { field: field as ColumnField, rank }] as const),
  ),
);

/** Several columns of these are read together. */
const repeatable = new Set<ColumnField>(["module", "expected", "tags", "notes", "other", "suite", "ignore"]);

function spelling(header: string): string {
  return header
    .slice(0, 200)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}_*.:-]/gu, "");
}

function meaningOf(header: string): { field: ColumnField; rank: number } | undefined {
  // "Steps (required)", "步骤/Steps" and "用例名称 Title" all say it in one of their parts.
  const word = spelling(header);
  const parts = [
    word,
    // "Steps (Expected Result)" holds results. Read as steps, or not at all, they would go unchecked.
    /^(?:steps?|步骤|testscript\(stepbystep\))\(?(?:expected(?:results?)?|预期(?:结果)?)\)?$/.test(word)
      ? "expectedresult"
      : "",
    word.replace(/\(.*\)/, ""),
    // 需求ID is a requirement's.
    ...(/^(\p{sc=Han}+)\/?([a-z]+)$|^([a-z]+)\/?(\p{sc=Han}+)$/u.exec(word) ?? []).filter(
      (part) => part !== "id",
    ),
  ];
  return parts.map((part) => known.get(part)).find(Boolean);
}

export function fieldNamed(header: string): ColumnField | undefined {
  return meaningOf(header)?.field;
}

/** A column with nothing above it goes by its letter. */
export function headerOf(cell: string | undefined, index: number): string {
  const letters = (n: number): string =>
    (n < 26 ? "" : letters(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));
  return cell?.replace(/\s+/g, " ").trim().slice(0, 200) || `Column ${letters(index)}`;
}

export function isMapped(header: string, mapping: ColumnMapping = {}): boolean {
  return Object.keys(mapping).some((chosen) => spelling(chosen) === spelling(header));
}

/** Answers with what each cell of a row would mean, were the row a header. */
export function headerReader(mapping: ColumnMapping = {}): (row: string[]) => ColumnField[] {
  const chosen = new Map(Object.entries(mapping).map(([header, field]) => [spelling(header), field]));
  return (row) => {
    const meanings = row.map((cell, index) => {
      const field = chosen.get(spelling(headerOf(cell, index)));
      return field ? { field, rank: -1 } : meaningOf(cell);
    });
    const best = new Map<ColumnField, number>();
    for (const { field, rank } of meanings.filter((meaning) => meaning !== undefined)) {
      best.set(field, Math.min(rank, best.get(field) ?? rank));
    }
    return meanings.map((meaning) =>
      meaning && (repeatable.has(meaning.field) || best.get(meaning.field) === meaning.rank)
        ? meaning.field
        : "ignore",
    );
  };
}

/** How many different things a row names. A header names the most. */
export function headerScore(fields: ColumnField[]): number {
  return new Set(fields.filter((field) => field !== "ignore")).size;
}
