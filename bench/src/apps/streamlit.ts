import { repositoryPath } from "@tapproof/testkit/repository";
import type { App } from "./instance.ts";

/** The server and all that runs in the browser are Streamlit's. Only the script that it shows is ours. */
export const streamlit: App = {
  name: "streamlit",
  stack: "React, with every action on a WebSocket",
  packages: { registry: "PyPI", names: ["streamlit==1.67.0"] },
  async start(app) {
    await app.serve(
      "streamlit",
      ...["run", repositoryPath("bench/apps/streamlit.py"), "--server.headless=true"],
      ...["--server.address=127.0.0.1", `--server.port=${app.port}`, "--browser.gatherUsageStats=false"],
    );
  },
};
