import { type Message, message } from "@tapproof/messages";
import { type Incident, incidentOf } from "@tapproof/protocol";

/** The crashes and ANRs of one app, in logcat's lines. A process such as `app:push` is the app's too. */
export function faultsIn(lines: readonly string[], app: string): Incident[] {
  const entries = lines.flatMap((line) => {
    const [, tag, text] = /^[\d\s:.+-]*[EF][ /](\w+)\s*(?:\(\s*\d+\))?: (.*)/.exec(line) ?? [];
    return tag && text ? [{ tag, text: text.trim().slice(0, 300) }] : [];
  });
  return entries.flatMap(({ tag, text }, index): Incident[] => {
    const names = (pattern: RegExp): boolean => pattern.exec(text)?.[1] === app;
    const withDetail = (incident: Message, pattern: RegExp): Message => {
      const next = entries.slice(index + 1, index + 8);
      const line = next.find((entry) => entry.tag === tag && pattern.test(entry.text));
      const detail = line?.text.replace(/^Reason: /, "").replace(/\.$/, "");
      return detail === undefined ? incident : message("incident.with-detail", { incident, detail });
    };
    if (tag === "AndroidRuntime" && names(/^Process: ([\w.]+)/))
      return [incidentOf("crash", withDetail(message("incident.crashed", {}), /./))];
    if (tag === "DEBUG" && names(/>>> ([\w.]+)/))
      return [incidentOf("crash", withDetail(message("incident.native-crash"), /^signal /))];
    if (tag === "ActivityManager" && names(/^ANR in ([\w.]+)/))
      return [incidentOf("not-responding", withDetail(message("incident.not-responding", {}), /^Reason: /))];
    return [];
  });
}
