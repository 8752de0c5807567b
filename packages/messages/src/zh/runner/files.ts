import type { files as english } from "../../en/runner/files.ts";
import type { Translation } from "../../translation.ts";

const systemErrors: Record<string, string> = {
  EACCES: "没有权限",
  EADDRINUSE: "地址已被占用",
  EADDRNOTAVAIL: "地址不可用",
  EBUSY: "资源正被占用",
  EEXIST: "文件已存在",
  EIO: "读写出错",
  EISDIR: "这是文件夹",
  ELOOP: "符号链接的层数过多",
  EMFILE: "打开的文件过多",
  ENAMETOOLONG: "名称过长",
  ENOENT: "文件或文件夹不存在",
  ENOSPC: "磁盘空间不足",
  ENOTDIR: "路径中有一段不是文件夹",
  EPERM: "不允许此操作",
  EROFS: "文件系统是只读的",
};

export const files: Translation<typeof english> = {
  "data-folder.unwritable": ({ folder, why }) =>
    `${folder}：数据文件夹无法写入：${why}。\n  请用 --data DIR 另选一个。`,
  "suite-file.no-case": ({ file, hints }) => [`${file}：没有找到用例。`, ...hints].join("\n  "),
  "suite-file.remark": ({ place, text, cause }) => `${place}${text && `（${text}）`}：${cause}`,
  "suite-file.see-formats": "docs/import.md 说明了每种格式的用例写法。",
  "suite-file.map-columns": ({ header }) => `请指明各列的含义，例如 --column "${header}=steps"。`,
  "suite-file.unreadable": ({ file, why }) => `${file}：无法读取：${why}。\n  请检查路径和权限。`,
  "suite-file.folder": ({ file, pattern }) => `${file}：这是文件夹。\n  请指定其中的用例集文件：${pattern}`,
  "suite-file.too-large": ({ file, most }) =>
    `${file}：用例集最大为 ${most.toLocaleString("en")} 字节。\n  请拆分为多个文件。`,
  "memory-file.invalid": ({ file, why }) =>
    `${file}：${why}\n  此文件包含“notes:”和“lessons:”，各是一个 { app, activity, text } 列表。`,
  "video.install-ffmpeg":
    "请用 `apt install ffmpeg`、`brew install ffmpeg` 或 `winget install ffmpeg` 安装，或把 TAPPROOF_FFMPEG 设为它的路径。",
  "video.no-ffmpeg": ({ remedy }) => `生成视频需要 ffmpeg，但没有找到。\n  ${remedy}`,
  "video.no-libx264": ({ remedy }) => `生成视频需要带 libx264 的 ffmpeg，而当前的没有。\n  ${remedy}`,
  "video.failed": ({ detail }) => `ffmpeg 未能生成视频：${detail}`,
  "baseline-file.unreadable": ({ file, why }) => `${file}：${why}。`,
  "baseline.how-to-approve": ({ picture, suite, name }) =>
    `请查看 ${picture}。如果正确：tapproof baselines ${suite} --approve ${name}`,
  "trial.look-only": "试用屏幕只能查看，不能操作。",
  "ocr.failed": ({ detail }) => `无法识别图片（${detail}）。请重新运行此用例。`,
  "trial.image-refused":
    "它拒绝了图片，因此看不到图标、颜色或画布。请换一个视觉模型，或为它设置 text-only 选项。",
  "trial.several-tries": ({ tries }) =>
    `它尝试了 ${tries} 次才给出可用的回答。自由表述的步骤可能出错，建议换一个更强的模型。`,
  "report.on-device": ({ device, title }) => `在 ${device} 上：${title}`,
  "report.setup": "（前置）",
  "report.teardown": "（后置）",
  "system.error": ({ name, text }) => systemErrors[name] ?? text,
  "yaml.key-repeated": ({ line }) => `第 ${line} 行的键重复了`,
};
