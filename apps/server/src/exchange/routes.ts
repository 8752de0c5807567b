import { Readable } from "node:stream";
import { idParamsSchema as params } from "@tapproof/api/basics";
import { importLimits } from "@tapproof/api/import-formats";
import {
  caseLintsSchema,
  importFormSchema,
  importPreviewSchema,
  importResultSchema,
  maxImportFiles,
  runExportSchema,
  suiteExportSchema,
} from "@tapproof/api/imports";
import { message, Refusal, refuseInvalid } from "@tapproof/messages";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Core } from "../core.ts";
import type { Api } from "../http/api.ts";
import { tester, viewer } from "../http/route.ts";
import { type Download, type ExportParts, Exports } from "./exports.ts";
import { Imports } from "./imports.ts";
import { lintsOf } from "./lints.ts";

export async function exchangeRoutes(app: Api, { db, workers }: Core, parts: ExportParts): Promise<void> {
  const [imports, exports] = [new Imports(db, parts.suites, workers), new Exports(db, workers, parts)];
  await app.register(async (scope) => importRoutes(scope as Api, imports));

  app.get(
    "/api/suites/:id/cases/lints",
    viewer("The cases that will not do what their writer meant", { params, response: caseLintsSchema }),
    (request) => lintsOf(request.params.id, { db, suites: parts.suites, workers }),
  );

  app.get(
    "/api/suites/:id/export",
    viewer("A suite as YAML, Excel or CSV", { params, querystring: suiteExportSchema }),
    async ({ params: { id }, query: { format, recordings }, caller: { role } }, reply) => {
      if (!recordings) return send(reply, await exports.suite(id, format, role));
      if (format !== "yaml") throw new Refusal("invalid", message("recordings.only-with-yaml"));
      return send(reply, await exports.suiteWithRecordings(id, recordings, role));
    },
  );

  app.get(
    "/api/runs/:id/export",
    viewer("A run's results as Excel, CSV or zipped Allure results", {
      params,
      querystring: runExportSchema,
    }),
    async (request, reply) => send(reply, await exports.run(request.params.id, request.query.format)),
  );
}

function importRoutes(app: Api, imports: Imports): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, readForm);
  // With room to spare, so that it is the reader who explains a file that is somewhat too large.
  const bodyLimit = 2 * importLimits.maxBytes;
  const schema = { params, consumes: ["multipart/form-data"], body: importFormSchema };

  app.post(
    "/api/projects/:id/imports/preview",
    tester("What importing these files would do. Nothing is saved", {
      ...schema,
      response: importPreviewSchema,
      bodyLimit,
      audit: false,
    }),
    (request) => imports.preview(request.params.id, request.body),
  );

  app.post(
    "/api/projects/:id/imports",
    tester("Import files into a suite, all or nothing", {
      ...schema,
      response: importResultSchema,
      bodyLimit,
      namesHosts: true,
    }),
    (request) =>
      imports.apply(request.params.id, request.body, request.caller.name, (suite) => {
        request.suiteRead = suite;
      }),
  );
}

/** With room for the form's other fields. */
const mostParts = 2 * maxImportFiles;

/** A form is parsed in one turn, which for many thousands of parts would hold up every other request. */
function holdsTooManyParts(body: Buffer, divider: string): boolean {
  let parts = 0;
  for (let at = body.indexOf(divider); at >= 0; at = body.indexOf(divider, at + divider.length))
    if (++parts > mostParts) return true;
  return false;
}

async function readForm({ headers }: FastifyRequest, body: Buffer): Promise<object> {
  const type = headers["content-type"] ?? "";
  const notAForm = message("upload.not-a-form");
  const boundary =
    /^multipart\/form-data\b.*?boundary="?([^";]+)/i.exec(type)?.[1] ?? refuseInvalid(notAForm);
  if (holdsTooManyParts(body, `--${boundary}`))
    refuseInvalid(message("upload.too-many-files", { most: maxImportFiles }));
  const response = new Response(new Uint8Array(body), { headers: { "content-type": type } });
  const form = await response.formData().catch(() => refuseInvalid(notAForm));
  return { ...Object.fromEntries(form), file: form.getAll("file") };
}

const mediaTypes = {
  yaml: "application/yaml; charset=utf-8",
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  zip: "application/zip",
};

function send(reply: FastifyReply, { name, extension, contents }: Download): FastifyReply {
  const stem = [...name.replace(/[^\p{L}\p{N} _-]/gu, "_")].slice(0, 80).join("");
  return reply
    .type(mediaTypes[extension])
    .header("Content-Disposition", `attachment; filename*=UTF-8''${encodeURIComponent(stem)}.${extension}`)
    .send(contents instanceof Readable ? contents : Buffer.from(contents));
}
