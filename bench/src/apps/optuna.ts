import type { App } from "./instance.ts";

const seed = `
import optuna
for name, trials in [("bread-oven", 6), ("coffee-roast", 3), ("old-draft", 0), ("spare-draft", 0), ("stale-draft", 0)]:
    study = optuna.create_study(study_name=name, storage="sqlite:///studies.db")
    for index in range(trials):
        study.enqueue_trial({"heat": 180 + 10 * index})
    study.optimize(lambda trial: abs(trial.suggest_int("heat", 150, 250) - 212), n_trials=trials)
`;

export const optuna: App = {
  name: "optuna",
  stack: "React, polling",
  packages: { registry: "PyPI", names: ["optuna-dashboard==0.21.0", "optuna==5.1.0"] },
  async start(app) {
    await app.run("python", "-c", seed);
    await app.serve(
      "optuna-dashboard",
      "sqlite:///studies.db",
      "--host",
      "127.0.0.1",
      "--port",
      String(app.port),
    );
  },
};
