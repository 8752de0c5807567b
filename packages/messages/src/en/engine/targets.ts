import { capitalized, quotedList } from "./phrasing.ts";

export const targets = {
  "target.not-found": ({ name }: { name: string }) => `${capitalized(name)} was not found.`,
  "target.anchor-not-found": ({ name, near }: { name: string; near: string }) =>
    `${capitalized(name)} was not found: nothing says "${near}".`,
  "target.covered": ({ name, cover }: { name: string; cover: string }) =>
    `${capitalized(name)} is covered by ${cover}.`,
  "target.several": ({ count, name, ways }: { count: number; name: string; ways: string[] }) =>
    `${count} elements match ${name}.\nSay which one: ${ways.join(", or ")}.`,
  "target.not-in-view": ({ name, target }: { name: string; target: string }) =>
    `${capitalized(name)} is not in view.\nIt is on the page. If that is right, add: Scroll to ${target}.`,
  "target.out-of-reach": ({ name }: { name: string }) =>
    `${capitalized(name)} cannot be brought into view: it stays under something or off the screen.`,
  "target.disabled": ({ name }: { name: string }) => `${capitalized(name)} is disabled.`,
  "target.elusive": ({ name, gone }: { name: string; gone: boolean }) =>
    `${capitalized(name)} was ${gone ? "gone" : "moved"} each time it was about to be touched.`,
  "target.list-endless": ({ name, screens }: { name: string; screens: number }) =>
    `${capitalized(name)} was not found in ${screens} screens, and the list goes on.\nSearch or filter first, or scroll to a row on the way.`,
  "target.list-loading": ({ name }: { name: string }) =>
    `${capitalized(name)} did not come: the list is still loading.`,
  "target.canvas-not-scrolled": ({ name, text }: { name: string; text: string }) =>
    `${capitalized(name)} was not found, and what a canvas or an unread page holds is not scrolled.\nWrite: Swipe up until "${text}" is shown, at most 10 times.`,
  "target.unnamed": ({ name }: { name: string }) =>
    `${name} is not the name of exactly one thing on screen, so this step needs a model, and none is set.`,
  "name.text": ({ text }: { text: string }) => `"${text}"`,
  "name.containing": ({ name }: { name: string }) => `Text containing ${name}`,
  "name.matching": ({ name }: { name: string }) => `Text matching ${name}`,
  "name.dialog": ({ title }: { title: string }) => `the dialog "${title}"`,
  "name.a-dialog": "a dialog",
  "name.keyboard": "the keyboard",
  "name.something-else": "something else",
  "name.something": "something",
  "name.screen": "the screen",
  "hint.nearest": ({ texts }: { texts: string[] }) => `Nearest: ${quotedList(texts)}.`,
  "hint.screen-shows": ({ texts, more }: { texts: string[]; more: boolean }) =>
    `The screen shows ${quotedList(texts)}${more ? " and more" : ""}.`,
  "hint.matches-elsewhere": ({ count, text }: { count: number; text?: string }) =>
    `There ${count === 1 ? "is 1 match" : `are ${count} matches`} for ${text === undefined ? "that kind" : `"${text}"`} elsewhere.`,
  "hint.matches-in-all": ({ count }: { count: number }) =>
    `There ${count === 1 ? "is 1 match" : `are ${count} matches`} in all.`,
  "screen.blank": "The screen is blank.",
  "screen.opaque": "The screen holds a canvas or an embedded page, whose text cannot be read from the tree.",
  "screen.blocked": ({ cover }: { cover: string }) => `${capitalized(cover)} is in the way.`,
  "screen.loading": "The screen is still loading or blank.",
  "screen.blank-after-error": "The page went blank after an uncaught error.",
  "screen.error-page": ({ incident }: { incident: string }) =>
    `${incident}.\nIf the case is about that page, make the next step check a text that is on it.`,
  "screen.too-many-changes":
    "A phone's screen changed too often to follow while it waited. Act on it in between.",
};
