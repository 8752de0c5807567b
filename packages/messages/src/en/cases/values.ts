export const values = {
  "variable.bad-time-zone": ({ name, zone }: { name: string; zone: string }) =>
    `\${${name}} has no value: "${zone}" is not a time zone. Set timezone to a name such as Asia/Shanghai or UTC.`,
  "variable.unique-forms": ({ shortest, longest }: { shortest: number; longest: number }) =>
    `Write \${unique}, \${unique:digits} or \${unique:8 letters}, with a length from ${shortest} to ${longest}.`,
  "variable.date-forms":
    "Write a date as ${today+1}, ${today-2 months:DD/MM/YYYY} or ${now+30 min:HH:mm}. Other letters in a format go in [ ].",
  "variable.how-to-define": ({ name }: { name: string }) =>
    `Set it under "variables" or "data", pass --var ${name}=VALUE, or write $\${${name}} for the text itself.`,
  "suite.in-case": ({ name, text }: { name: string; text: string }) => `In "${name}": ${text}`,
  "suite.in-flow": ({ name, text }: { name: string; text: string }) => `In the flow "${name}": ${text}`,
  "suite.rows-missing-fix": 'Import that file together with the suite, or list its rows under "data".',
  "suite.rows-missing": ({ name, file }: { name: string; file: string }) =>
    `The rows of "${name}" are in ${file}, which is not here.`,
  "suite.upload-missing-fix": ({ name }: { name: string }) =>
    `List it under "files", as in ${name}: images/${name}. On a server, import that file together with the suite.`,
  "suite.upload-missing": ({ name }: { name: string }) => `There is no file "${name}" to upload.`,
  "variable.missing-in-row-fix": ({ name }: { name: string }) =>
    `Add ${name} to that row, or give it a default under "variables".`,
  "variable.missing-in-row": ({ name, row, testCase }: { name: string; row: number; testCase: string }) =>
    `\${${name}} has no value in data row ${row} of "${testCase}".`,
  "variable.used-too-early": ({ name }: { name: string }) => `\${${name}} is used before it is remembered.`,
  "variable.used-too-early-fix": "Move the step that remembers it before this one.",
  "variable.no-value": ({ name }: { name: string }) => `\${${name}} has no value.`,
  "variable.did-you-mean": ({ name }: { name: string }) => `Did you mean \${${name}}?`,
  "suite.too-few-accounts": ({ count, pool, size }: { count: number; pool: string; size: number }) =>
    `This case takes ${count} of the accounts "${pool}", and there are ${size}.`,
  "suite.too-few-accounts-fix": 'Add more under "accounts".',
  "variable.missing-in-accounts": ({ pool, name }: { pool: string; name: string }) =>
    `In the accounts "${pool}": \${${name}} has no value.`,
  "flow.suite-too-long": ({ most }: { most: number }) =>
    `Written out, the flows of this suite have more than ${most} steps.`,
  "expression.no-number": ({ name }: { name: string }) =>
    `\${${name}} holds no number. Give it a value such as 12.5.`,
  "expression.unclear-number": ({ name }: { name: string }) =>
    `\${${name}} does not hold exactly one clear number. Give it a value such as 12.5.`,
  "expression.no-value": ({ expression }: { expression: string }) =>
    `${expression} has no value: it divides by zero or is too large.`,
  "expression.invalid": ({ expression, why }: { expression: string; why: string }) =>
    `Cannot work out "${expression}": ${why}. Use numbers, \${variables}, + - * / and parentheses.`,
  "expression.too-long": "it is too long",
  "expression.too-deep": ({ most }: { most: number }) => `it is nested more than ${most} deep`,
  "expression.open-parenthesis": "a parenthesis is not closed",
  "expression.ends-too-soon": "a number is missing at the end",
  "expression.not-a-number": ({ text }: { text: string }) => `"${text}" is not a number`,
  "expression.bad-operator": "an operator is missing or unknown",
  "number.several": ({ first, second }: { first: string; second: string }) =>
    `it holds several numbers (${first}, ${second})`,
  "number.malformed": ({ digits }: { digits: string }) => `${digits} is not written as one number`,
  "number.unclear-point": ({ digits }: { digits: string }) =>
    `the point in ${digits} may mark decimals or thousands`,
  "number.unclear-suffix": ({ digits }: { digits: string }) =>
    `what follows ${digits} may be a unit or a part of the number`,
  "number.unclear-dash": ({ digits }: { digits: string }) =>
    `the dash before ${digits} may or may not be a minus sign`,
  "number.unclear-sign": ({ digits }: { digits: string }) =>
    `the marks around ${digits} may or may not make it negative`,
  "number.too-long": ({ digits }: { digits: string }) => `${digits} is too long to compare exactly`,
};
