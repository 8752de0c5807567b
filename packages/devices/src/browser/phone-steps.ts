import { message } from "@tapproof/messages";
import { type Action, DeviceError, type Upload } from "@tapproof/protocol";
import type { PreparedAction, Refusal } from "../prepared-action.ts";
import { displays } from "./launch.ts";
import { homeWindow } from "./native-windows.ts";
import type { Session } from "./session.ts";

/** A page may ask for something of its own, such as an upload token, before it opens the chooser. */
const chooserMs = 3_000;

export async function comeBack(session: Session): Promise<void> {
  if (!session.away) return;
  session.away = false;
  session.show(undefined);
  await session.tab.call("tell", "returned");
}

export async function goHome(session: Session): Promise<void> {
  if (session.away) return;
  session.away = true;
  session.show(homeWindow(session.display));
  await session.tab.call("tell", "left");
}

/** Answers whether a chooser opened to take the file. */
export async function chooseFile(
  session: Session,
  { name, base64 }: Upload,
  signal: AbortSignal,
): Promise<boolean> {
  const { tab, wakeup } = session;
  const deadline = Date.now() + chooserMs;
  while (!tab.chooser && Date.now() < deadline) await wakeup.wait(deadline - Date.now(), signal);
  const { chooser } = tab;
  tab.chooser = undefined;
  // With no type given, it is taken from the name.
  await chooser?.setFiles({ name, mimeType: "", buffer: Buffer.from(base64, "base64") });
  return chooser !== undefined;
}

/** What is done to the phone and not to the page. Undefined for any other action. */
export function phoneStep(session: Session, action: Action): PreparedAction | Refusal | undefined {
  const { context, locationPrompt, frozen } = session;
  const unlessFrozen = (prepared: PreparedAction): PreparedAction | Refusal =>
    frozen ? { kind: "refused", reason: "covered" } : prepared;
  switch (action.kind) {
    case "key":
      return action.key === "home" ? unlessFrozen(() => goHome(session)) : undefined;
    case "resume":
      return unlessFrozen(() => comeBack(session));
    case "hideKeyboard":
      return async () => undefined;
    case "notifications":
      throw new DeviceError("unsupported", message("browser.no-notifications"));
    case "rotate":
      return unlessFrozen(async () => {
        session.display = displays[action.orientation];
        await Promise.all(context.pages().map((page) => page.setViewportSize(session.display)));
        session.redraw();
      });
    case "network":
      return unlessFrozen(() => {
        session.wentOffline ||= !action.online;
        return context.setOffline(!action.online);
      });
    case "location":
      return unlessFrozen(() => locationPrompt.moveTo(action.latitude, action.longitude));
    case "permission":
      if (locationPrompt.prompt.length > 0) return unlessFrozen(() => locationPrompt.answer(action.allow));
      return action.allow && locationPrompt.allowedUnasked
        ? async () => undefined
        : { kind: "refused", reason: "gone" };
    default:
      return undefined;
  }
}

/** A tap on the question for the location answers it. */
export function onPrompt({ locationPrompt }: Session, action: Action): PreparedAction | undefined {
  const node = locationPrompt.prompt.find(({ ref }) => "node" in action && ref === action.node?.ref);
  if (!node) return undefined;
  const pressed = action.kind === "tap" && node.role === "button";
  return async () => pressed && locationPrompt.answer(node === locationPrompt.prompt.at(-1));
}
