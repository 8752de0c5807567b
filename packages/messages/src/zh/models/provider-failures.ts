import type { providerFailures as english } from "../../en/models/provider-failures.ts";
import type { Translation } from "../../translation.ts";

export const providerFailures: Translation<typeof english> = {
  "provider.failed": ({ model, problem, attempts, detail, remedy }) =>
    `${model} ${problem}${attempts === 1 ? "" : `，共尝试 ${attempts} 次`}${detail && `（${detail}）`}。${remedy}`,
  "provider.ollama-context-fix": ({ variable }) =>
    `请用 OLLAMA_CONTEXT_LENGTH=16384 启动 Ollama。如果它的上下文已经更大，请设置 ${variable}_OPTIONS=context=N。`,
  "provider.context-fix": ({ variable }) =>
    `请加大模型的上下文（llama.cpp：--ctx-size），或换一个模型，或设置 ${variable}_OPTIONS=text-only。`,
  "provider.unreachable": ({ url }) => `无法连接（${url}）`,
  "provider.ollama-unreachable-fix": ({ variable }) =>
    `请用 \`ollama serve\` 启动它，并检查 ${variable}_URL 和网络。`,
  "provider.unreachable-fix": ({ variable }) => `请确认服务器已启动，并检查 ${variable}_URL 和网络。`,
  "provider.dropped": ({ url }) => `与 ${url} 的连接中断`,
  "provider.dropped-fix": "请检查服务器和网络，然后重新运行。",
  "provider.timeout": ({ seconds }) => `在 ${seconds} 秒内没有回答`,
  "provider.timeout-fix": ({ variable }) =>
    `请换一个更快的模型，或用 ${variable}_OPTIONS=timeout=SECONDS 延长时限。`,
  "provider.key-refused": "不接受此密钥",
  "provider.key-refused-fix": ({ variable }) => `请检查 ${variable}。`,
  "provider.key-needed": "需要密钥",
  "provider.key-needed-fix": ({ variable }) => `请设置 ${variable}。`,
  "provider.no-credit": "的余额不足",
  "provider.no-credit-fix": ({ variable }) => `请为 ${variable} 所属的账户充值。`,
  "provider.no-allowance": "的配额已用完",
  "provider.no-allowance-fix": "请等配额恢复后再运行，或更换账户的套餐。",
  "provider.filtered": "的内容过滤拒绝了此屏幕或步骤",
  "provider.filtered-fix": "请改用不需要模型的字面步骤，或换一个服务商。",
  "provider.forbidden": "拒绝访问",
  "provider.forbidden-fix": ({ variable }) => `请确认 ${variable} 可以在本地区使用此模型。`,
  "provider.redirected": ({ url }) => `的请求被 ${url} 重定向`,
  "provider.redirected-fix": ({ variable }) => `不会跟随重定向：请把 ${variable}_URL 设为新地址。`,
  "provider.not-found": ({ url }) => `在 ${url} 上不存在`,
  "provider.ollama-not-found-fix": ({ model }) => `请运行 \`ollama pull ${model}\`。`,
  "provider.not-found-fix": ({ variable }) =>
    `请检查 ${variable} 中的模型名称，并确认 ${variable}_URL 是 API 的基础地址（大多以 /v1 结尾）。`,
  "provider.small-context": "的上下文容纳不下此屏幕",
  "provider.too-large": "因请求过大而拒绝",
  "provider.too-large-fix": ({ variable }) =>
    `请用 ${variable}_OPTIONS=images=1 或 text-only 减少发送的内容。`,
  "provider.no-images": "不接受图片",
  "provider.no-images-fix": ({ variable }) => `请设置 ${variable}_OPTIONS=text-only，或换一个视觉模型。`,
  "provider.rate-limit": "超出了速率限制",
  "provider.rate-limit-fix": "请稍后再运行，或提高账户的限额。",
  "provider.server-error": "的服务端出错",
  "provider.server-error-fix": "请稍后再运行，或查看服务器的日志。",
  "provider.not-an-answer": ({ url }) => `从 ${url} 收到的不是模型的回答`,
  "provider.not-an-answer-fix": ({ variable }) =>
    `请确认 ${variable}_URL 是 API 的基础地址（大多以 /v1 结尾）。`,
  "provider.rejected": "拒绝了请求",
  "provider.rejected-fix": ({ variable }) =>
    `如果此模型不接受图片或工具，请设置 ${variable}_OPTIONS=text-only 或 calls=prompt。`,
};
