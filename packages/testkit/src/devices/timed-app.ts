import { parseSuite } from "@tapproof/cases";
import { defaultSettings, runCase } from "@tapproof/engine";
import { actionSchema } from "@tapproof/protocol";

/**
 * Runs a case on an app that is a list of rows, with a clock that moves only when the engine waits.
 * `onAct(what, app)` is given a tapped row's text, or the kind of any other action.
 * With `onWay(app)`, which is called as an action comes, the device answers with the log that it ended, as a browser does.
 */
export async function runOn(
  firstRows,
  steps,
  onAct = () => {},
  { suite: more = {}, actions = undefined, onEvent = (_event, _app) => {}, onWay = undefined, ...plan } = {},
) {
  let [now, actedAt, revision, reacted, log, timers] = [0, 0, 0, false, [], []];
  const acts = [];
  const textOf = (row) => row.text ?? row;
  const app = {
    rows: firstRows,
    show(rows) {
      const changed = (change, these, others) =>
        these
          .filter((row) => !others.map(textOf).includes(textOf(row)))
          .map((row) => ({ change, text: textOf(row), atMs: now - actedAt, notice: !!row.state?.live }));
      log = [...log, ...changed("went", app.rows, rows), ...changed("came", rows, app.rows)];
      [app.rows, reacted, revision] = [rows, true, revision + 1];
    },
    after(ms, rows) {
      timers = [...timers, { at: now + ms, rows }].sort((a, b) => a.at - b.at);
    },
  };
  const observe = async () => {
    const nodes = app.rows.map((row, at) => ({
      ref: at + 1,
      window: 0,
      role: "text",
      bounds: { x: 0, y: 50 * at, width: 200, height: 40 },
      visibility: "visible",
      state: {},
      ...(typeof row === "string" ? { text: row } : row),
    }));
    const screen = {
      app: "",
      activity: "",
      trail: [],
      keyboard: false,
      width: 412,
      height: 915,
      rotation: 0,
      nodes,
    };
    const elapsedMs = now - actedAt;
    return {
      screen,
      revision,
      elapsedMs,
      transients: log,
      reacted,
      settled: true,
      incidents: [],
      frames: {},
    };
  };
  const device = {
    capabilities: {
      name: "timed",
      actions: actions ?? actionSchema.options.map(({ shape }) => shape.kind.value),
    },
    reset: observe,
    observe,
    async act(action) {
      onWay?.(app);
      const endedLog = onWay && log;
      [actedAt, log, reacted] = [now, [], false];
      if (onAct(action.kind === "tap" ? action.node.text : action.kind, app) === "refused")
        return { kind: "refused", reason: "gone" };
      acts.push(action);
      return { kind: "done", observation: { ...(await observe()), endedLog } };
    },
    async waitForChange(_, timeoutMs) {
      const end = now + timeoutMs;
      now = Math.min(end, timers[0]?.at ?? end);
      // What follows within a moment is over before the screen settles, and so is only in the log.
      while (timers[0]?.at <= now + 20) app.show(timers.shift().rows);
      return observe();
    },
  };
  const suite = parseSuite(JSON.stringify({ ...more, cases: [{ name: "Case", steps }] }), "case.json");
  const result = await runCase(
    { suite, testCase: suite.cases[0], app: "", variables: suite.variables, ...plan },
    {
      device,
      settings: defaultSettings,
      now: () => now,
      onEvent: (event) => onEvent(event, app),
      signal: new AbortController().signal,
    },
  );
  return { ...result, acts, tookMs: now, verdict: `${result.status}: ${result.reason}` };
}
