import { Appearance } from "../theme/appearance.tsx";
import "../theme/global.css";
import { type Exploration, type ReportIndex, reportParts } from "@tapproof/results";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { ExplorationReport } from "./exploration.tsx";
import { unpack } from "./parts.ts";
import { Report } from "./report.tsx";

function show(title: string, page: ReactNode): void {
  document.title = `${title} · Tapproof`;
  createRoot(document.getElementById("root") as HTMLElement).render(<Appearance>{page}</Appearance>);
}

if (document.getElementById(reportParts.exploration))
  void unpack<Exploration>(reportParts.exploration).then((result) =>
    show(result.app, <ExplorationReport result={result} />),
  );
else void unpack<ReportIndex>(reportParts.index).then((run) => show(run.title, <Report run={run} />));
