import type { Check } from "@tapproof/cases";
import { readings } from "@tapproof/cases/vocabulary";
import { deviceCause } from "@tapproof/protocol";
import type { Deadline } from "../core/deadline.ts";
import { Stop } from "../core/stop.ts";
import { holdsOn } from "../judge/pass.ts";
import { quotationsIn } from "../judge/statement.ts";
import { isAbsence, isTextCheck } from "../judge/text-checks.ts";
import { isInView } from "../locate/locate.ts";
import { affirms } from "../locate/wording.ts";
import type { DeviceSession } from "../screen/device-session.ts";

function isBlankAfterError({ screen, incidents }: DeviceSession): boolean {
  return incidents.scriptErrors.length > 0 && !screen.nodes.some(isInView);
}

/** Whether an expectation, its variables filled in, asks for a text that is on the screen. */
function asksForTextOn({ screen }: DeviceSession, expectation: Check | string): boolean {
  if (typeof expectation !== "string")
    return isTextCheck(expectation) && !isAbsence(expectation) && holdsOn(screen, expectation);
  return quotationsIn(expectation).some(
    ({ text, claim }) => claim === "there" && readings(screen).some((reading) => affirms(reading.text, text)),
  );
}

/**
 * Throws if the page has answered with HTTP 5xx, unless the case is about that very page. So it does if the page has
 * gone blank after an uncaught error, and stays so until the deadline.
 */
export async function checkPage(
  session: DeviceSession,
  deadline: Deadline,
  expectation?: Check | string,
): Promise<void> {
  if (!(await deadline.waitFor(() => !isBlankAfterError(session))))
    throw Stop.failed("screen.blank-after-error");
  const errorPage = session.latest.incidents.findLast(({ kind }) => kind === "error-page");
  if (!errorPage) return;
  if (expectation !== undefined && asksForTextOn(session, expectation)) session.expectErrorPage();
  if (session.errorPageExpected) return;
  throw Stop.failed("screen.error-page", { incident: deviceCause(errorPage) });
}
