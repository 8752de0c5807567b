export const link = {
  // The server's end.
  "link.restarted":
    "The portal restarted during the case, so what it last did is unknown. Run the case again; if this keeps happening, turn off battery optimisation for the portal.",
  "link.away": ({ seconds }: { seconds: number }) =>
    `The device lost its connection and was not back within ${seconds} s. Check its network, and that the portal is still running.`,
  "link.silent": ({ op, seconds }: { op: string; seconds: number }) =>
    `The device did not answer "${op}" within ${seconds} s. Check that it is unlocked; if it is, turn the portal's accessibility service off and on.`,
  "link.garbled": ({ why }: { why: string }) =>
    `The device's answer could not be read (${why}). Try a screen with less on it, and check that the portal is from the same release as this command.`,
  "link.too-large": ({ most }: { most: number }) => `it is over ${most} bytes`,
  "link.not-a-check": ({ kind }: { kind: string }) => `"${kind}" does not answer a check`,
  "link.not-a-screen": ({ kind }: { kind: string }) => `"${kind}" came in place of a screen`,
  "link.closed": "The link to the device has been closed. Start the run again.",
  "link.port-in-use": ({ address }: { address: string }) =>
    `Cannot listen on ${address}: the port is in use. End the other run that is waiting for a phone, or choose another port.`,
  "link.cannot-listen": ({ address, error }: { address: string; error: string }) =>
    `Cannot listen on ${address}: ${error}. Choose an address of this computer, and a port above 1023.`,
  // The end of a browser or a phone that has joined a server.
  "join.no-files":
    "A device that has joined a server does not open file: URLs. Serve the page over http:// instead.",
  "join.cancelled": "It was cancelled. Run the case again.",
  "join.went-wrong": ({ error }: { error: string }) =>
    `The device went wrong (${error}). Run the case again.`,
  "join.screen-too-large": ({ most }: { most: number }) =>
    `The screen takes more than ${most} bytes to describe. Test it with less data.`,
  "join.unknown-request": ({ why }: { why: string }) =>
    `The device does not know this request (${why}). Update it.`,
  "join.bad-token": "The server refused the token. Check it against the server's pairing link.",
  "join.bad-version": "The server speaks another version of the protocol. Use the same release at both ends.",
  "join.revoked": "The server has revoked the token. Ask for a new one.",
  "join.replaced": "Another device is using this token. Stop that one, or give each its own.",
  "join.gave-up": ({ url, why }: { url: string; why: string }) =>
    `Gave up on ${url}: ${why}. Check the address, and that the server is running.`,
  "join.no-welcome": "the server did not answer",
  "join.http-status": ({ status }: { status: number }) =>
    `the server answered with HTTP ${status}${status === 426 ? ", since a proxy in front of it does not pass WebSockets" : ""}`,
  "join.closed": "the connection closed",
};
