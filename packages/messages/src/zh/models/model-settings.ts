import type { modelSettings as english } from "../../en/models/model-settings.ts";
import type { Translation } from "../../translation.ts";

export const modelSettings: Translation<typeof english> = {
  "provider.no-address": ({ model, variable }) =>
    `${model} 没有地址。请设置 ${variable}_URL，例如 http://localhost:8080/v1。`,
  "provider.how-to-set":
    "请把 TAPPROOF_MODEL 设为 provider/model，并设置服务商的密钥，例如 TAPPROOF_MODEL=openai/gpt-4.1 和 OPENAI_API_KEY。若使用自己的服务器，请设置 TAPPROOF_MODEL=compatible/NAME 和 TAPPROOF_MODEL_URL。",
  "provider.bad-name": ({ variable, providers }) =>
    `${variable} 必须是 provider/model 的形式，例如 openai/gpt-4.1。可用的服务商有 ${providers.join("、")}。`,
  "provider.unknown": ({ variable, given, meant, providers }) =>
    `${variable} 指定了未知的服务商 ${given}。是不是想写 ${meant}？可用的服务商有 ${providers.join("、")}。其他服务商请使用 compatible/MODEL，并设置 ${variable}_URL。`,
  "provider.bad-url": ({ variable }) =>
    `${variable} 必须以 http:// 或 https:// 开头，例如 http://localhost:8080/v1。`,
  "provider.secret-in-url": ({ variable }) => `${variable} 不能包含密码或查询参数。请把密钥放在密钥变量里。`,
  "provider.bad-options": ({ variable, problems, options }) =>
    `${variable}：${problems.join("; ")}。请写成 name=value 的形式，例如 images=1,timeout=60。可用的选项有 text-only、${options.join("、")}。`,
  "provider.no-key": ({ model, variable }) => `${model} 需要密钥。请设置 ${variable}。`,
  "provider.foreign-address": ({ provider, model, owner, keyVariable, variable, ownKey }) =>
    `为 ${provider}/${model} 设置的地址属于 ${owner}，因此不会把 ${keyVariable} 发给它。请设置 ${variable}=${owner}/${model}，或在 ${ownKey} 中给出该地址的密钥。`,
  "provider.bad-key": ({ variable }) => `${variable} 含有空格或密钥中不会出现的字符。请重新复制密钥。`,
  "provider.only-verifier": ({ variable, remedy }) =>
    `已设置 ${variable}，但没有设置 TAPPROOF_MODEL。${remedy}`,
  "provider.needs-tokens": ({ tokens }) => `处理此屏幕约需 ${tokens} 个 token`,
  "provider.prompt-cut": "只收到了此屏幕的一部分",
  "provider.over-context": ({ model, problem, size, remedy }) =>
    `${model} ${problem}：它的上下文只能容纳 ${size} 个 token。${remedy}`,
};
