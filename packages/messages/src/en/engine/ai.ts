export const ai = {
  "model.needed": "This step is free-form, so it needs a model, and none is set.",
  "remedy.set-model":
    "Set TAPPROOF_MODEL to provider/model, with the provider's key, or write the step in a literal form with quotes.",
  "remedy.choose-model":
    "Choose a model under Settings › Models, or write the step in a literal form with quotes.",
  "model.no-usable-answer": ({
    model,
    tries,
    complaint,
  }: {
    model: string;
    tries: number;
    complaint: string;
  }) =>
    `${model} gave no usable answer in ${tries} tries: ${complaint}\nUse a stronger model, or write the step in a literal form.`,
  "verifier.contradicts": ({
    model,
    answer,
    opposite,
  }: {
    model: string;
    answer: string;
    opposite: string;
  }) =>
    `${model} answered "${answer}" to the statement and "${opposite}" to its opposite, so neither answer counts.\nUse a stronger verifier model, or write the step in a literal form.`,
  "note.no-images": ({ model }: { model: string }) =>
    `${model} takes no images, so it works from the tree alone.`,
  "agent.action-cap": ({ cap }: { cap: number }) =>
    `The agent reached its cap of ${cap} actions for one step.\nSplit the step into smaller ones.`,
  "agent.token-cap": ({ cap }: { cap: number }) =>
    `The agent reached its cap of ${cap} tokens for one step.\nSplit the step into smaller ones.`,
  "agent.time-cap": ({ cap }: { cap: number }) =>
    `The agent reached its cap of ${cap} s for one step.\nSplit the step into smaller ones.`,
  "agent.unclear-goal": ({ why }: { why: string }) =>
    `The agent could not make out what to do: ${why}\nReword the step.`,
  "agent.gave-up": ({ why }: { why: string }) =>
    `The agent gave up (${why}), but the screen does not show the app to be at fault.`,
  "agent.app-at-fault": ({ observed, evidence }: { observed: string; evidence: string }) =>
    `The app does not allow this step: ${observed}\nEvidence: ${evidence}`,
  "agent.fault-unsure": ({ observed }: { observed: string }) =>
    `The verifier could not tell whether the app is at fault: ${observed}`,
  "agent.lost": ({ warning }: { warning: string }) =>
    `The agent got lost and gave up. Its last warning: ${warning}\nSplit the step into smaller ones, or write it in a literal form.`,
  "agent.idle": ({ moves }: { moves: number }) => `${moves} moves in a row changed nothing.`,
  "agent.repeats": ({ action }: { action: string }) => `You already did this on this very screen: ${action}.`,
  "agent.already-done": ({ action }: { action: string }) => `This has been done already: ${action}.`,
  "agent.not-done": ({ observed }: { observed: string }) =>
    `You called done, but a checker does not agree: ${observed}.`,
  "agent.wrong-page": ({ why }: { why: string }) => `You are on a wrong page: ${why}.`,
  "note.agent-warned": ({ warning }: { warning: string }) => `Warned the agent: ${warning}`,
  "note.restarted": ({ warning }: { warning: string }) =>
    `The case was started again, as the agent got lost. ${warning}`,
  "note.sub-goal": ({ goal }: { goal: string }) => `Sub-goal: ${goal}`,
  "goal.stopped-at": ({ cause, goal }: { cause: string; goal: string }) =>
    `${cause}\nAt the sub-goal: ${goal}`,
  "hint.guessed-checkpoint":
    "The planner wrote this checkpoint, and may have guessed wrong. Write the goal as steps, with expectations of your own.",
  "verifier.says-no": ({ observed }: { observed: string }) => `The expectation does not hold: ${observed}`,
  "verifier.unsure": ({ observed }: { observed: string }) => `The verifier could not tell: ${observed}`,
  "verifier.screen-restless": ({ observed }: { observed: string }) =>
    `The screen changed each time that it was judged. The last time: ${observed}`,
  "verifier.quote-missing": ({ text }: { text: string }) =>
    `"${text}" is not shown, and the statement may or may not need it.\nWrite that it "is shown", or "is not shown".`,
  "evidence.cited": ({ parts }: { parts: string[] }) => parts.join(", "),
  "evidence.region": ({ region }: { region: string }) => `the region ${region} of the frame`,
  "evidence.observed": ({ cited, observed }: { cited: string; observed: string }) => `${cited}: ${observed}`,
  "memory.not-saved": ({ error }: { error: string }) => `A lesson could not be saved: ${error}`,
  "memory.not-read": ({ error }: { error: string }) => `The memory could not be read: ${error}`,
};
