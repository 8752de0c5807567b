import type { GestureForm } from "@tapproof/results";
import type { Check, Command, Mask } from "../grammar/forms.ts";

/*
 * The grammar's forms, by name. The compiler refuses a list that lacks one, and a test then asks for an example of
 * each in both languages.
 */

const commands: Record<Command["kind"], true> = {
  tap: true,
  doubleTap: true,
  longPress: true,
  clear: true,
  scrollTo: true,
  setChecked: true,
  type: true,
  select: true,
  key: true,
  swipe: true,
  scroll: true,
  open: true,
  reload: true,
  wait: true,
  if: true,
  repeat: true,
  sequence: true,
  remember: true,
  rememberCount: true,
  rememberValue: true,
  gesture: true,
  resume: true,
  restart: true,
  stop: true,
  notifications: true,
  hideKeyboard: true,
  background: true,
  permission: true,
  upload: true,
  rotate: true,
  network: true,
  location: true,
};

const gestures: Record<GestureForm["how"], true> = {
  taps: true,
  pinch: true,
  twist: true,
  drag: true,
  path: true,
  pull: true,
  pattern: true,
  set: true,
  date: true,
  time: true,
  wheel: true,
};

const checks: Record<Check["kind"], true> = {
  shown: true,
  notShown: true,
  gone: true,
  appears: true,
  appearsAnew: true,
  neverAppears: true,
  changed: true,
  looks: true,
  state: true,
  value: true,
  number: true,
  text: true,
  count: true,
  order: true,
  watch: true,
  compare: true,
  same: true,
};

const masks: Record<Mask["kind"], true> = { element: true, text: true, value: true, top: true, bottom: true };

export const forms = { commands, gestures, checks, masks };
