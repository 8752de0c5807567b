import { isMessage, type Message } from "./message.ts";

/** The message with each text in it changed, at any depth. Its codes stay. */
export function mapText({ code, params }: Message, change: (text: string) => string): Message {
  const mapped = (param: unknown): unknown => {
    if (Array.isArray(param)) return param.map(mapped);
    if (isMessage(param)) return mapText(param, change);
    return typeof param === "string" ? change(param) : param;
  };
  if (!params) return { code };
  return {
    code,
    params: Object.fromEntries(Object.entries(params).map(([name, param]) => [name, mapped(param)])),
  };
}
