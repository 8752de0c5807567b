import type { importErrors as english } from "../../en/cases/import-errors.ts";
import type { Translation } from "../../translation.ts";

const limits = {
  bytes: ["此文件", "字节"],
  unpacked: ["解压后，此文件", "字节"],
  cases: ["此文件", "个用例"],
  lines: ["此文件", "行"],
  rows: ["此文件", "行"],
  characters: ["展开后，此文件的用例", "个字符"],
  steps: ["展开例子后，此文件", "个步骤"],
  commands: ["展开重复后，此流程", "条命令"],
  topics: ["此思维导图", "个主题"],
  columns: ["此表", "列"],
  workbookRows: ["此工作簿", "行"],
  workbookColumns: ["此工作簿", "列"],
  workbookCells: ["此工作簿", "个单元格"],
};

export const importErrors: Translation<typeof english> = {
  "import.too-large": ({ limit, most }) =>
    `${limits[limit][0]}超过了 ${most.toLocaleString("en")} ${limits[limit][1]}。\n  请拆分为多个文件。`,
  "import.damaged": ({ format, detail }) =>
    `这不是 ${format === "xlsx" ? "Excel 工作簿" : "XMind 文件"}，或者文件已损坏或设有密码${detail === undefined ? "" : `（${detail}）`}。\n  请用原来的程序打开，去掉密码后重新保存。`,
  "import.at": ({ place, text }) => `${place}：${text}`,
  "import.bad-cases": ({ problems }) => `有些用例无法读取。\n  ${problems.join("\n  ")}\n  请改正后重试。`,
  "import.row-too-deep": ({ row, most }) => `第 ${row} 行的嵌套超过了 ${most} 层。\n  请减少层级。`,
  "import.in-file": ({ file, text }) => `在 ${file} 中，${text}`,
  "import.named-file-unreadable": ({ path }) =>
    `无法读取它引用的 ${path}。\n  请给出相对于用例集所在文件夹的路径。在网页中，请把两个文件一起拖入。`,
  "import.too-many-includes": ({ most }) => `它引用的文件超过了 ${most} 个。\n  请合并其中一些。`,
  "import.upload-outside": ({ path }) => `${path} 不在用例集所在的文件夹里。\n  请先复制到那里再上传。`,
  "import.upload-too-large": ({ megabytes }) =>
    `要上传的内容超过了 ${megabytes} MB。\n  请换一个小一些的文件。`,
  "import.unknown-encoding": ({ encoding }) =>
    `“${encoding}”不是已知的编码。\n  请使用 utf-8、utf-16le、gbk、big5、shift_jis 或 windows-1252 等。`,
  "import.wrong-encoding": ({ encoding }) =>
    `这不是 ${encoding} 文本。\n  请另存为 UTF-8，或指明编码，例如 --encoding gbk、utf-16le 或 windows-1252。`,
  "import.lost-characters": ({ line }) =>
    `第 ${line} 行有字符因保存时编码错误而丢失。\n  请找回原始文件，并另存为 UTF-8。`,
  "import.unknown-format": ({ extension }) =>
    `无法读取 ${extension} 文件。\n  请把用例另存为 .xlsx、.csv、.xmind 或 Markdown。`,
  "import.zip": "这是 zip 压缩包，不是文本。\n  如果它是工作簿或思维导图，请把扩展名改为 .xlsx 或 .xmind。",
  "import.files-differ": ({ kind, name }) =>
    `这些文件中的${{ accounts: "账号池", file: "文件", flow: "流程" }[kind]}“${name}”不一致。\n  请分别导入到不同的用例集。`,
  "import.no-file": "没有要导入的文件。\n  请发送一个文件。",
  "import.starts-differ": ({ first, second }) =>
    `这些文件的起点不同：${first} 和 ${second}。\n  请分别导入到不同的用例集。`,
  "gherkin.invalid": ({ detail }) => `这不是有效的 Gherkin：${detail}。`,
  "gherkin.unexpected": ({ text }) => `这里不能接 ${text}`,
  "gherkin.invalid-fix": "每个步骤请以“假如”“当”“那么”“而且”等关键字开头，表格每行的单元格数要相同。",
  "import.too-deep": ({ most }) => `嵌套超过了 ${most} 层。\n  请减少最深分支的层级。`,
  "import.open-quote": ({ row }) =>
    `第 ${row} 行有未闭合的引号。\n  请闭合它；带引号的单元格里的引号要写成 ""。`,
  "data-rows.not-a-sheet": "数据行只能从表格读取。\n  请另存为 .csv 或 .xlsx。",
  "data-rows.no-column": ({ names }) =>
    `没有哪一列以用例所用的变量命名。\n  请用变量名作表头：${names.join("、") || "此用例还没有使用变量"}。`,
  "data-rows.two-sheets": ({ first, second }) =>
    `工作表“${first}”和“${second}”都与此用例匹配。\n  请隐藏其中一个，或分别另存为单独的文件。`,
  "data-rows.column-repeated": ({ name }) => `有两列都叫“${name}”。\n  请重命名或删去其中一列。`,
  "data-rows.extra-cells": ({ row }) => `第 ${row} 行的单元格比表头多。\n  含逗号的值请用双引号括起来。`,
  "data-rows.no-value": ({ row, name, why }) =>
    `第 ${row} 行没有 ${name} 的值。${why}\n  请改正后重新保存工作簿。`,
  "data-rows.none": "表头下面没有数据行。\n  用例每运行一次需要一行。",
  "data-rows.too-many": ({ most }) => `数据行超过了 ${most} 行。\n  请分到多个用例中。`,
  "import.bad-json-cell": ({ place }) =>
    `${place}：“Other keys”和“Suite settings”应是 JSON 对象，而这里不是。\n  请撤销修改，或清空该单元格。`,
};
