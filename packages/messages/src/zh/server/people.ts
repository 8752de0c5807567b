import type { people as english } from "../../en/server/people.ts";
import type { Translation } from "../../translation.ts";

const roles = { viewer: "访客", tester: "测试员", admin: "管理员" };

export const people: Translation<typeof english> = {
  "access.needs-role": ({ needed, own }) =>
    `此操作需要“${roles[needed]}”角色，而你的角色是“${roles[own]}”。请联系管理员。`,
  "token.role-too-high": ({ own }) => `令牌的角色不能高于你自己的角色“${roles[own]}”。`,
  "token.too-many": ({ most }) => `每人最多可有 ${most} 个令牌，请先吊销一个。`,
  "people.bad-link": "此链接已使用或已过期。请向管理员索取新链接。",
  "people.bad-code": "此验证码有误、已使用或已过期。请从服务器控制台复制。",
  "people.disabled": "该成员已被停用，请先启用。",
  "people.last-admin": "这是最后一位能登录的管理员。请先将其他人设为管理员。",
  "people.wrong-password": "用户名或密码错误。",
  "token.needs-session": "令牌无法执行此操作。请登录网页后再操作。",
  "people.wrong-current-password": "当前密码错误。",
  "people.too-many-tries": ({ minutes }) => `失败次数过多，请 ${minutes} 分钟后再试。`,
};
