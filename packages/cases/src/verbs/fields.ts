import { type Target, targetSchema as target } from "@tapproof/results";
import { z } from "zod";
import { quoted } from "../grammar/print-parts.ts";
import { CHINESE_ROLE } from "../grammar/roles.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { ifQuoted, type Read, readTarget, TARGET, verb, withAnyTarget } from "./verb.ts";

const TYPE = "(?:type|enter|input|write|fill|key)(?: in)?(?: the (?:text|value))?";
const TYPE_ZH = "(?:输入|填写|键入|填入|录入):?";
const FIELD_ZH = `${TARGET}(?:一栏|栏)?(?:中|里面|里|内|处)?`;
/** A field's own name may hold the verb (输入框, 选择框), so only the verb before a value counts. */
const VALUE_ZH = `${QUOTE}|[!-~]+|\\$\\{.+\\}`;

const readTyping: Read<{ text: string; target?: Target }> = (slots, reading) => {
  const text = reading.value(slots.value);
  return text === undefined ? undefined : withAnyTarget({ text }, slots, reading);
};

/** With no target, the text goes into the focused field, or the only one. */
export const type = verb("type", { text: z.string(), target: target.optional() })({
  needs: ["type"],
  role: "textbox",
  wordings: [
    {
      en: [
        `${TYPE} (?<value>\\S+)(?: (?:in ?to|in|on|as|for) ${TARGET})?`,
        `fill(?: in| out)? ${TARGET} with (?<value>\\S+)`,
        `in ${TARGET},? ${TYPE} (?<value>\\S+)`,
      ],
      zh: [
        `${TYPE_ZH}(?<value>.+)`,
        `(?:[在向往]|(?=${QUOTE}|${CHINESE_ROLE}${QUOTE}))${FIELD_ZH},?${TYPE_ZH}(?<value>${VALUE_ZH})`,
        `${TYPE_ZH}(?<value>.+?)(?:到|至|进)${FIELD_ZH}`,
        `[将把](?<value>.+?)(?:输入|填写|填入|填)(?:到|至|进)?${FIELD_ZH}`,
      ],
      read: readTyping,
    },
    {
      // 输入用户名"ada". With both in quotes and no 为 between them, either could be the field.
      zh: [`${TYPE_ZH}${TARGET}(?<as>为|:)?(?<value>${QUOTE})`],
      read: (slots, reading) =>
        reading.quoted(slots.target) !== undefined && !slots.as ? undefined : readTyping(slots, reading),
    },
  ],
  print: {
    en: ({ text, target }) => `Type ${quoted(text)}${target ? ` into ${target}` : ""}`,
    zh: ({ text, target }) => `${target ? `在${target}` : ""}输入${quoted(text)}`,
  },
  reference: [
    [
      "Replace a field's text",
      ['Type "v" into "X"', 'Enter "v" in "X"', 'Fill in "X" with "v"'],
      ['在"X"输入"v"', '在"X"中填写"v"', '输入"v"到"X"'],
    ],
    ["Type into the focused or only field", ['Type "v"'], ['输入"v"']],
  ],
  tool: {
    name: "type",
    description: "Replace the text of a textbox.",
    parameters: ["node", "text"],
    summary: ({ text, node }) => `type ${text} into ${node}`,
  },
});

export const clear = verb("clear", { target })({
  needs: ["type"],
  role: "textbox",
  wordings: [
    { en: [`(?:clear|empty) (?:(?:the )?text (?:in|of|from) )?${TARGET}`], read: ifQuoted(readTarget) },
    {
      en: [`clear (?!the \\S+$)${TARGET}`],
      zh: [`(?:清空|清除)(?=.*(?:${QUOTE}|框))${TARGET}(?:[中里]?的?内容)?`],
      read: readTarget,
    },
  ],
  print: { en: ({ target }) => `Clear ${target}`, zh: ({ target }) => `清空${target}` },
  reference: [["Empty a field", ['Clear "X"'], ['清空"X"']]],
});

/** Opens the list that `target` names, and taps the option. */
export const select = verb("select", { option: z.string(), target })({
  needs: ["tap"],
  wordings: [
    {
      en: [`(?:select|choose|pick) (?<option>\\S+) (?:from|in) ${TARGET}`],
      zh: [`[在从]${FIELD_ZH},?(?:选择|选中|选)(?<option>${VALUE_ZH})`],
      read(slots, reading) {
        const [option, target] = [reading.value(slots.option), reading.target(slots.target)];
        return option && target ? { option, target } : undefined;
      },
    },
  ],
  print: {
    en: ({ option, target }) => `Select ${quoted(option)} from ${target}`,
    zh: ({ option, target }) => `在${target}中选择${quoted(option)}`,
  },
  reference: [["Choose from a list", ['Select "A" from "X"'], ['在"X"中选择"A"']]],
});

/** With no target, a file chooser is open already. */
export const upload = verb("upload", { file: z.string(), target: target.optional() })({
  needs: ["upload"],
  wordings: [
    {
      en: [
        `(?:upload|attach) (?:the )?(?:file |photo |image )?(?<file>${QUOTE})(?: (?:to|into|in|with|using|via) (?<target>.+))?`,
      ],
      zh: [
        `(?:(?:在|通过|向)(?<target>.+?)[中里处]?)?上传(?:文件|图片|照片)?(?<file>${QUOTE})`,
        `上传(?:文件|图片|照片)?(?<file>${QUOTE})[到至](?<target>.+)`,
      ],
      read: ifQuoted((slots, reading) => {
        const file = reading.quoted(slots.file);
        // `Upload "Avatar"` says what the upload is for, not which file it is.
        return file && /\.\w{1,8}$|\$\{/.test(file) ? withAnyTarget({ file }, slots, reading) : undefined;
      }),
    },
  ],
  print: {
    en: ({ file, target }) => `Upload ${quoted(file)}${target ? ` to ${target}` : ""}`,
    zh: ({ file, target }) => `${target ? `在${target}` : ""}上传${quoted(file)}`,
  },
  table: "phone",
  reference: [["Upload one of the suite's files", ['Upload "photo.png" to "X"'], ['在"X"上传"photo.png"']]],
});
