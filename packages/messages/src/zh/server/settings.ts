import type { settings as english } from "../../en/server/settings.ts";
import { withFields } from "../../model-fields.ts";
import type { Translation } from "../../translation.ts";

const fields = { model: "模型", url: "地址", key: "密钥", options: "选项" };

export const settings: Translation<typeof english> = {
  "environment.bad-name": ({ name }) =>
    `“${name}”不能用作变量名。请使用不超过 100 个字母、数字、下划线、点和连字符。`,
  "environment.variable-and-secret": ({ name }) => `“${name}”既是变量又是机密，请删除其一。`,
  "secret.of-environment": ({ name, environment }) => `环境“${environment}”的机密“${name}”`,
  "environment.edit-conflict": "其他人修改了此环境。请记下你的修改后重新打开。",
  "environment.no-saved-secret": ({ name }) => `机密“${name}”没有已保存的值，请输入。`,
  "environment.bad-url": "网址必须以 https://、http:// 或应用自己的 scheme 开头。",
  "environment.bad-app": "应用必须填写包名，如 com.example.shop。",
  "secret.model-key": "模型的密钥",
  "model-settings.key-needed":
    "服务商或地址已更改，而已保存的密钥绝不会发往新的地址。请重新输入密钥，或选择不使用密钥。",
  "model-settings.none": "尚未设置模型，请先选择。",
  "secret.account-pool": ({ name }) => `账号池“${name}”`,
  "secret.appium-device": "Appium 设备的连接信息",
  "secret-key.share-it":
    "请在每台服务器上将 TAPPROOF_SECRET_KEY 设为第一台服务器数据目录中 secret.key 的内容（或该变量原来的值），然后重启。数据没有丢失。",
  "secret-key.mismatch": ({ remedy }) =>
    `此服务器的密钥不是加密数据库中机密的那一个，因此既不能读取也不能保存机密。${remedy}如果那个密钥已彻底丢失，管理员可在“设置”中重新开始。`,
  "secret.saved": "已保存的机密",
  "secret-key.retype-or-set": "请重新输入，或将 TAPPROOF_SECRET_KEY 设为原来的密钥。",
  "secret.other-key": ({ what, advice }) => `${what}是用另一个密钥加密的，与此服务器的不同。${advice}`,
  "secret.damaged": ({ what }) => `数据库中的${what}已损坏，请重新输入。`,
  "model-settings.incomplete": "请选择服务商和模型。",
  "model-settings.on-page": ({ problem, keyVariables }) =>
    withFields(
      problem,
      keyVariables,
      (field, assigned) => `“设置”中的“${fields[field]}”${assigned ? "为 " : ""}`,
    ),
};
