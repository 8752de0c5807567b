import type { App, Instance } from "./instance.ts";

const [user, password] = ["xiaoming", "orchard-lane-42"];

/** Gitea refuses to run as root unless it is told to, and a container often has no other user. */
const settings = ({ port, url, folder }: Instance): string => `
WORK_PATH = ${folder}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${url}
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[i18n]
LANGS = zh-CN
NAMES = 简体中文
`;

export const gitea: App = {
  name: "gitea",
  stack: "server-rendered with Vue, a SharedWorker, in Chinese",
  packages: { registry: "conda-forge", names: ["gitea=1.25.5"] },
  async start(app) {
    await app.write("app.ini", settings(app));
    const config = ["--config", `${app.folder}/app.ini`];
    await app.run("gitea", ...config, "migrate");
    const account = ["--username", user, "--password", password, "--email", `${user}@example.com`];
    await app.run("gitea", ...config, "admin", "user", "create", ...account);
    await app.serve("gitea", ...config, "web");
    const post = (path: string, body: object): Promise<void> =>
      app.send("POST", `api/v1/${path}`, body, { authorization: `Basic ${btoa(`${user}:${password}`)}` });
    await post("user/repos", { name: "orchard", description: "果园管理系统", auto_init: true });
    await post("user/repos", { name: "bakery", description: "面包店的订单", auto_init: true });
    for (const title of ["浇水计划不准确", "导出报表很慢", "登录页面有错别字", "增加夜间模式"])
      await post(`repos/${user}/orchard/issues`, { title, body: "请尽快处理。" });
  },
};
