export const http = {
  "http.redirecting-value": ({ variable }: { variable: string }) =>
    `The value of ${variable} would send the request elsewhere. Give it another.`,
  "http.bad-address": ({ address }: { address: string }) =>
    `"${address}" is not a web address. Start it with https:// or http://, with no user or password in it. A /path will do if the case starts on a web page.`,
  "http.body-too-large": ({ megabytes }: { megabytes: number }) =>
    `The body is larger than ${megabytes} MB. Send less.`,
  "http.bad-header": ({ header }: { header: string }) =>
    `The header "${header}" may hold only ASCII, on one line. Send this value in the body.`,
  "http.not-a-number": ({ path }: { path: string }) => `${path} is compared with what is not a number.`,
  "http.other-status": ({ status, wanted }: { status: number; wanted?: number }) =>
    `The status is ${status}, and should be ${wanted ?? "from 200 to 299"}.`,
  "http.path-unreadable": ({ path }: { path: string }) => `${path} cannot be read.`,
  "http.nothing-to-save": ({ path, variable }: { path: string; variable: string }) =>
    `${path} does not exist, so it cannot be saved as ${variable}.`,
  "http.other-value": ({ found, wanted }: { found: string; wanted: string }) =>
    `${found}, and should ${wanted}.`,
  "http.exist": "exist",
  "http.not-exist": "not exist",
  "http.contain": ({ value }: { value: string }) => `contain ${value}`,
  "http.be": ({ bound }: { bound: string }) => `be ${bound}`,
  "http.not-be": ({ value }: { value: string }) => `not be ${value}`,
  "hint.http-answer": ({ answer, notJson }: { answer: string; notJson: boolean }) =>
    `The answer${notJson ? ", which is not JSON" : ""}: ${answer}`,
  "evidence.status": ({ status }: { status: number }) => `status ${status}`,
  "evidence.path": ({ path, value }: { path: string; value?: string }) =>
    `${path} ${value === undefined ? "does not exist" : `is ${value}`}`,
  "evidence.answer": ({ parts }: { parts: string[] }) => parts.join(", "),
  "http.answer-too-large": ({ megabytes }: { megabytes: number }) =>
    `The answer is larger than ${megabytes} MB. Ask for less.`,
  "http.redirected": ({ origin }: { origin: string }) =>
    `The request was redirected to ${origin}. If that is meant, name that address.`,
  "http.too-many-redirects": ({ most }: { most: number }) =>
    `The request was redirected more than ${most} times. Name the last address.`,
  "backend.too-slow": ({ origin, seconds }: { origin: string; seconds: number }) =>
    `No answer from ${origin} within ${seconds} s.`,
  "backend.no-answer": ({ origin, error }: { origin: string; error: string }) =>
    `No answer from ${origin}: ${error.replace(/\.$/, "")}.`,
  "backend.not-available": "HTTP steps cannot be carried out here. Run the case from its suite.",
  "note.polled": ({ tries }: { tries: number }) => `Asked ${tries} times.`,
};
