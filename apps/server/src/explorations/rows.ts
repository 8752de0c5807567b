import type { ExplorationSummary } from "@tapproof/api/explorations";
import { type Exploration, type ExploreStatus, shotsOf } from "@tapproof/results";
import type { Prisma, Exploration as Row } from "../database/generated/client.ts";
import { storableJson, storableText } from "../database/storable.ts";

type Columns = Pick<Row, "status" | "app" | "goal" | "screens" | "findings" | "images"> & {
  result: Prisma.InputJsonObject;
};

export function columnsOf(result: Exploration): Columns {
  return {
    status: result.status,
    app: storableText(result.app),
    goal: storableText(result.goal ?? ""),
    screens: result.screens.length,
    findings: result.findings.length,
    images: shotsOf(result),
    result: storableJson(result),
  };
}

export function summaryOf(row: Omit<Row, "result" | "images">): ExplorationSummary {
  const { id, projectId, suiteId, device, startedBy, app, goal, screens, findings } = row;
  return {
    ...{ id, projectId, suiteId, device, startedBy, app, goal, screens, findings },
    status: row.status as ExploreStatus,
    createdAt: row.createdAt.toISOString(),
  };
}
