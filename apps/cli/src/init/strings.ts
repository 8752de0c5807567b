import { defineStrings } from "../language/strings.ts";

export const t = defineStrings(
  {
    wrote: (suite: string, page: string) => `Wrote ${suite}, and ${page} for it to test. Run it:`,
    gitignore: "Results go in .tapproof, which belongs in your .gitignore.",
    unwritable: (path: string, why: string) =>
      `${path} cannot be written: ${why}.\n  Name another folder: tapproof init DIR`,
    notAFolder: (path: string) =>
      `${path} is a file, not a folder.\n  Name another folder: tapproof init DIR`,
    exists: (path: string) =>
      `${path} is already there, so nothing was written.\n  Name another folder: tapproof init DIR`,
  },
  {
    wrote: (suite, page) => `已生成 ${suite}，以及供它测试的 ${page}。运行方法：`,
    gitignore: "结果保存在 .tapproof，请把它加入 .gitignore。",
    unwritable: (path, why) => `${path} 无法写入：${why}。\n  请另选文件夹：tapproof init DIR`,
    notAFolder: (path) => `${path} 是文件，不是文件夹。\n  请另选文件夹：tapproof init DIR`,
    exists: (path) => `${path} 已存在，因此没有写入任何内容。\n  请另选文件夹：tapproof init DIR`,
  },
);
