import { type Thing, things } from "./things.ts";

export const requests = {
  "request.no-such": ({ thing }: { thing: Thing }) =>
    `There is no such ${things[thing]}. It may have been deleted.`,
  "request.no-route": "There is no such route. /api/openapi.json lists them.",
  "request.media-type":
    'This route does not take that type of body. For JSON, send "Content-Type: application/json".',
  "request.too-large": ({ megabytes }: { megabytes: number }) =>
    `The body is too large: this route takes ${megabytes} MB. Send less at once.`,
  "request.gone": "This is no longer there. It may have been deleted.",
  "request.name-taken": "That name is already in use. Choose another.",
  "request.unstorable": "The request holds a character or a number that cannot be stored. Remove it.",
  "server.disk-full":
    "The disk of the server or its database is full. Free some room, and it goes on by itself.",
  "server.database-down": "The database cannot be reached. Try again shortly.",
  "server.fault": ({ id }: { id: string }) =>
    `The server met a fault of its own. Its log has it under ${id}.`,
  "access.signed-out": 'Sign in, or send an API token as "Authorization: Bearer TOKEN".',
  "access.cross-site": "This request came from another site. Use Tapproof's own pages, or an API token.",
  "request.too-deep": ({ most }: { most: number }) =>
    `The body is nested more than ${most} levels deep. Flatten it.`,
  "request.too-many-entries": ({ most }: { most: number }) =>
    `The body lists more than ${most} entries in one place. Send less at once.`,
  "request.bad-cursor": 'This cursor is not from this list. Send the "next" of the page before, or none.',
  "request.bad-field": ({
    place,
    problem,
  }: {
    place: string;
    problem: string;
    issue: string;
    bound: string;
    of: string;
    inclusive: boolean;
  }) => `${place}: ${problem}`,
  "request.too-many-values": ({ most }: { most: number }) => `There may be at most ${most}.`,
  "request.needs-note": "Say what went wrong.",
};
