/** The engine speaks of files, flags and pages, and an assistant has only its tools. */
export function forAssistants(message: string): string {
  return message
    .replace(
      /Set it under "variables" or "data", (?:pass --var \S+=VALUE|add it to an environment),?/g,
      'Give it in the "variables" of start_session or start_run,',
    )
    .replace(
      /Set TAPPROOF_MODEL .*literal form with quotes\./,
      "Send one action or expectation at a time, in a wording that run_step or check lists, with names in quotes.",
    )
    .replace(
      "Save the case in one, and run that.",
      'Start the session with a "suite", or save the case and run it.',
    )
    .replace(/Connect again\./g, "Call start_session to go on. save_session may still have its steps.")
    .replace("The Devices page lists them.", "list_devices lists them.")
    .replace(/^--(url|app) /gm, "The $1 ")
    .replace(/Pass --url https:\/\/example\.com,/, 'Give a "url",');
}
