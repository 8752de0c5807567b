import { type Message, say } from "@tapproof/messages";
import { defineStrings } from "../../language/strings.ts";
import { wordingIn } from "../../language/wording.ts";

const mod = /Mac/.test(navigator.platform) ? "⌘" : "Ctrl";

export const useLineStrings = defineStrings(
  {
    label: "Expect: ",
    ways: { literal: "Literal", unquoted: "No quotes", free: "Model" },
    meanings: {
      literal: "Done by code, the same way each time.",
      unquoted: "Literal if the words name exactly one thing on screen. Add quotes to be sure.",
      free: "Needs a model. A passed run is recorded, and replayed without one where it can be.",
    },
    unknown: (name: string) =>
      `\${${name}} has no value. Add it to the data rows, the suite's variables or an environment.`,
    writesPassword: `Everybody who reads this case can see this password. Write \${password}, and keep it among an environment's secrets.`,
    word: wordingIn("en"),
    say: (text: Message) => say(text, "en"),
    runOnly: "Run this step",
    runUpTo: "Run up to here",
    runOnlyKeys: `Run this step (${mod}+Enter)`,
    runUpToKeys: `Start afresh and run up to here (${mod}+Shift+Enter)`,
    expectation: "Expectation",
    expectationKeys: `Make this line a check, or take its label off (${mod}+E)`,
    suggest: "Suggest",
    suggestKeys: "Literal steps, variables and the screen's texts (Ctrl+Space)",
    example: 'One step on each line:\nTap "Sign in"\nExpect: "Welcome" is shown',
  },
  {
    label: "预期：",
    ways: { literal: "字面", unquoted: "无引号", free: "模型" },
    meanings: {
      literal: "由代码执行，每次结果一致。",
      unquoted: "文字恰好对应屏幕上一个元素时由代码执行。加上引号更稳妥。",
      free: "需要模型。通过后会被录制，之后尽量不经模型回放。",
    },
    unknown: (name: string) => `\${${name}} 没有值。请在数据行、用例集变量或环境中添加。`,
    writesPassword: `能查看此用例的人都能看到这个密码。请改写为 \${password}，并把它存入环境的机密。`,
    word: wordingIn("zh"),
    say: (text) => say(text, "zh"),
    runOnly: "运行此步",
    runUpTo: "运行到此处",
    runOnlyKeys: `运行此步（${mod}+Enter）`,
    runUpToKeys: `从头运行到此处（${mod}+Shift+Enter）`,
    expectation: "预期",
    expectationKeys: `把此行设为预期，或去掉标记（${mod}+E）`,
    suggest: "提示",
    suggestKeys: "字面步骤、变量和屏幕上的文字（Ctrl+Space）",
    example: "每行一个步骤：\n点击“登录”\n预期：显示“欢迎”",
  },
);

export type LineStrings = ReturnType<typeof useLineStrings>;
