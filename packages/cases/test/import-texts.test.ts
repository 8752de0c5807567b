import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { imported, zipOf } from "./imports.ts";

type Topic = { title: string; children: Topic[]; priority?: number; note?: string };
const topic = (title: string, children: Topic[] = [], more = {}): Topic => ({ title, children, ...more });

const zen = ({ title, children, priority, note }: Topic): object => ({
  title,
  markers: priority ? [{ markerId: `priority-${priority}` }] : [],
  notes: note && { plain: { content: note } },
  children: { attached: children.map(zen) },
});
const xml = ({ title, children, priority, note }: Topic): string =>
  `<topic><title>${title.replaceAll(">", "&gt;")}</title>${priority ? `<marker-refs><marker-ref marker-id="priority-${priority}"/></marker-refs>` : ""}${note ? `<notes><plain>${note}</plain></notes>` : ""}<children><topics type="attached">${children.map(xml).join("")}</topics></children></topic>`;
const mindMaps = (root: Topic) => [
  zipOf({
    "content.json": JSON.stringify([{ rootTopic: zen(root) }]),
    "content.xml": "<needs-a-newer-xmind/>",
  }),
  zipOf({ "content.xml": `<xmap-content><sheet>${xml(root)}<title>Sheet</title></sheet></xmap-content>` }),
];

test("in a mind map with priority markers, a marked topic is a case however deep", async () => {
  const pay = topic(
    "Pay",
    [
      topic('Tap "Pay"', [topic("Paid", [topic("deeper")]), topic("a remark"), topic('"Thanks" is shown')]),
      topic("#Skip"),
    ],
    { priority: 1, note: "Signed in" },
  );
  for (const bytes of mindMaps(
    topic("Shop >", [topic("Cart", [topic("Card", [pay]), topic("Later")]), topic("！Old", [pay])]),
  )) {
    const { json, told } = await imported("a.xmind", bytes);
    expect(json).toEqual({
      suite: "Shop",
      cases: [
        {
          name: "Card > Pay",
          module: "Cart",
          priority: "P1",
          precondition: "Signed in",
          steps: ['Tap "Pay"', { expect: "Paid" }, { expect: '"Thanks" is shown' }],
        },
        { name: "Later", module: "Cart", steps: ["Later"], unsupported: "It has a title, and no steps yet." },
      ],
    });
    expect(told.map((line) => line.split(": ")[1]).sort()).toEqual(["#Skip", "a remark", "deeper", "！Old"]);
  }
});

test("in an outline each leaf is a case, and sibling checkpoints fold into one", async () => {
  const markdown = `# Shop
## Account
- Open my profile
  - The avatar is round
  - {{user}} is greeted
## Cart
- Add and remove
  - Tap "Add" => "a → b" is shown
  - Tap "Remove" → The cart is empty
`;
  const root = topic("Shop", [
    topic("Account", [
      topic("Open my profile", [topic("The avatar is round"), topic("{{user}} is greeted")]),
    ]),
    topic("Cart", [
      topic("Add and remove", [
        topic('Tap "Add" => "a → b" is shown'),
        topic('Tap "Remove" → The cart is empty'),
      ]),
    ]),
  ]);
  const way = ["Go to Account", "Open my profile"];
  for (const [file, contents] of [
    ["a.md", markdown],
    ...mindMaps(root).map((bytes) => ["a.xmind", bytes] as const),
  ]) {
    expect((await imported(file, contents)).json).toEqual({
      suite: "Shop",
      cases: [
        {
          name: "The avatar is round",
          module: "Account",
          steps: [...way, { expect: "The avatar is round" }],
        },
        { name: "{{user}} is greeted", module: "Account", steps: [...way, { expect: "${user} is greeted" }] },
        {
          name: "Add and remove",
          module: "Cart",
          steps: [
            'Tap "Add"',
            { expect: '"a → b" is shown' },
            'Tap "Remove"',
            { expect: "The cart is empty" },
          ],
        },
      ],
    });
  }
});

const signIn = ['Tap "Me"', { expect: '"Name" is shown' }, 'Type "p**w" into "Name"', { expect: "It works" }];

test.each([
  [
    "labels",
    '**Steps:**\n1. Tap **"Me"**\n1. Type "p**w" into "Name"\n\n**Expected:**\n1. "Name" is shown\n2. It works',
  ],
  [
    "headings",
    '#### 步骤\n1、Tap "Me"\n2、Type "p**w" into "Name"\n#### 预期结果\n1、"Name" is shown\n2、It works',
  ],
  [
    "results under steps",
    '1. Tap "Me"\n   - "Name" is shown\n2. Type "p**w" into "Name"\n   - Expected: It works',
  ],
  [
    "results between steps",
    '1. Tap "Me"\n\nExpected: "Name" is shown\n\n2. Type "p**w" into "Name"\n\nExpected: It works',
  ],
  ["a result", '1. Tap "Me"\n   - "Name" is shown\n2. Type "p**w" into "Name"\n\n**Result:** It works'],
  ["checkpoints", '1. Tap "Me" => "Name" is shown\n2. Type "p**w" into "Name"\n3. Expect: It works'],
  [
    "labelled bullets",
    '- Steps:\n  - Tap "Me"\n  - "Name" is shown\n  - Type "p**w" into "Name"\n- Expected: It works',
  ],
  [
    "a table of steps",
    '| Step | Expected |\n|--|--|\n| Tap "Me" | "Name" is shown |\n| Type "p**w" into "Name" | It works |',
  ],
])("a Markdown case written with %s is read", async (_, body) => {
  const { cases, told } = await imported("a.md", `# Shop\nOur plan.\n## Account\n### Sign in\n${body}\n`);
  expect(cases).toEqual([{ name: "Sign in", module: "Account", steps: signIn }]);
  expect(told).toEqual(["line 2: Our plan."]);
});

test("steps that are listed under a bullet are one case", async () => {
  const { cases } = await imported(
    "a.md",
    '- Pay\n  1. Tap "Cart"\n  2. Pay in cash\n  - Expected: It works',
  );
  expect(cases).toEqual([{ name: "Pay", steps: ['Tap "Cart"', "Pay in cash", { expect: "It works" }] }]);
});

test("a Markdown table holds a case to a row, and each step knows its line", async () => {
  const { cases, suite } = await imported(
    "Pasted",
    '# Shop\n## Account\n| Title | Steps | Expected |\n|-|-|-|\n| Sign in | 1. Tap "Me"<br>2. Type "p**w" into "Name" | 1. "Name" is shown<br>It works |\n## TC-2: Back\nPriority: P0\n1. Go back',
  );
  expect(cases).toEqual([
    { name: "Sign in", module: "Account", steps: signIn },
    { name: "Back", id: "TC-2", priority: "P0", steps: ["Go back"] },
  ]);
  expect(suite.cases.map(({ steps }) => steps[0].position.line)).toEqual([5, 8]);
});

test("Gherkin gives its background, rules, tags and examples", async () => {
  const { json, told } = await imported(
    "a.feature",
    `@shop
Feature: Shop
  Background:
    Given I tap "Me"
  Scenario: Empty
  Rule: Cart
    @P1
    Scenario Outline: Add
      When I tap "Add" <n> times
      Then the cart has grown
      And I tap "Cart"
      Examples:
        | n |
        | 2 |
        | 3 |`,
  );
  const add = (row: number) => ({
    name: `Add (row ${row})`,
    module: "Cart",
    priority: "P1",
    tags: ["shop", "P1"],
    setup: ['I tap "Me"'],
    steps: [`I tap "Add" ${row + 1} times`, { expect: "the cart has grown" }, 'I tap "Cart"'],
  });
  expect(json).toEqual({ suite: "Shop", cases: [add(1), add(2)] });
  expect(told).toEqual(["line 5: Empty"]);
});

test("Chinese Gherkin needs no language line, and a mistake is told with its line", async () => {
  const text = "功能：账号\n  场景：登录\n    当 我点击【登录】\n    那么 进入首页\n";
  expect((await imported("Pasted", text)).cases).toEqual([
    { name: "登录", steps: ["点击【登录】", { expect: "进入首页" }] },
  ]);
  await expect(imported("a.feature", `${text}    随便\n`)).rejects.toThrow(
    "a.feature:5:5  This is not valid Gherkin",
  );
});

test("a code fence around a whole file is no part of it, unlike blocks at both its ends", async () => {
  const fence = "```";
  for (const text of [
    `${fence}csv\nTitle,Steps\nA,Go back\n${fence}\n`,
    `${fence}\ncases:\n  - { name: A, steps: [Go back] }\n${fence}`,
    `${fence}markdown\n# S\n## A\n1. Go back\n\n${fence}\nx\n${fence}\n${fence}`,
    `${fence}\nx\n${fence}\n# S\n## A\n1. Go back\n\n${fence}\ny\n${fence}`,
  ])
    expect((await imported("Pasted", text)).cases, text).toEqual([{ name: "A", steps: ["Go back"] }]);
});

test("a bare list of cases is YAML whatever its first key", async () => {
  const { cases } = await imported("a.txt", "- id: 1\n  name: A\n  steps: [Go back]");
  expect(cases).toEqual([{ id: "1", name: "A", steps: ["Go back"] }]);
});

test.each([
  ["a.md", "# A\n1. Go back\n\nExpected:\n\n| Total |\n|-|\n| 5 |", "unsupported", "expected results"],
  ["a.feature", "Feature: S\nScenario: A\nwhen I pay\nThen no error", "unsupported", "when I pay"],
  [
    "a.feature",
    'Feature: S\nScenario Outline: A\nThen "<y>" is not shown\nExamples:\n|x|\n|1|',
    "unsupported",
    "<y>",
  ],
  ["a.feature", "Feature: S\n@ignore\nScenario: A\nWhen I pay", "skip", "@ignore"],
  ["a.feature", "Feature: S\n@manual\nScenario: A\nWhen I pay", "manual", "@manual"],
  [
    "a.yaml",
    "appId: a.b\nenv: { E: Error.* }\n---\n- assertNotVisible: ${E}",
    "unsupported",
    "regular expression",
  ],
  ["a.yaml", "appId: a.b\n---\n- assertNotVisible: Error(s)?", "unsupported", "regular expression"],
])(
  "a case in %s that would not mean what it says is kept from passing (%#)",
  async (file, text, key, why) => {
    expect((await imported(file, text)).cases[0][key]).toContain(why);
  },
);

const flow = (commands: string, options = {}) =>
  imported("flow.yaml", `appId: com.example.shop\n---\n${commands}`, options);

test("a Maestro flow becomes a case of literal steps", async () => {
  const readReferenced = async (path: string) =>
    strToU8(path === "common/in.yaml" ? "appId: x\n---\n- inputText: ${WHO}" : "");
  const { json, told } = await imported(
    "flow.yaml",
    `appId: com.example.shop
name: Buy
tags: [smoke]
env:
  PIN: 007
onFlowComplete:
  - back
---
- launchApp
- tapOn: Name #the field
- runFlow:
    file: common/in.yaml
    env: { WHO: ada }
- inputText: \${PIN}
- tapOn: { text: Add, index: 1 }
- tapOn: { text: 'Say "hi"', optional: true }
- runFlow:
    when: { visible: Offer }
    commands: [{ tapOn: Close }]
- repeat: { times: 2, commands: [scroll] }
- assertVisible: .*\\$6\\.50.*
- assertVisible: Saved
- assertNotVisible: Saved
- assertNotVisible: Forgot password?`,
    { readReferenced },
  );
  expect(json).toEqual({
    suite: "Buy",
    app: "com.example.shop",
    variables: { PIN: "007" },
    cases: [
      {
        name: "Buy",
        tags: ["smoke"],
        teardown: ["Go back"],
        steps: [
          'Tap "Name"',
          'Type "ada"',
          'Type "ada${PIN}"',
          'Tap the 2nd "Add"',
          'If “Say "hi"” is shown, tap “Say "hi"”',
          'If "Offer" is shown, tap "Close"',
          "Scroll down",
          "Scroll down",
          ...[
            'Text containing "$6.50" is shown',
            '"Saved" is shown',
            '"Saved" is no longer shown',
            '"Forgot password?" is not shown',
          ].map((text) => ({ expect: text })),
        ],
      },
    ],
  });
  expect(told).toEqual(["line 9: launchApp"]);
});

test("Maestro's loops, conditions, waits and device settings keep their meaning", async () => {
  const { cases } = await flow(`- back
- stopApp
- launchApp
- setOrientation: LANDSCAPE_LEFT
- setLocation: { latitude: 52.36, longitude: -4.88 }
- setAirplaneMode: enabled
- repeat: { while: { notVisible: End }, commands: [scroll, { tapOn: More }] }
- runFlow: { when: { visible: Offer }, commands: [{ tapOn: Later }, back] }
- extendedWaitUntil: { notVisible: Paying, timeout: 30000 }
- assertNotVisible: .*Error.*`);
  expect(cases[0].unsupported).toBeUndefined();
  expect(cases[0].steps.slice(1)).toEqual([
    "Restart the app",
    "Rotate to landscape",
    "Set the location to 52.36, -4.88",
    "Go offline",
    'While "End" is not shown: scroll down, then tap "More", at most 100 times',
    'If "Offer" is shown: tap "Later", then go back',
    { expect: '"Paying" is no longer shown within 30 seconds' },
    { expect: 'Text containing "Error" is not shown' },
  ]);
});

test.each([
  ["- evalScript: ${output.a = 1}", "this command has no equivalent"],
  ["- inputText: ${output.code}", "is JavaScript"],
  ["- tapOn: { id: pay }", 'not by "id"'],
  ["- assertVisible: { text: Pay, below: Total }", '"below" has no equivalent'],
  ["- assertNotVisible: Error|Failed", "is a regular expression"],
  ["- assertNotVisible: Fail+ed", "is a regular expression"],
  ["- tapOn: .*Error.*", "part of a text"],
  ["- launchApp: { clearState: true }", "started afresh"],
  ["- runFlow: other.yaml", "was not imported with it"],
  ["- runFlow: { when: { platform: iOS }, commands: [back] }", "only be about what is on the screen"],
  ["- repeat: { times: 2, while: { visible: More }, commands: [back] }", "reaches its limit"],
  ["- runFlow: { when: { visible: A }, commands: [back, { assertVisible: B }] }", "plain actions only"],
])("Maestro's %s marks its case", async (command, reason) => {
  const { cases, leftOut } = await flow(`- back\n${command}\n- assertVisible: Done`);
  expect(cases[0].unsupported).toContain(reason);
  expect(cases[0].steps).toEqual(["Go back", `Maestro ${command.slice(2)}`, { expect: '"Done" is shown' }]);
  expect(leftOut).toMatchObject([{ place: "line 4" }]);
});

test("what nests or repeats without end is refused", async () => {
  const deep = Array.from({ length: 50 }).reduce(
    (inner: Topic) => topic("a", [inner]),
    topic("leaf"),
  ) as Topic;
  for (const bytes of mindMaps(deep))
    await expect(imported("a.xmind", bytes)).rejects.toThrow("more than 40 levels");
  await expect(imported("a.md", `${"- ".repeat(500)}a`)).rejects.toThrow("more than 40 levels");
  await expect(flow("- repeat: { times: 999999999, commands: [] }")).rejects.toThrow(
    "more than 5,000 commands",
  );
  const aliases = Array.from({ length: 9 }, (_, n) => `- &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  await expect(flow(`- &a0 [x]\n${aliases.join("\n")}`)).rejects.toThrow("aliases written out");
  const looping = await flow("- runFlow: a.yaml", {
    readReferenced: async () => strToU8("- runFlow: a.yaml"),
  });
  expect(looping.cases[0].unsupported).toContain("a.yaml runs itself");
});
