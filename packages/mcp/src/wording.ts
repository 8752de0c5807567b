import { type Message, reword, say, verbatim } from "@tapproof/messages";
import { withoutFlags } from "@tapproof/runner";

/** Remedies speak of files, flags and pages, and an assistant has only its tools. */
export function forAssistants(said: Message): string {
  const inTools = reword(said, {
    "session.connect-again": () =>
      verbatim("Call start_session to go on. save_session may still have its steps."),
    "live.see-devices-page": () => verbatim("list_devices lists them."),
    "planning.pass-url": () => verbatim('Give a "url", or add "url:" to the suite.'),
    "variable.how-to-define": ({ name }) =>
      verbatim(
        `Give it in the "variables" of start_session or start_run, or write $\${${name}} for the text itself.`,
      ),
    "remedy.set-model": () =>
      verbatim(
        "Send one action or expectation at a time, in a wording that run_step or check lists, with names in quotes.",
      ),
    "remedy.save-in-suite": () => verbatim('Start the session with a "suite", or save the case and run it.'),
  });
  return say(withoutFlags(inTools), "en");
}
