export { caseKey, flowKey } from "./file/case-key.ts";
export { suiteFromJson } from "./file/from-json.ts";
export { stepToJson, suiteToJson } from "./file/json.ts";
export { parseSuite } from "./file/read.ts";
export {
  type CaseJson,
  caseSchema,
  type FlowJson,
  type StepJson,
  type SuiteJson,
  suiteSchema,
} from "./file/schema.ts";
export { skipMessage } from "./file/skip-reason.ts";
export type * from "./grammar/forms.ts";
export { isSoft, marksOf } from "./grammar/marks.ts";
export { quotedTexts, scanQuotes } from "./grammar/quotes.ts";
export { asksToCheck, isWholeGoal, ownWordsOf } from "./grammar/whole-goal.ts";
export { suiteLimits } from "./limits.ts";
export { explainProblem, type Problem, SuiteError } from "./problems.ts";
export { flowCycle } from "./script/cycle.ts";
export { keysOfPath } from "./script/json-path.ts";
export {
  accountsOf,
  needsOf,
  variableBehind,
} from "./script/needs.ts";
export { credentialsInAddress, passwordsIn, passwordsWrittenIn } from "./script/passwords.ts";
export type { AnswerCheck, HttpRequest } from "./script/request.ts";
export { rolesNamedIn } from "./script/role.ts";
export { type Call, type ScriptStep, scriptOf } from "./script/script.ts";
export { parseKindOf } from "./script/sentence.ts";
export { actionsNeeded } from "./steps/needs.ts";
export { flawInStep, parseAction, parseExpectation } from "./steps/parse.ts";
export { languageOf, literalAction, literalExpectation, printCommand } from "./steps/print.ts";
export { readStep } from "./steps/read-step.ts";
export type * from "./suite.ts";
export { type BuiltInSource, builtInVariables, isBuiltIn } from "./values/built-in.ts";
export { checkVariables } from "./values/check-variables.ts";
export { BadExpression, evaluate } from "./values/expression.ts";
export { readNumber } from "./values/number.ts";
export { escapePattern, patternMatcher } from "./values/pattern.ts";
export { isSecretName, soundsSecret } from "./values/secret-names.ts";
export {
  interpolate,
  lookUp,
  UnknownVariable,
  variableName,
  variablesIn,
  withBuiltIns,
} from "./values/variables.ts";
export {
  type Command,
  commandsIn,
  type GestureCommand,
  targetOf,
  verbOf,
  verbs,
} from "./verbs/command.ts";
export { mapTargets, targetsOf } from "./verbs/targets.ts";
export type { AgentTool, AnyVerb } from "./verbs/verb.ts";
