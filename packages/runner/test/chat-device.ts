import { setTimeout as sleep } from "node:timers/promises";
import { verbatim } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { stillDevice } from "@tapproof/testkit/devices/still-device";

/** Phones with a Send button, a Mute button that does nothing, and a field. Send flashes "Ping" on the others. */
export function chatDevices() {
  const phones = [];
  const open = async () => {
    const still = stillDevice("Chat");
    const state = {
      log: [],
      revision: 1,
      actedAt: performance.now(),
      lost: false,
      did: [],
      echo: "Nothing yet",
    };
    const node = (ref, role, text) => ({
      ...{ ref, window: 0, role, visibility: "visible", state: { clickable: role !== "text" } },
      ...(role === "textbox" ? { label: text, value: "" } : { text }),
      bounds: { x: 0, y: 60 * ref, width: 200, height: 40 },
    });
    const observe = async (signal) => {
      signal.throwIfAborted();
      if (state.lost) throw new DeviceError("lost", verbatim("The phone has gone."));
      const seen = await still.observe(signal);
      seen.screen.nodes.push(
        node(2, "button", "Send"),
        node(3, "button", "Mute"),
        node(4, "textbox", "Note"),
        node(5, "text", state.echo),
      );
      const elapsedMs = performance.now() - state.actedAt;
      return {
        ...seen,
        frames: {},
        revision: state.revision,
        transients: [...state.log],
        reacted: true,
        elapsedMs,
      };
    };
    const phone = {
      ...still,
      state,
      capabilities: { name: "chat", actions: ["tap", "type"] },
      observe,
      reset(_app, signal) {
        state.did.push("reset");
        return observe(signal);
      },
      async act(action, _options, signal) {
        await observe(signal);
        state.did.push(action.text ?? { 2: "Send", 3: "Mute" }[action.node.ref]);
        Object.assign(state, {
          log: [],
          actedAt: performance.now(),
          echo: action.text ? `Typed ${action.text}` : state.echo,
        });
        for (const other of action.node.ref === 2 ? phones.filter((one) => one !== phone) : []) {
          const entry = { text: "Ping", notice: true, atMs: performance.now() - other.state.actedAt };
          other.state.log.push({ ...entry, change: "came" }, { ...entry, change: "went" });
          other.state.revision++;
        }
        return { kind: "done", observation: await observe(signal) };
      },
      waitForChange: (_revision, timeoutMs, signal) =>
        sleep(timeoutMs, 0, { signal }).then(() => observe(signal)),
    };
    phones.push(phone);
    return phone;
  };
  return { phones, open };
}
