/** What an import says of a file, and what is found wrong with a case before it runs. */
export const importing: Record<string, string> = {
  "row {number}": "第 {0} 行",
  "row {number} of {text}": "{1}第 {0} 行",
  "It stands above the header.": "它在表头之上。",
  "It repeats the header.": "它与表头重复。",
  "The sheet is hidden.": "此工作表已隐藏。",
  "This column is not mapped to a field.": "此列未对应到任何字段。",
  "This column only counts the rows, so it gives no ids.": "此列只是行号，因此不作为用例编号。",
  "No column of this table is known to hold steps or expected results.":
    "未能识别此表中的步骤列或预期结果列。",
  "It has no title, step or expected result.": "它没有标题、步骤和预期结果。",
  "It has no title, and no case stands above it.": "它没有标题，上方也没有用例。",
  "It has no steps and no expected result.": "它没有步骤和预期结果。",
  "There is no step {number}, so this is checked after the last step.":
    "没有第 {0} 步，因此在最后一步之后检查。",
  "This precondition is kept as a note. Only its literal steps are carried out.":
    "此前置条件仅作为说明保留，只有其中的字面步骤会被执行。",
  "These steps count from 1 again, but go on from the case above. If they are a case of their own, give it a title.":
    "这些步骤重新从 1 编号，但被接在了上一个用例之后。如果它们是独立的用例，请填写标题。",
  "An earlier case has this id, so this one goes by its module and name.":
    "前面的用例已使用此编号，因此本用例按模块和名称识别。",
  "An earlier case in its module has this name, so this one is number {number}.":
    "同一模块中已有同名用例，因此本用例加上了序号 {0}。",
  "{words}: a quote is not closed, so this step needs a model.": "{0}：引号未闭合，因此这一步需要模型。",
  "{words}: a password is written out, for all who read the case. Use a secret variable.":
    "{0}：步骤中写出了密码，能查看用例的人都能看到。请改用机密变量。",
  "It needs a secret in another spelling, which no literal step can say.":
    "它需要以另一种写法使用机密，字面步骤无法表达。",
  "{words} has no expectation, so a pass shows only that its steps could be done.":
    "{0}没有预期，即使通过也只能说明各步骤可以执行。",
};
