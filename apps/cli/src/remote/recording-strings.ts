import { count, defineStrings } from "../language/strings.ts";

const some = (total: number, names: string[]): string =>
  names.map((name) => `"${name}"`).join(", ") +
  (total > names.length ? ` and ${total - names.length} more` : "");
const someZh = (total: number, names: string[]): string =>
  names.map((name) => `“${name}”`).join("、") + (total > names.length ? `等 ${total} 个用例` : "");

export const t = defineStrings(
  {
    unreadable: (file: string, why: string) => `${file} cannot be read (${why}), and is not sent.`,
    serverKept: (total: number, names: string[]) =>
      `The server's own recording differs from the file for ${some(total, names)}. It stays, and applies to this run.\n  Get it with "tapproof recordings", or replace it with --overwrite.`,
    fetched: (file: string, fetched: number, cases: number, device: "browser" | "phone") =>
      `${file}: the server's ${device} recordings are in the folder for ${fetched} of ${count(cases, "case")}.`,
    filesKept: (total: number, names: string[]) =>
      `The file's own recording differs from the server's for ${some(total, names)}, and stays.\n  Replace it with --overwrite.`,
    noSuite: (name: string) =>
      `The project has no suite "${name}".\n  Choose another project with --project, or another suite with --suite.`,
    severalSuites: (name: string, ids: string[]) =>
      `Several suites are named "${name}".\n  Give one of their ids with --suite: ${ids.join(", ")}.`,
  },
  {
    unreadable: (file, why) => `无法读取 ${file}（${why}），未上传。`,
    serverKept: (total, names) =>
      `${someZh(total, names)}在服务器上的录制与文件不同。服务器的录制保留，并用于本次运行。\n  可用“tapproof recordings”取回，或用 --overwrite 替换。`,
    fetched: (file, fetched, cases, device) =>
      `${file}：${cases} 个用例中有 ${fetched} 个已取得服务器上的${device === "phone" ? "手机" : "浏览器"}录制。`,
    filesKept: (total, names) =>
      `${someZh(total, names)}的录制文件与服务器上的不同，已保留文件。\n  可用 --overwrite 替换。`,
    noSuite: (name) =>
      `该项目没有用例集“${name}”。\n  请用 --project 选择其他项目，或用 --suite 选择其他用例集。`,
    severalSuites: (name, ids) =>
      `有多个用例集名为“${name}”。\n  请用 --suite 指定其中一个的编号：${ids.join("、")}。`,
  },
);
