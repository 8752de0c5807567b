import { count, defineStrings } from "../language/strings.ts";

export const t = defineStrings(
  {
    report: (file: string) => `The map and the findings: ${file}`,
    proposed: (cases: number, file: string) => `Proposed cases (${cases}): ${file}`,
    exploring: (tally: string) => `Exploring: ${tally}`,
    crash: "crash",
    "script-error": "script-error",
    blank: "blank",
    "error-page": "error-page",
    stuck: "stuck",
    dead: "dead",
    unlabelled: "unlabelled",
    tiny: "tiny",
    tally: (screens: number, findings: number, steps: number, time: string) =>
      `${count(screens, "screen")}, ${count(findings, "finding")}, ${count(steps, "step")} in ${time}`,
    tried: (place: string, tried: number, controls: number) =>
      `${place}  ${tried} of ${count(controls, "control")} tried`,
    keptOff: (names: string[], more: boolean) =>
      `Kept off: "${names.join('", "')}"${more ? " and more" : ""}.`,
    heldBack: (writes: number) =>
      `Held back, and not judged: ${count(writes, "write")}. --writes sends them.`,
    modelCalls: (calls: number) => `, with ${count(calls, "model call")}. `,
    done: "Nothing was left to try.",
    time: "Time was up.",
    stopped: "It was stopped.",
    trouble: "It was cut short.",
    reproduced: "  Seen again from a fresh start.",
    seenOnce: "  Seen once.",
    navigationOnly:
      "This device cannot hold writes back, so it kept to navigation. --writes lets it tap the rest.",
    atStart: "at the start",
    after: (control: string) => `after "${control}"`,
    tooShort: (given: string, least: number) =>
      `--time "${given}": give at least ${least} seconds.\n  For minutes, write --time 3m.`,
    tooManyPhrases: (flag: string, most: number, longest: number) =>
      `${flag} takes at most ${most} phrases, of at most ${longest} characters each.`,
    overwritesSuite: (file: string) =>
      `--html "${file}" would overwrite a suite.\n  Name the report: --html map.html`,
    notYaml: (file: string) => `--cases "${file}" must end in .yaml.\n  For example: --cases explored.yaml`,
    casesExist: (file: string) =>
      `--cases "${file}" is there already.\n  Name a new file, or delete that one.`,
    noApp:
      "Nothing says which app to explore.\n  Pass --url https://example.com, --phone --app com.example.shop, or --suite FILE.",
    badLanguage: (given: string) => `--language "${given}": give en or zh.`,
    goalTooLong: (most: number) => `--goal may have at most ${most} characters.`,
  },
  {
    report: (file) => `页面地图和发现的问题：${file}`,
    proposed: (cases, file) => `建议的用例（${cases} 个）：${file}`,
    exploring: (tally) => `正在探索：${tally}`,
    crash: "崩溃",
    "script-error": "脚本错误",
    blank: "白屏",
    "error-page": "错误页",
    stuck: "卡在加载",
    dead: "控件无响应",
    unlabelled: "缺少标签",
    tiny: "目标过小",
    tally: (screens, findings, steps, time) =>
      `${screens} 个页面，${findings} 个问题，${steps} 个步骤，用时 ${time}`,
    tried: (place, tried, controls) => `${place}  ${controls} 个控件中已尝试 ${tried} 个`,
    keptOff: (names, more) => `未点击：“${names.join("”、“")}”${more ? "等" : ""}。`,
    heldBack: (writes) => `已拦下 ${writes} 个写请求，未作判断。加上 --writes 则会发出。`,
    modelCalls: (calls) => `，调用模型 ${calls} 次。`,
    done: "已没有可尝试的内容。",
    time: "时间已到。",
    stopped: "已被停止。",
    trouble: "因故提前结束。",
    reproduced: "  重新启动后已复现。",
    seenOnce: "  仅出现一次。",
    navigationOnly: "此设备无法拦下写请求，因此只做了页面导航。加上 --writes 可点击其余控件。",
    atStart: "启动时",
    after: (control) => `点击“${control}”之后`,
    tooShort: (given, least) => `--time “${given}”：至少要 ${least} 秒。\n  按分钟计请写 --time 3m。`,
    tooManyPhrases: (flag, most, longest) =>
      `${flag} 最多接受 ${most} 个短语，每个不超过 ${longest} 个字符。`,
    overwritesSuite: (file) => `--html “${file}”会覆盖一个用例集。\n  请给报告起个名字：--html map.html`,
    notYaml: (file) => `--cases “${file}”必须以 .yaml 结尾。\n  例如：--cases explored.yaml`,
    casesExist: (file) => `--cases “${file}”已存在。\n  请指定新文件，或删除该文件。`,
    noApp:
      "没有指定要探索的应用。\n  请传入 --url https://example.com、--phone --app com.example.shop 或 --suite FILE。",
    badLanguage: (given) => `--language “${given}”：请给出 en 或 zh。`,
    goalTooLong: (most) => `--goal 最多 ${most} 个字符。`,
  },
);
