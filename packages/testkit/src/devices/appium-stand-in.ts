import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import sharp from "sharp";
import { onTestFinished } from "vitest";
import { button, display, element, hierarchy, iosPage, label, view } from "./page-sources.ts";

export const shop = "com.example.shop";
export const quickly = { gapMs: 1, quietMs: 5, patienceMs: 60_000 };
export const picture = await sharp({ create: { width: 400, height: 800, channels: 3, background: "#fff" } })
  .png()
  .toBuffer();

const refuse = (error, message = error) => {
  throw { error, message };
};

/** A small shop, whose controls are rows 40 high. It keeps time by the reads of its source. */
class Shop {
  running = true;
  count = 0;
  name = "";
  focused = false;
  keyboard = false;
  dialog = false;
  firstRow = 1;
  toastReads = 0;
  log: string[] = [];

  android() {
    if (!this.running)
      return hierarchy(
        view("FrameLayout", display, { package: "com.android.launcher3" }, label("Home", 100)),
      );
    if (this.dialog) {
      const owner = { package: "com.android.permissioncontroller" };
      const id = (name) => ({ "resource-id": `${owner.package}:id/permission_${name}_button` });
      return hierarchy(
        view(
          "FrameLayout",
          [0, 300, 400, 420],
          owner,
          button("Zulassen", 320, id("allow")),
          button("Ablehnen", 360, id("deny")),
        ),
      );
    }
    const rows = [0, 1, 2, 3].map((at) => label(`Row ${this.firstRow + at}`, 400 + 60 * at));
    const toast =
      this.toastReads-- > 0 ? '<android.widget.Toast class="android.widget.Toast" text="Saved"/>' : "";
    return hierarchy(
      view(
        "FrameLayout",
        display,
        {},
        label(`Count: ${this.count}`, 0),
        ...["Add", "Save", "Crash", "Camera"].map((text, at) => button(text, 40 + 40 * at)),
        view("EditText", [0, 200, 400, 240], {
          text: this.name || "Name",
          hint: "Name",
          focused: this.focused,
        }),
        view("ListView", [0, 400, 400, 640], { scrollable: true }, ...rows),
        button("Add ten", 720),
      ),
      toast,
    );
  }

  ios() {
    return iosPage(
      element("StaticText", [0, 0, 400, 40], { label: `Count: ${this.count}` }),
      element("Button", [0, 40, 400, 40], { name: "Add", label: "Add" }),
      element("TextField", [0, 200, 400, 40], { value: this.name || "Name", placeholderValue: "Name" }),
      this.keyboard ? element("Keyboard", [0, 500, 400, 250]) : "",
    );
  }

  touch(from, to) {
    if (from.y !== to.y)
      this.firstRow = Math.min(13, Math.max(1, this.firstRow + 3 * Math.sign(from.y - to.y)));
    else if (this.keyboard && from.y > 500) this.name += "q";
    else this.tap(Math.floor(from.y / 40));
  }

  tap(row) {
    if (this.dialog) Object.assign(this, { dialog: false, count: row === 8 ? 100 : -100 });
    else if (row === 1 || row === 18) this.count += row === 1 ? 1 : 10;
    else if (row === 2) this.toastReads = 12;
    else if (row === 4) this.dialog = true;
    else if (row === 5) this.focused = this.keyboard = true;
    else if (row === 3) {
      this.running = false;
      const lines = [
        "FATAL EXCEPTION: main",
        `Process: ${shop}, PID: 7`,
        "java.lang.IllegalStateException: no cart",
      ];
      this.log.push(...lines.map((line) => `01-02 03:04:05.678     7     7 E AndroidRuntime: ${line}`));
    }
  }
}

/** Answers on loopback as Appium does for one phone. `faults` gives the next requests to a path an error each. */
export async function appiumStandIn() {
  const phone = {
    app: new Shop(),
    session: 0,
    open: false,
    requests: [],
    faults: {} as Record<string, string[]>,
    url: "",
  };
  let ios = false;
  const mobile = {
    getCurrentPackage: () => shop,
    getCurrentActivity: () => ".Main",
    activeAppInfo: () => ({ bundleId: shop }),
    isKeyboardShown: () => phone.app.keyboard,
    hideKeyboard: () => Object.assign(phone.app, { keyboard: false }) && true,
    terminateApp: () => Object.assign(phone.app, { running: false }) && true,
    activateApp: () => void Object.assign(phone, { app: phone.app.running ? phone.app : new Shop() }),
    queryAppState: () => (phone.app.running ? 4 : 1),
    clearApp: () => true,
    changePermissions: () => null,
    deepLink: () => null,
    statusBar: () => "",
  };
  const commands = {
    "DELETE ": () => void Object.assign(phone, { open: false }),
    "GET /window/rect": () => ({ x: 0, y: 0, width: 400, height: 800 }),
    "GET /source": () => (ios ? phone.app.ios() : phone.app.android()),
    "GET /screenshot": () => picture.toString("base64"),
    "GET /element/active": () =>
      phone.app.focused ? { "element-6066-11e4-a52e-4f735466cecf": "1" } : refuse("no such element"),
    "POST /element/1/clear": () => void Object.assign(phone.app, { name: "" }),
    "POST /element/1/value": ({ text }) =>
      void Object.assign(phone.app, { name: (phone.app.name + text).slice(0, 12) }),
    "POST /se/log": () => phone.app.log.splice(0).map((message) => ({ message })),
    "POST /execute/sync": ({ script }) =>
      (mobile[script.replace("mobile: ", "")] ?? refuse("unknown method"))(),
    "POST /actions": ({ actions: [{ actions }] }) => {
      const moves = actions.filter(({ type }) => type === "pointerMove");
      for (const { type } of actions) if (type === "pointerUp") phone.app.touch(moves[0], moves.at(-1));
    },
  };
  const answer = (method, url, body) => {
    const [, id, path = ""] = /^\/session(?:\/(\d+)(.*))?$/.exec(url) ?? refuse("unknown command");
    const fault = phone.faults[path]?.shift();
    if (fault) refuse(fault, `${fault}, given ${JSON.stringify(body)}`);
    if (id === undefined) {
      const { platformName } = body.capabilities.alwaysMatch;
      [phone.open, ios] = [true, platformName === "iOS"];
      const app = ios ? { bundleId: shop } : { appPackage: shop, deviceScreenSize: "400x800" };
      return {
        sessionId: String(++phone.session),
        capabilities: { platformName, platformVersion: "15", deviceName: "Stand-in", ...app },
      };
    }
    if (!phone.open || id !== String(phone.session))
      refuse("invalid session id", "A session is either terminated or not started");
    return (commands[`${method} ${path}`] ?? refuse("unknown command"))(body);
  };
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : undefined;
    phone.requests.push({
      method: request.method,
      url: request.url,
      body,
      authorization: request.headers.authorization,
    });
    try {
      response.end(JSON.stringify({ value: answer(request.method, request.url, body) ?? null }));
    } catch (value) {
      response.writeHead(404).end(JSON.stringify({ value }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(phone, { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
}
