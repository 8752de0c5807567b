export const importRemarks = {
  "place.line": ({ line }: { line: number }) => `line ${line}`,
  "place.row": ({ row }: { row: number }) => `row ${row}`,
  "place.in-file": ({ file, place }: { file: string; place: string }) => `${file}, ${place}`,
  "place.in-sheet": ({ sheet, place }: { sheet: string; place: string }) => `${place} of "${sheet}"`,
  "remark.precondition-as-note":
    "This precondition is kept as a note. Only its literal steps are carried out.",
  "remark.data-as-note":
    "This test data is kept as a note: no step names it as a ${variable}, or a name has two values.",
  "remark.id-repeated": "An earlier case has this id, so this one goes by its module and name.",
  "remark.name-repeated": ({ number }: { number: number }) =>
    `An earlier case in its module has this name, so this one is number ${number}.`,
  "remark.run-by-another": "Another flow runs it, so its steps stand there.",
  "remark.no-case": "It holds no case.",
  "remark.feature-description": "It describes the feature.",
  "remark.no-examples": "Its examples have no rows.",
  "remark.no-steps": "It has no steps.",
  "remark.nothing-to-check": "It says nothing to check.",
  "remark.front-matter": "It is front matter.",
  "remark.code-block": "It is a block of code.",
  "remark.prose": "It is prose, outside any list or table.",
  "remark.heading-without-steps": "Its heading has no steps.",
  "remark.empty-heading": "Nothing stands under this heading.",
  "remark.module-note": "It is a note on a module.",
  "remark.empty-module": "This module has no cases.",
  "remark.extra-result": "A step has one expected result, unless the others are literal.",
  "remark.below-result": "It stands below an expected result.",
  "remark.step-note": "It is a note on a step.",
  "remark.outside-tree": ({ kind }: { kind: string }) =>
    `It is a ${kind === "detached" ? "floating" : kind} topic, outside the tree of cases.`,
  "remark.marked-out": ({ mark }: { mark: string }) =>
    `It starts with ${mark}, which leaves it out with all below it.`,
  "remark.empty-row": "It has no title, step or expected result.",
  "remark.steps-restart":
    "These steps count from 1 again, but go on from the case above. If they are a case of their own, give it a title.",
  "remark.no-title": "It has no title, and no case stands above it.",
  "remark.no-steps-or-results": "It has no steps and no expected result.",
  "remark.step-group": "This names a group of steps, so only the steps under it are carried out.",
  "remark.result-on-first-row":
    "This is checked after the first row's step. If it is the result of the whole case, move it to the last row.",
  "remark.results-after-one-step":
    "These are all checked after one step. If each belongs to its own, number steps and results alike.",
  "remark.no-such-step": ({ number }: { number: number }) =>
    `There is no step ${number}, so this is checked after the last step.`,
  "remark.no-step-column": "No column of this table is known to hold steps or expected results.",
  "remark.above-header": "It stands above the header.",
  "remark.unmapped-column": "This column is not mapped to a field.",
  "remark.counting-column": "This column only counts the rows, so it gives no ids.",
  "remark.extra-cells":
    "The row has more cells than the header, so a separator within a cell may have cut it.",
  "remark.header-repeated": "It repeats the header.",
  "remark.formula-error": ({ cell }: { cell: string }) => `The formula in ${cell} ends in an error.`,
  "remark.formula-unsaved": ({ cell }: { cell: string }) =>
    `The formula in ${cell} has no saved value. Open the workbook and save it again.`,
  "place.sheet": ({ sheet }: { sheet: string }) => `sheet "${sheet}"`,
  "remark.hidden-sheet": "The sheet is hidden.",
  "lint.open-quote": ({ step }: { step: string }) =>
    `${step}: a quote is not closed, so this step needs a model.`,
  "lint.not-literal": ({ step }: { step: string }) => `${step}: this step is not literal.`,
  "lint.written-password": ({ step }: { step: string }) =>
    `${step}: a password is written out, for all who read the case. Use a secret variable.`,
  "lint.unsupported": ({ name, why }: { name: string; why: string }) => `"${name}" cannot be run. ${why}`,
  "lint.no-expectation": ({ name }: { name: string }) =>
    `"${name}" has no expectation, so a pass shows only that its steps could be done.`,
};
