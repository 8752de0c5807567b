import type { ai as english } from "../../en/engine/ai.ts";
import type { Translation } from "../../translation.ts";

export const ai: Translation<typeof english> = {
  "model.needed": "这一步是自由描述，需要模型，但尚未设置模型。",
  "remedy.set-model":
    "请把 TAPPROOF_MODEL 设为 provider/model 并提供该服务商的密钥，或改用带引号的字面写法。",
  "remedy.choose-model": "请在“设置 › 模型”中选择模型，或改用带引号的字面写法。",
  "model.no-usable-answer": ({ model, tries, complaint }) =>
    `${model} 尝试 ${tries} 次都没有给出可用的回答：${complaint}\n请换用更强的模型，或改用字面写法。`,
  "verifier.contradicts": ({ model, answer, opposite }) =>
    `${model} 对这条预期回答“${answer}”，对它的反面回答“${opposite}”，因此两个回答都不算数。\n请换用更强的校验模型，或改用字面写法。`,
  "note.no-images": ({ model }) => `${model} 不接受图片，因此只依据元素树。`,
  "agent.action-cap": ({ cap }) => `模型已达到每步 ${cap} 次操作的上限。\n请把这一步拆小。`,
  "agent.token-cap": ({ cap }) => `模型已达到每步 ${cap} 个 token 的上限。\n请把这一步拆小。`,
  "agent.time-cap": ({ cap }) => `模型已达到每步 ${cap} 秒的上限。\n请把这一步拆小。`,
  "agent.unclear-goal": ({ why }) => `模型不明白该做什么：${why}\n请换一种写法。`,
  "agent.gave-up": ({ why }) => `模型已放弃（${why}），但屏幕不能证明是应用的问题。`,
  "agent.app-at-fault": ({ observed, evidence }) => `应用不允许这一步：${observed}\n证据：${evidence}`,
  "agent.fault-unsure": ({ observed }) => `校验模型无法判断是否是应用的问题：${observed}`,
  "agent.lost": ({ warning }) =>
    `模型多次尝试未果，已放弃。最后一次警告：${warning}\n请把这一步拆小，或改用字面写法。`,
  "agent.idle": ({ moves }) => `连续 ${moves} 次操作都没有带来变化。`,
  "agent.repeats": ({ action }) => `已在同一屏幕上做过这个操作：${action}。`,
  "agent.already-done": ({ action }) => `这个操作已经完成：${action}。`,
  "agent.not-done": ({ observed }) => `模型声称已完成，但校验不认可：${observed}。`,
  "agent.wrong-page": ({ why }) => `当前页面不对：${why}。`,
  "note.agent-warned": ({ warning }) => `已警告模型：${warning}`,
  "note.restarted": ({ warning }) => `模型多次尝试未果，用例已重新开始。${warning}`,
  "note.sub-goal": ({ goal }) => `子目标：${goal}`,
  "goal.stopped-at": ({ cause, goal }) => `${cause}\n所在子目标：${goal}`,
  "hint.guessed-checkpoint": "这个检查点由规划模型写出，可能猜错了。请把目标写成步骤，并加上你自己的预期。",
  "verifier.says-no": ({ observed }) => `预期不成立：${observed}`,
  "verifier.unsure": ({ observed }) => `校验模型无法判断：${observed}`,
  "verifier.screen-restless": ({ observed }) => `每次判断时屏幕都在变化。最后一次：${observed}`,
  "verifier.quote-missing": ({ text }) =>
    `未显示“${text}”，无法确定这条预期是否要求显示它。\n请改用“显示”或“不显示”。`,
  "evidence.cited": ({ parts }) => parts.join("、"),
  "evidence.region": ({ region }) => `画面中的区域 ${region}`,
  "evidence.observed": ({ cited, observed }) => `${cited}：${observed}`,
  "memory.not-saved": ({ error }) => `一条经验未能保存：${error}`,
  "memory.not-read": ({ error }) => `无法读取记忆：${error}`,
};
