import type { values as english } from "../../en/cases/values.ts";
import type { Translation } from "../../translation.ts";

export const values: Translation<typeof english> = {
  "variable.bad-time-zone": ({ name, zone }) =>
    `\${${name}} 没有值：“${zone}”不是时区。请把 timezone 设为 Asia/Shanghai 或 UTC 这样的名称。`,
  "variable.unique-forms": ({ shortest, longest }) =>
    `请写成 \${unique}、\${unique:digits} 或 \${unique:8 letters}，长度为 ${shortest} 到 ${longest}。`,
  "variable.date-forms":
    "日期请写成 ${today+1}、${today-2 months:DD/MM/YYYY} 或 ${now+30 min:HH:mm}。格式中的其他字母要放在 [ ] 里。",
  "variable.how-to-define": ({ name }) =>
    `请在“variables”或“data”下设置它，或传入 --var ${name}=VALUE；若只想写这段文字本身，请写 $\${${name}}。`,
  "suite.in-case": ({ name, text }) => `在“${name}”中：${text}`,
  "suite.in-flow": ({ name, text }) => `在流程“${name}”中：${text}`,
  "suite.rows-missing-fix": "请把该文件与用例集一起导入，或在“data”下列出数据行。",
  "suite.rows-missing": ({ name, file }) => `“${name}”的数据行在 ${file} 中，但该文件不在这里。`,
  "suite.upload-missing-fix": ({ name }) =>
    `请在“files”下列出它，例如 ${name}: images/${name}。在服务器上，请把该文件与用例集一起导入。`,
  "suite.upload-missing": ({ name }) => `没有可上传的文件“${name}”。`,
  "variable.missing-in-row-fix": ({ name }) => `请在该行补上 ${name}，或在“variables”下给它一个默认值。`,
  "variable.missing-in-row": ({ name, row, testCase }) =>
    `在“${testCase}”的第 ${row} 个数据行中，\${${name}} 没有值。`,
  "variable.used-too-early": ({ name }) => `\${${name}} 还没有记住就被使用了。`,
  "variable.used-too-early-fix": "请把记住它的步骤移到这一步之前。",
  "variable.no-value": ({ name }) => `\${${name}} 没有值。`,
  "variable.did-you-mean": ({ name }) => `是不是想写 \${${name}}？`,
  "suite.too-few-accounts": ({ count, pool, size }) =>
    `此用例需要账号池“${pool}”中的 ${count} 个账号，而池中只有 ${size} 个。`,
  "suite.too-few-accounts-fix": "请在“accounts”下再添加一些。",
  "variable.missing-in-accounts": ({ pool, name }) => `在账号池“${pool}”中：\${${name}} 没有值。`,
  "flow.suite-too-long": ({ most }) => `展开后，此用例集的流程超过了 ${most} 个步骤。`,
  "expression.no-number": ({ name }) => `\${${name}} 中没有数字。请给它一个 12.5 这样的值。`,
  "expression.unclear-number": ({ name }) =>
    `\${${name}} 中不是恰好一个明确的数字。请给它一个 12.5 这样的值。`,
  "expression.no-value": ({ expression }) => `${expression} 没有结果：除数为零，或数值过大。`,
  "expression.invalid": ({ expression, why }) =>
    `无法计算“${expression}”：${why}。请使用数字、\${变量}、+ - * / 和括号。`,
  "expression.too-long": "太长",
  "expression.too-deep": ({ most }) => `嵌套超过了 ${most} 层`,
  "expression.open-parenthesis": "有括号未闭合",
  "expression.ends-too-soon": "末尾缺少数字",
  "expression.not-a-number": ({ text }) => `“${text}”不是数字`,
  "expression.bad-operator": "缺少运算符，或运算符无法识别",
  "number.several": ({ first, second }) => `其中有多个数字（${first}、${second}）`,
  "number.malformed": ({ digits }) => `${digits} 不是一个数字的写法`,
  "number.unclear-point": ({ digits }) => `${digits} 中的点可能是小数点，也可能是千位分隔符`,
  "number.unclear-suffix": ({ digits }) => `${digits} 后面的内容可能是单位，也可能是数字的一部分`,
  "number.unclear-dash": ({ digits }) => `无法确定 ${digits} 前面的短横线是不是负号`,
  "number.unclear-sign": ({ digits }) => `无法确定 ${digits} 两边的符号是否表示负数`,
  "number.too-long": ({ digits }) => `${digits} 太长，无法精确比较`,
};
