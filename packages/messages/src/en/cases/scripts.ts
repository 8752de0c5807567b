export const scripts = {
  "step.ends-too-soon": "This step ends too soon.",
  "step.unreadable-from": ({ words }: { words: string }) => `This step cannot be read from: ${words}`,
  "flow.parameters-form":
    'Give each parameter once, as in: Run flow "Sign in" with user "ada" and password "${password}"',
  "http-step.clauses":
    'After the address come: with JSON {…}, header "Name: value", expect status 201, expect "$.state" is "paid",\nuntil "$.code" exists, within 30 seconds, save "$.id" as id.',
  "http-step.no-body": ({ method }: { method: string }) => `A ${method} request has no body.`,
  "http-step.no-body-fix": "Use POST, or put the values in the address.",
  "http-step.unsafe-poll-fix":
    'Poll with a GET in a step of its own. If it is safe to send again, add ", repeating it".',
  "http-step.unsafe-poll": ({ method }: { method: string }) =>
    `"until" would send this ${method} request many times.`,
  "http-step.bad-time": "A request takes some time, and at most 10 minutes.",
  "http-step.bad-time-fix": "Change the number.",
  "http-step.unnamed-header": "This header has no name.",
  "http-step.unnamed-header-fix": 'Write it as in: header "Accept: text/plain"',
  "http-step.bad-path": ({ path }: { path: string }) => `"${path}" is not the path of one value.`,
  "http-step.bad-path-fix": "Write it as in $.items[0].name. There are no wildcards or filters.",
  "http-step.not-json": "The body is not JSON.",
  "http-step.not-json-fix": 'Use straight double quotes, as in {"name": "${user}", "age": ${age}}',
  "step.unknown-role": ({ role }: { role: string }) => `No phone has the role "${role}".`,
  "step.unknown-role-fix": ({ roles }: { roles: readonly string[] }) =>
    `The case's devices are ${roles.join(", ")}.`,
  "flow.unknown-fix": 'Add it under "flows", or "include" the file that has it.',
  "flow.unknown": ({ name }: { name: string }) => `There is no flow "${name}".`,
  "flow.cycle": ({ chain }: { chain: string }) => `A flow runs itself: ${chain}.`,
  "flow.cycle-fix": "Take one of these out.",
  "flow.too-deep": ({ most, chain }: { most: number; chain: string }) =>
    `Flows are nested more than ${most} deep: ${chain}.`,
  "flow.too-deep-fix": "Join some of them.",
  "flow.unknown-parameter": ({ flow, name }: { flow: string; name: string }) =>
    `The flow "${flow}" has no parameter "${name}".`,
  "flow.parameters": ({ names }: { names: string[] }) => `It takes ${names.join(", ") || "none"}.`,
  "flow.case-too-long": ({ most }: { most: number }) =>
    `With its flows written out, this case has more than ${most} steps.`,
  "step.nested-call": "If and Repeat cannot hold a flow or a request.",
  "step.nested-call-fix": "Give it a step of its own.",
};
