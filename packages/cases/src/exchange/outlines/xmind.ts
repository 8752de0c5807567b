import { importLimits } from "@tapproof/api/import-formats";
import { type Message, message, verbatim } from "@tapproof/messages";
import { z } from "zod";
import { damaged, unpack, visitXml } from "../archive.ts";
import { type ImportCollector, tooLarge } from "../collector.ts";
import { oneLine } from "../sheets/details.ts";
import { addLeafCases } from "./leaf-cases.ts";
import { addMarkedCases } from "./marked-cases.ts";
import { checkDepth, type Topic } from "./topic.ts";

const zenTopic = z.object({
  title: z.string().default(""),
  markers: z.array(z.object({ markerId: z.string() })).default([]),
  labels: z.array(z.string()).optional(),
  notes: z.object({ plain: z.object({ content: z.string() }).optional() }).optional(),
  children: z.record(z.string(), z.array(z.unknown())).default({}),
});

function priorityOf(marker = ""): number | undefined {
  return Number(/^priority-(\d)$/.exec(marker)?.[1]) || undefined;
}

function asideOf(kind = "attached"): Message | undefined {
  return kind === "attached" ? undefined : message("remark.outside-tree", { kind });
}

/** XMind Zen and later. */
function readJson(bytes: Uint8Array, next: () => number): Topic[] {
  const read = (value: unknown, depth: number, kind?: string): Topic => {
    checkDepth(depth);
    const { title, markers, labels, notes, children } = zenTopic.parse(value);
    return {
      ...{ title, labels, line: next(), note: notes?.plain?.content, aside: asideOf(kind) },
      priority: markers.map(({ markerId }) => priorityOf(markerId)).find(Boolean),
      children: Object.entries(children).flatMap(([type, list]) =>
        list.map((child) => read(child, depth + 1, type)),
      ),
    };
  };
  const sheets = z
    .array(z.object({ rootTopic: z.unknown() }))
    .parse(JSON.parse(new TextDecoder().decode(bytes)));
  return sheets.map(({ rootTopic }) => read(rootTopic, 0));
}

/** XMind 8. */
function readXml(bytes: Uint8Array | undefined, next: () => number): Topic[] {
  const roots: Topic[] = [];
  const topics: Topic[] = [];
  const tags: { name: string; type?: string }[] = [];
  visitXml(bytes, {
    open(name, attributes) {
      const topic = topics.at(-1);
      if (name === "topic") {
        checkDepth(topics.length);
        const child: Topic = { title: "", line: next(), children: [], aside: asideOf(tags.at(-1)?.type) };
        (topic?.children ?? roots).push(child);
        topics.push(child);
      } else if (name === "marker-ref" && topic) topic.priority ??= priorityOf(attributes["marker-id"]);
      tags.push({ name, type: attributes.type });
    },
    text(text) {
      const [topic, path] = [topics.at(-1), `${tags.at(-2)?.name}/${tags.at(-1)?.name}`];
      if (!topic) return;
      if (path === "topic/title") topic.title += text;
      else if (path === "notes/plain") topic.note = (topic.note ?? "") + text;
      else if (path === "labels/label") topic.labels = [...(topic.labels ?? []), text];
    },
    close(name) {
      tags.pop();
      if (name === "topic") topics.pop();
    },
  });
  return roots;
}

function readRoots(bytes: Uint8Array): Topic[] {
  let count = 0;
  const next = (): number => {
    if (++count > importLimits.maxRows) throw tooLarge("topics", importLimits.maxRows);
    return count;
  };
  try {
    const parts = unpack(bytes, /^content\.(?:json|xml)$/);
    // Where there is JSON, the XML only says that the file needs a newer XMind.
    return parts["content.json"]
      ? readJson(parts["content.json"], next)
      : readXml(parts["content.xml"], next);
  } catch (error) {
    throw damaged("xmind", error);
  }
}

export function readXmind(bytes: Uint8Array, found: ImportCollector): void {
  const roots = readRoots(bytes);
  for (const root of roots) {
    const places = new Map<Topic, string>();
    let hasMarkers = false;
    const prune = (topic: Topic, path: string[]): void => {
      topic.title = topic.title.replace(/\r\n?/g, "\n").trim();
      topic.note = topic.note?.replace(/\r\n?/g, "\n");
      const place = [...path, oneLine(topic.title).slice(0, 40)];
      places.set(topic, place.join(" › "));
      hasMarkers ||= topic !== root && topic.priority !== undefined;
      topic.children = topic.children.filter(({ title, aside, children }) => {
        const mark = /^\s*([#!＃！])/.exec(title)?.[1];
        const reason = aside ?? (mark && message("remark.marked-out", { mark }));
        if (reason) found.leaveOut(verbatim(place.join(" › ")), title, reason);
        return !reason && (title.trim() !== "" || children.length > 0);
      });
      for (const child of topic.children) prune(child, place);
    };
    prune(root, []);

    // xmind2testcase takes the root's last character for what joins the parts of a title.
    const separator = /[&>+/-]$/.exec(root.title)?.[0];
    const name = oneLine(separator ? root.title.slice(0, -1) : root.title);
    if (roots.length === 1 && name) found.suite.suite = name;
    const context = {
      found,
      modules: roots.length > 1 && name ? [name] : [],
      placeOf: (topic: Topic) => verbatim(places.get(topic) ?? ""),
    };
    if (hasMarkers) addMarkedCases(root, separator ? ` ${separator} ` : " ", context);
    else
      addLeafCases(
        root.children.map((topic) => Object.assign(topic, { isSection: true })),
        context,
      );
  }
}
