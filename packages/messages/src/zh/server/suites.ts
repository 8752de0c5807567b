import type { suites as english } from "../../en/server/suites.ts";
import type { Translation } from "../../translation.ts";

export const suites: Translation<typeof english> = {
  "memory.full": ({ most, kind }) =>
    `一个项目最多可有 ${most} 条${kind === "note" ? "笔记" : "经验"}，请先删除一些。`,
  "suite.would-be-too-large": ({ most, unit }) =>
    `用例集将超过 ${most} 个${{ cases: "用例", steps: "步骤", characters: "字符" }[unit]}，请将其拆分。`,
  "suite.case-name-taken": ({ value }) => `同一模块中将有两个用例都叫“${value}”，请各用不同的名称。`,
  "suite.case-id-taken": ({ value }) => `同一用例集中将有两个用例的编号都是“${value}”，请各用不同的编号。`,
  "suite.edit-conflict": ({ what, by, version }) =>
    `你编辑期间，${by} 修改了${what === "case" ? "此用例" : "这些设置"}，因此未保存。请与第 ${version} 版对比后重新保存。`,
  "merge.settings-field": ({ field, by }) => `设置：${field}，由 ${by} 修改`,
  "merge.case-field": ({ name, field, by }) => `“${name}”：${field}，由 ${by} 修改`,
  "merge.deleted-on-server": ({ name, by }) => `“${name}”：已被 ${by} 删除，而文件中有修改`,
  "merge.deleted-in-file": ({ name, by }) => `“${name}”：已被 ${by} 修改，而文件中已删除`,
  "merge.open-conflicts": ({ listed, more, remedy }) =>
    [
      "自上次导入以来，文件和服务器都修改了以下内容，因此未保存。",
      ...listed,
      ...(more > 0 ? [`另有 ${more} 处。`] : []),
      remedy ?? "请选择保留哪一方：将“prefer”设为 file 或 server，或在网页中导入该文件。",
    ].join("\n  "),
  "project.no-example": "此服务器启动时未带示例应用。",
  "project.is-default": "未指定项目的用例集都归入此项目，因此不能删除。可以为它改名。",
  "project.has-suites": ({ name }) => `“${name}”中还有用例集，请先删除。`,
  "project.has-run": ({ name }) => `“${name}”有尚未结束的运行。请等待其结束，或将其取消。`,
  "shared-flows.cycle": ({ chain }) => `流程调用了自身：${chain}。请去掉其中一处调用。`,
  "shared-flows.edit-conflict": ({ by }) =>
    `你编辑期间，${by} 修改了这些流程，因此未保存。请记下你的修改后重新打开。`,
  "data-sheet.unreadable": ({ file, problem }) => `${file}：${problem}`,
  "account-pool.no-saved-field": ({ number, field }) => `第 ${number} 个账号没有已保存的“${field}”，请输入。`,
  "memory.edit-conflict": ({ by, text }) =>
    `你编辑期间，${by} 修改了此内容，因此未保存。现在的内容是：${text}`,
  "upload.no-cases": "未找到用例，因此未保存任何内容。预览中说明了原因，并列出了可映射的列。",
  "upload.not-a-form": "请发送带有“file”部分的 multipart 表单，如 curl -F file=@cases.xlsx。",
  "upload.too-many-files": ({ most }) => `一次最多导入 ${most} 个文件，请分批发送。`,
  "upload.busy": "正在读写的文件较多，请稍后重试。",
  "upload.server-stopping": "服务器正在停止，未保存任何内容。请稍后重试。",
  "upload.too-heavy": "所需的时间或内存超出了单个文件的限额，请将其拆分。",
  "suite.bad-anchor": "作为参照位置的用例必须在此用例集中，且不在被移动的用例之列。",
  "suite.stale": "用例集在上传之后已被修改，请重新上传。",
  "baseline.too-many": ({ most }) => `一个用例集最多只能有 ${most} 个基线。请删除不再使用的基线。`,
  "baseline.no-longer-waiting": "此图片已不在待审核之列：已有人处理，或已被之后的运行替换。请刷新查看。",
};
