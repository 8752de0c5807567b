import { openCheckedBrowser } from "@tapproof/devices";
import { say } from "@tapproof/messages";
import { endOf } from "@tapproof/testkit/server/devices";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { AllowList } from "../src/allow-list/allow-list.ts";
import { decide, decideByDefault } from "../src/allow-list/decide.ts";
import { readRules, writeRule } from "../src/allow-list/rules.ts";

const entries = (text) => readRules(text).map(writeRule);

describe("reading the list", () => {
  test.each([
    ["Shop.Example.com.", "shop.example.com"],
    ["https://admin:pw@shop.example.com:8443/login?next=/a#top", "shop.example.com:8443"],
    ["shop.example.com/404", "shop.example.com"],
    ["\uFEFF＊．ｅｘａｍｐｌｅ。ｃｏｍ：８０８０\u200B", "*.example.com:8080"],
    ['".example.com"，localhost:3000-3999、 a_b:*  # ours', "*.example.com localhost:3000-3999 a_b"],
    ["10.0.0.0/8:443\r\n192.168.1.*;10.*.*.*", "10.0.0.0/8:443 192.168.1.0/24 10.0.0.0/8"],
    ["::1 [::1]:80 fd00::/8 ::ffff:10.0.0.1 *:443", "[::1] [::1]:80 fd00::/8 10.0.0.1 *:443"],
    ["http://10.0.0.1/8", "10.0.0.1"],
    ["例子.中国", "xn--fsqu00a.xn--fiqs8s"],
  ])("%j is read as %s", (text, read) => expect(entries(text).join(" ")).toBe(read));

  test.each([
    ["ok.test\nshop*.test", /Line 2, "shop\*.test": A \* may stand only at the start/],
    ["10.0.0.0/33", /0 to \/32/],
    ["10.0.0.0/255.0.0.0", /a range such as/],
    ["10.0.0.1-10.0.0.9", /a range as 10.0.0.0\/24/],
    ["10.0.0.256", /Write an address/],
    ["a.test:70000", /1 to 65535/],
    ["file:///home", /Only web hosts/],
  ])("%j is refused, with the cause", (text, cause) => expect(() => readRules(text)).toThrow(cause));

  test("any text is refused in words, or read as entries that read back the same", () => {
    const piece = fc.constantFrom(..."a 10 0 255 ffff . : :: / * - [ ] % http:// 10.0.0.1 ， 例".split(" "));
    const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      let read = [];
      try {
        read = entries(pieces.join(""));
      } catch (error) {
        expect(error.name).toBe("Refusal");
      }
      expect(entries(read.join("\n"))).toEqual(read);
    });
    fc.assert(property, { seed: 1, numRuns: 3_000 });
  });
});

// Nothing here connects to anything: the decision is a function of the list and of a made-up resolver.
describe("the decision", () => {
  const book = {
    "intranet.test": ["10.1.2.3"],
    "mixed.test": ["10.1.2.5", "203.0.113.2"],
    "meta.test": ["169.254.169.254"],
    "both.test": ["fe80::1", "10.1.2.4"],
  };
  const resolve = async (name) => book[name] ?? ["203.0.113.1"];
  const judge = async (list, host, port = 80, named = "") => {
    const decision = await (list ? decide : decideByDefault)(readRules(list || named), host, port, resolve);
    return decision.addresses?.join() ?? say(decision.reason, "en");
  };

  test("with no list, a public host is open, and a private one is closed however it is written", async () => {
    for (const address of ["203.0.113.7", "172.32.0.1", "2001:db8::1"])
      expect(await judge("", address)).toBe(address);
    const closed =
      "127.0.0.1 127.9.9.9 0.0.0.0 [::] [::1] [::ffff:7f00:1] 64:ff9b::a00:1 192.168.1.9 172.31.0.1 100.64.0.1 fd12::1 fec0::1 intranet.test LOCALHOST. shop.localhost";
    for (const host of closed.split(" ")) expect(await judge("", host)).toMatch(/:80 is a private host/);
    expect(await judge("", "mixed.test")).toBe("203.0.113.2");
    expect(await judge("*", "intranet.test")).toBe("10.1.2.3");
  });

  test("with no list, a private host that is named is open on that port alone", async () => {
    const named = "localhost:3000 intranet.test:443 meta.test:80";
    expect(await judge("", "127.0.0.1", 3000, named)).toBe("127.0.0.1");
    expect(await judge("", "intranet.test", 443, named)).toBe("10.1.2.3");
    expect(await judge("", "localhost", 3001, named)).toMatch(/private host/);
    expect(await judge("", "10.1.2.3", 443, named)).toMatch(/private host/);
    expect(await judge("", "meta.test", 80, named)).toMatch(/link-local/);
  });

  test("a link-local or metadata address is blocked however it is written, until it is listed itself", async () => {
    const hosts = [
      "169.254.169.254",
      "[::ffff:a9fe:a9fe]",
      "64:ff9b::a9fe:a9fe",
      "[fe80::1]",
      "fd00:ec2::254",
      "100.100.100.200",
      "meta.test",
    ];
    for (const list of ["", "*", "meta.test 0.0.0.0/0 ::/0"])
      for (const host of hosts) expect(await judge(list, host)).toMatch(/link-local or cloud metadata/);
    expect(await judge("*", "both.test")).toBe("10.1.2.4");
    expect(await judge("169.254.7.7", "169.254.7.7")).toBe("169.254.7.7");
  });

  test("a list allows its names, ranges and ports, and no look-alike", async () => {
    const list = "*.shop.test pay.test:443 10.1.0.0/16 localhost:3000-3001";
    for (const [host, port] of [
      ["a.b.SHOP.test."],
      ["pay.test", 443],
      ["intranet.test"],
      ["[::ffff:a01:1]"],
      ["127.0.0.1", 3001],
    ])
      expect(await judge(list, host, port)).not.toMatch(/allow-list/);
    for (const host of [
      "shop.test",
      "myshop.test",
      "a.shop.test.other.test",
      "pay.test",
      "10.2.0.1",
      "localhost",
    ])
      expect(await judge(list, host)).toMatch(/:80 is not on the server's allow-list/);
  });

  test("a name that nothing could allow is not even looked up", async () => {
    const asked = [];
    await decide(readRules("shop.test"), "other.test", 80, async (name) => asked.push(name) && []);
    expect(asked).toEqual([]);
  });
});

describe("on a server", () => {
  const signal = new AbortController().signal;
  const book = { "app.test": ["127.0.0.1"], "other.test": ["127.0.0.1"] };
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let list: AllowList;
  beforeAll(async () => {
    server = await startTestServer();
    const resolve = async (name) => book[name] ?? Promise.reject({ code: "ENOTFOUND" });
    list = new AllowList(server.services.core, resolve);
  });
  afterAll(() => server.stop());
  const allow = (text) => server.put("/api/allow-list", { text });

  test("a list with a fault is refused whole, and the one before stays", async () => {
    expect(await allow("localhost:9 # ours")).toEqual({
      text: "localhost:9 # ours",
      entries: ["localhost:9"],
    });
    await expect(allow("localhost\na:b")).rejects.toThrow(/400.*Line 2/);
    const ask = (url) => server.post("/api/allow-list/check", { url });
    expect(await ask("127.0.0.1:9")).toEqual({ allowed: true });
    expect((await ask("http://localhost:10/")).reason).toMatch(/localhost:10 is not on/);
    await expect(list.check("file:///app.html")).rejects.toThrow(/only URLs that begin with http/);
  });

  test("a request is held to the list through redirects, and at the address that its name has by then", async () => {
    const barred = await listen();
    const app = await listen(({ url }, response) =>
      url.pathname === "/away"
        ? response.writeHead(302, { Location: barred.url }).end()
        : response.end("hello"),
    );
    await allow(`127.0.0.1:${app.port}`);
    book["moving.test"] = ["127.0.0.1"];
    const url = `http://moving.test:${app.port}`;
    expect(await (await list.fetch(url)).text()).toBe("hello");
    await expect(list.fetch(`${url}/away`)).rejects.toMatchObject({ blocked: true });
    book["moving.test"] = ["127.0.0.2"];
    await expect(list.fetch(url)).rejects.toThrow(/moving.test:\d+ is not on/);
    expect(barred.connections).toBe(0);
    app.close();
    await expect(list.fetch(`${app.url}/?key=k`)).rejects.toThrow(/^127.0.0.1:\d+ refused the connection$/);
  });

  test("the browser reaches only what is listed, and says why it could not", async () => {
    const barred = await listen();
    const away = `other.test:${barred.port}`;
    const pages = {
      "/": `<h1>Shop</h1><img src="${barred.url}/a.png"><script>new WebSocket("ws://" + location.host).onmessage = (e) => document.body.append(e.data)</script>`,
      "/script": `<h1>Shop</h1><script src="http://${away}/app.js"></script>`,
      "/socket": `<h1>Shop</h1><script>new WebSocket("ws://${away}/feed")</script>`,
      "/frame": `<h1>Shop</h1><iframe src="http://${away}/pay"></iframe>`,
      "/fetch": `<script>fetch("http://${away}/pay")</script>`,
      "/framed": `<h1>Shop</h1><iframe></iframe><script>frames[0].location = "//other.test:" + location.port + "/fetch"</script>`,
      "/own": `<h1>Shop</h1><script src="http://cdn.app.test:${barred.port}/app.js"></script>`,
      "/lossy": `<h1>Shop</h1><script>fetch("/drop")</script>`,
    };
    const app = await listen(({ url }, response) => {
      if (url.pathname === "/drop") return response.destroy();
      if (url.pathname === "/away") return response.writeHead(302, { Location: barred.url }).end();
      response.setHeader("Content-Type", "text/html").end(pages[url.pathname]);
    });
    new WebSocketServer({ server: app.server }).on("connection", (socket) => socket.send("Live"));
    const home = `http://app.test:${app.port}`;
    await allow(`app.test:${app.port} other.test:${app.port} lost.test`);
    const browser = await openCheckedBrowser(await list.browserOptions());
    onTestFinished(() => browser.close());
    const open = (target) => browser.act({ kind: "open", target }, { reactionWindowMs: 0 }, signal);
    const seen = (part) =>
      expect.poll(async () => JSON.stringify((await browser.observe(signal))[part]), { timeout: 10_000 });

    await browser.check(signal);
    expect((await browser.reset(home, signal)).incidents).toEqual([]);
    await seen("screen").toContain("Live");
    for (const target of ["/script", "/socket", "/frame", "/framed", "/away", barred.url]) {
      await open(new URL(target, home).href);
      await seen("incidents").toContain(`:${barred.port} is not on the server's allow-list`);
    }
    await open(`${home}/lossy`);
    await seen("incidents").toMatch(/drop got no answer \(net::ERR_/);
    // Another site's script is forgotten by now. The app's own is missed until the case ends.
    await seen("incidents").not.toContain("allow-list");
    for (const path of ["/own", "/", "/", "/"]) await open(home + path);
    await seen("incidents").toMatch(/cdn.app.test:\d+\/app.js was blocked/);
    expect((await browser.reset(home, signal)).incidents).toEqual([]);
    await expect(open("file:///app.html")).rejects.toThrow(/server's browser cannot open/);
    await expect(browser.reset("file:///app.html", signal)).rejects.toThrow(/cannot open/);
    await expect(browser.reset(`${home}/away`, signal)).rejects.toThrow(
      /did not open.*127.0.0.1:\d+ is not on/,
    );
    await expect(browser.reset("http://lost.test/", signal)).rejects.toThrow(/name that cannot be found/);
    app.close();
    await expect(browser.reset(home, signal)).rejects.toThrow(/did not open.*refused the connection/);
    expect(barred.connections).toBe(0);
  });

  test("a run that meets the list ends in an error that says so, neither failed nor passed", async () => {
    const barred = await listen();
    const page = `<h1>Shop</h1><button onclick="fetch('http://localhost:${barred.port}/pay').then(() => this.append('Paid'))">Pay</button>`;
    const app = await listen((_, response) => response.setHeader("Content-Type", "text/html").end(page));
    await allow(`localhost:${app.port}`);
    const cases = [
      { name: "Another site's API", steps: ['Tap "Pay"', { expect: '"Paid" is shown' }] },
      {
        name: "Absence on a blocked page",
        steps: [`Open "${barred.url}"`, { expect: '"Sorry" is not shown' }],
      },
    ];
    const { id: suiteId } = await server.post("/api/suites", { suite: "Shop", url: app.url, cases });
    await expect(server.post("/api/runs", { suiteId, url: barred.url })).rejects.toThrow(/400.*allow-list/);
    const run = await endOf(server, (await server.post("/api/runs", { suiteId, timeoutSeconds: 1 })).id);
    const blocked = { status: "error", reason: expect.stringContaining("not on the server's allow-list") };
    expect(run.cases).toMatchObject([blocked, blocked]);
    expect(barred.connections).toBe(0);
  });
});
