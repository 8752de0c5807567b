import { expect, test } from "vitest";
import { lintSuite } from "../src/exchange/index.ts";
import { credentialsInAddress, parseSuite, passwordsWrittenIn } from "../src/index.ts";

const written = (text) => passwordsWrittenIn({ kind: "action", text });

test.each([
  ["Sign in as ada with password hunter22", "hunter22"],
  ["Sign in as ada with the password swordfish, then open the cart", "swordfish"],
  ['Log in with user "ada" and password "open sesame"', "open sesame"],
  ["Sign in (user: ada, password:p@ss/w0rd.", "p@ss/w0rd"],
  ["Log in as ada / Tr0ub4dor", "Tr0ub4dor"],
  ["Log in as ada/Tr0ub4dor and wait", "Tr0ub4dor"],
  ["Sign in as ${user} with sprout123", "sprout123"],
  ["Try ada with the password not-the-one", "not-the-one"],
  ["Use hunter22 as the password and go on", "hunter22"],
  ["Enter hunter22 in the password field", "hunter22"],
  ["Change the password to N3w-one and save", "N3w-one"],
  ["Pay with the card, CVV 737", "737"],
  ["Unlock with PIN 4821", "4821"],
  ["用账号 ada 和密码 abc123 登录", "abc123"],
  ["输入密码“芝麻开门”后登录", "芝麻开门"],
  ["在密码框中输入Qwe!2345，然后登录", "Qwe!2345"],
  ['Type "hunter22" into "Password"', "hunter22"],
  ['Run flow "Sign in" with user "ada" and password "hunter22"', "hunter22"],
  ['POST /login with JSON {"password": "hunter22"}', "hunter22"],
  ['Open "https://ada:hunter22@shop.example/"', "hunter22"],
])("%s writes out %s", (step, password) => {
  expect(written(step)).toEqual([password]);
});

test.each([
  "Sign in with password ${password}",
  'Type "${pw}" into "Password"',
  "Enter a wrong password and sign in",
  "Enter a wrong password 3 times",
  "Choose a password of 128 characters",
  "Sign in with the password empty",
  "Recover the account with password reset",
  'Tap the password "Show" button twice',
  'Tap "Forgot password" and then "Send"',
  "Sign in and open the orders of 2024/2025",
  "Sign in as ada with WeChat",
  "Sign in as ada with OAuth2",
  "Spin the wheel 1000 times",
  "输入密码6位后提交",
])("%s writes out none", (step) => {
  expect(written(step)).toEqual([]);
});

test("an address's credentials are its password and the secret values of its query", () => {
  const address = "https://ada:p%40ss@shop.example:8443/a:b@c?api_key=k3y-value&showPassword=true&q=anything";
  expect(credentialsInAddress(address)).toEqual(["p%40ss", "k3y-value"]);
});

test("a check tells of a written password, and does not repeat it", () => {
  const steps = [
    'Sign in as "ada with password hunter22',
    'Type "hunter22" into "PIN"',
    { expect: '"Hi" is shown' },
  ];
  const lints = lintSuite(parseSuite(JSON.stringify({ cases: [{ name: "A", steps }] }), "a.json"));
  expect(lints.filter(({ message }) => message.includes("a password is written out"))).toHaveLength(2);
  expect(JSON.stringify(lints)).not.toContain("hunter22");
});
