import { EXPECT_LABEL } from "../steps/read-step.ts";
import { narrow } from "../values/width.ts";
import { caseSchema, flowSchema, interruptSchema, suiteSchema } from "./schema.ts";

/** The keys that one kind of mapping takes, by every spelling of each. */
export interface Keys {
  owner: "suite" | "case" | "flow" | "interrupt";
  names: string[];
  bySpelling: Map<string, string>;
}

const synonyms: Record<string, string[]> = {
  suite: ["name", "title", "套件", "测试套件", "名称"],
  app: ["package", "appid", "应用", "包名"],
  url: ["网址", "地址"],
  variables: ["vars", "变量"],
  interrupts: ["中断", "弹窗"],
  setup: ["前置", "前置步骤"],
  teardown: ["后置", "后置步骤"],
  cases: ["tests", "testcases", "用例", "测试用例"],
  name: ["title", "名称", "标题", "用例名称", "用例标题"],
  id: ["编号", "用例编号"],
  module: ["模块"],
  priority: ["优先级"],
  tags: ["标签"],
  precondition: ["preconditions", "前置条件"],
  notes: ["备注"],
  unsupported: ["不支持"],
  retry: ["retries", "重试"],
  data: ["数据", "测试数据"],
  steps: ["步骤", "测试步骤", "操作步骤"],
  secrets: ["secret", "机密", "保密变量"],
  accounts: ["账号", "账号池"],
  files: ["文件"],
  include: ["includes", "import", "imports", "引用", "导入"],
  flows: ["流程"],
  parameters: ["params", "参数"],
  skip: ["skipped", "跳过"],
  manual: ["手工", "手动", "人工"],
  devices: ["phones", "设备", "手机"],
  dataFile: ["datafile", "数据文件"],
  when: ["当", "条件"],
  do: ["执行", "操作"],
};

export function spelling(key: string): string {
  return narrow(key)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

function keysOf(owner: Keys["owner"], shape: object): Keys {
  const names = Object.keys(shape);
  const pairs = names.flatMap((name) =>
    [name, ...(synonyms[name] ?? [])].map((word) => [word, name] as const),
  );
  return { owner, names, bySpelling: new Map(pairs) };
}

export const suiteKeys = keysOf("suite", suiteSchema.shape);
export const caseKeys = keysOf("case", caseSchema.shape);
export const flowKeys = keysOf("flow", flowSchema.shape);
export const interruptKeys = keysOf("interrupt", interruptSchema.shape);

export function canonicalKey(key: string): string | undefined {
  const word = spelling(key);
  return [caseKeys, suiteKeys, interruptKeys, flowKeys]
    .map((keys) => keys.bySpelling.get(word))
    .find(Boolean);
}

export const expectKey = new RegExp(`^(?:${EXPECT_LABEL})$`, "i");
/** For a step written together with its expectation, as in a test plan. */
export const actionKey = /^(?:step|action|do|步骤|操作)$/i;

export function holdsSteps(key: string): boolean {
  return ["steps", "setup", "teardown", "do"].includes(canonicalKey(key) ?? "") || expectKey.test(key);
}
